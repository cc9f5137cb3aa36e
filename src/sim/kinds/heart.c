/* Gives back one heart. It waits while the hero has them all, and every retry restores it. */
#include "manager.h"

static void touch(Step *step, Character *self)
{
    Character *hero = step_hero(step);
    if (hero->hit_points < world_full_hearts(step->world)) {
        hero->hit_points++;
        step_emit(step, EVENT_HEART, self, 0);
        manager_remove(step, self);
    }
}

const CharacterClass heart_class = {
    .info.code = "*",
    .info.roles = ROLE_PICKUP,
    .info.size = {PX(32), PX(40)},
    .info.poses = WORDS("idle"),
    .touch = touch,
    .pose = idle_pose,
    .aid = no_aid,
};
