/* A key. Its signal holds once it is taken, and it then follows the hero to what it opens. */
#include "pickup.h"

static void touch(Step *step, Character *self)
{
    pickup_collect(step, self, EVENT_KEY, 0);
}

const CharacterClass key_class = {
    .info.roles = ROLE_PICKUP | ROLE_KEY,
    .info.size = {PX(40), PX(48)},
    .info.poses = WORDS("idle"),
    .touch = touch,
    .light = glimmer,
    .pose = idle_pose,
    .aid = no_aid,
};
