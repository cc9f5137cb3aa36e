/* The stump, once a skiff has thrown it. The kodama steers it at the sea monk's hat. */
#include "harm.h"
#include "hero/hero.h"
#include "manager.h"
#include "monk.h"
#include "walking.h"

/* One that was planted past the end of the boat, or from a hop, is thrown too. */
static const Vec LOADING_MARGIN = {PX(40), 2 * CELL};

enum { FLIGHT_TICKS = 40 };

bool stump_is_loaded(const Step *step, const Character *skiff)
{
    const Character *stump = world_find(step->world, step->world->run.hero.stump);
    Box end = box_grown(skiff_throwing_end(skiff), LOADING_MARGIN.x, 0);
    end.top -= LOADING_MARGIN.y;
    return stump && box_overlaps(end, character_box(stump)) &&
           (stump->position.x - skiff->position.x) * skiff->facing >= 0;
}

void stump_fling(Step *step, const Character *monk)
{
    Character *stump = manager_find(step, hero_of(step)->stump);
    Vec feet = stump->position;
    manager_remove(step, stump);
    Character *flung = monk_send(step, monk, KIND_FLUNG_STUMP, feet, 1);
    if (flung) {
        flung->timer = FLIGHT_TICKS;
        step_emit(step, EVENT_SPRING, flung, 0);
    }
}

/* It flies in the arc that ends on his crown as its time is up. */
static void update(Step *step, Character *self)
{
    Character *monk = manager_find(step, self->parent);
    if (!monk || enemy_time_is_up(self)) {
        harm_pop(step, self);
        if (monk) {
            monk_lose_hat(step, monk);
        }
        return;
    }
    Vec way = vec_sub(monk_crown(monk), self->position);
    self->velocity =
        vec(way.x / self->timer, way.y / self->timer - GRAVITY * (self->timer - 1) / 2);
}

const CharacterClass flung_stump_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle"),
    .update = update,
    .pose = idle_pose,
};
