/* Equipment: a blade that reaches half as far again. */
#include "pickup.h"

static void touch(Step *step, Character *self)
{
    pickup_equip(step, self, EQUIPMENT_BLADE);
}

const CharacterClass long_blade_class = {
    .info.code = "!",
    .info.roles = ROLE_PICKUP,
    .info.size = {PX(40), PX(48)},
    .info.poses = WORDS("idle"),
    .touch = touch,
    .pose = idle_pose,
    .aid = no_aid,
};
