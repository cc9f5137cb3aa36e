/* Equipment: thrown charms fly on through the enemies that they hit. */
#include "pickup.h"

static void touch(Step *step, Character *self)
{
    pickup_equip(step, self, EQUIPMENT_CHARM);
}

const CharacterClass piercing_charm_class = {
    .info.code = "&",
    .info.roles = ROLE_PICKUP,
    .info.size = {PX(40), PX(48)},
    .info.poses = WORDS("idle"),
    .touch = touch,
    .pose = idle_pose,
    .aid = no_aid,
};
