/* A stone lantern: the place to retry from. Lighting it gives back every heart. Its box is taller
 * than its picture, so that a jump or a ride past it still counts. */
#include "manager.h"
#include "retry.h"

#include <kodama/sim/leg_start.h>

static bool is_lit(const Character *self)
{
    return self->done & DONE_LATCHED;
}

static void touch(Step *step, Character *self)
{
    if (!is_lit(self)) {
        step_hero(step)->hit_points = world_full_hearts(step->world);
        step_emit(step, EVENT_LANTERN, self, 0);
    }
    retry_keep(step, self);
}

static const char *pose(const World *world, const Character *self)
{
    (void)world;
    return is_lit(self) ? "lit" : "unlit";
}

static Light light(const World *world, const Character *self)
{
    return is_lit(self) ? (Light){.radius = 5 * CELL} : glimmer(world, self);
}

const CharacterClass lantern_class = {
    .info.code = "L",
    .info.roles = ROLE_CHECKPOINT | ROLE_SCENERY,
    .info.size = {PX(48), PX(144)},
    .info.poses = WORDS("unlit", "lit"),
    .info.options = {{.name = LEG_NEEDS_KEY, .type = OPTION_TEXT}},
    .touch = touch,
    .signal = is_lit,
    .pose = pose,
    .light = light,
    .aid = no_aid,
    .trigger = TRIGGER_HERO,
};
