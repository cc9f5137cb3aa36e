/* The stump that the hero plants. It hangs where it is, except that it floats up through water and
 * goes with a current. */
#include "harm.h"
#include "water.h"

static const Fixed FLOAT_DEPTH = PX(32);
static const Drifting DRIFTING = {.percent[MEDIUM_WATER] = 100};

enum { GROW_TICKS = 6 };

static void update(Step *step, Character *self)
{
    self->timer += self->timer < GROW_TICKS;
    self->velocity.y = 0;
    water_float(step, self, FLOAT_DEPTH);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->timer < GROW_TICKS ? "grow" : "idle";
}

const CharacterClass stump_class = {
    .info.roles = ROLE_SPAWNED_ONLY,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("grow", "idle"),
    .body = BODY_SOLID | BODY_ANCHORED,
    .drifting = &DRIFTING,
    .update = update,
    .perish = harm_pop,
    .pose = pose,
};
