/* The torii that ends a stage. */
#include "step.h"

static void touch(Step *step, Character *self)
{
    (void)self;
    step_clear_stage(step);
}

const CharacterClass goal_class = {
    .info.code = "G",
    .info.roles = ROLE_ENDS_STAGE | ROLE_SCENERY,
    .info.size = {PX(48), PX(96)},
    .info.poses = WORDS("idle"),
    .touch = touch,
    .pose = idle_pose,
    .light = glimmer,
    .aid = no_aid,
};
