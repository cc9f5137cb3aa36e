#include "slopes.h"

static const Fixed LAUNCHING_SPEED = PX(7);

int32_t slopes_downhill(const Step *step, const Character *self)
{
    if (self->footing != FOOTING_GROUND) {
        return 0;
    }
    /* A box rests on a slope by its uphill corner. */
    Box box = character_box(self);
    return tile_has(terrain_tile_at(step->terrain, vec(box.left, box.bottom)), TRAIT_SLOPE_DOWN) -
           tile_has(terrain_tile_at(step->terrain, vec(box.right - 1, box.bottom)), TRAIT_SLOPE_UP);
}

void slopes_launch(Step *step, Character *self, int32_t *climbing)
{
    Fixed speed = int_abs(self->velocity.x);
    bool climbs = slopes_downhill(step, self) * self->velocity.x < 0;
    if (*climbing && !climbs && self->footing == FOOTING_GROUND && speed >= LAUNCHING_SPEED) {
        self->velocity.y = -speed;
        step_emit(step, EVENT_JUMP, self, 0);
    }
    *climbing = climbs;
}
