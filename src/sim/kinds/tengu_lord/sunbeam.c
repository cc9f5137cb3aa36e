/* The shaft of light that the tengu lord is ridden into. It shines while he is tame. */
#include "manager.h"
#include "tengu_lord.h"

enum { OPEN_TICKS = 30 };

static void update(Step *step, Character *self)
{
    self->timer += self->timer < OPEN_TICKS;
    const World *world = step->world;
    const Character *lord = &world->characters[world->run.fight.boss];
    bool fading = lord->state == TENGU_RAGING && lord->hurt_ticks > 0;
    if (lord->state != TENGU_TAME && !fading) {
        manager_remove(step, self);
    }
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return self->timer < OPEN_TICKS ? "open" : "shine";
}

const CharacterClass sunbeam_class = {
    .info.roles = ROLE_SPAWNED_ONLY | ROLE_SCENERY,
    .info.size = {PX(72), PX(192)},
    .info.poses = WORDS("open", "shine"),
    .update = update,
    .pose = pose,
};
