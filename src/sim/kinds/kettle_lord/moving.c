/* How the kettle lord moves in any form. He flies as often as he walks, and is solid only while he
 * can be mounted, so he keeps to the floor on which he started instead of having a footing. */
#include "kettle.h"
#include "walking.h"

static const Fixed HOVER_SPEED = PX(3);

bool kettle_is_grounded(const Step *step, const Character *self)
{
    return self->position.y >= self->as.kettle.floor_y ||
           terrain_holds(step->terrain, character_box(self));
}

void kettle_fall(Character *self)
{
    self->velocity.y = int_min(self->velocity.y + GRAVITY, FASTEST_FALL);
}

void kettle_hover(Character *self, Fixed height)
{
    self->velocity.y =
        int_approach(0, self->as.kettle.floor_y - height - self->position.y, HOVER_SPEED);
}

Fixed kettle_within_arena(const Step *step, const Character *self, Fixed x)
{
    Box arena = step->world->run.fight.arena;
    return int_max(arena.left + self->size.x / 2, int_min(x, arena.right - self->size.x / 2));
}

void kettle_keep_in_arena(const Step *step, Character *self)
{
    const World *world = step->world;
    Vec at = self->position;
    Fixed highest = world->run.fight.arena.top + KETTLE_HEIGHT + world_hero(world)->size.y;
    self->velocity.x = kettle_within_arena(step, self, at.x + self->velocity.x) - at.x;
    self->velocity.y = int_clamp(self->velocity.y, int_min(highest - at.y, 0),
                                 int_max(self->as.kettle.floor_y - at.y, 0));
}
