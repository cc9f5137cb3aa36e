/* Equipment: a straw cape that takes one hit in place of a heart. */
#include "pickup.h"

static void touch(Step *step, Character *self)
{
    pickup_equip(step, self, EQUIPMENT_CAPE);
}

const CharacterClass straw_cape_class = {
    .info.code = "V",
    .info.roles = ROLE_PICKUP,
    .info.size = {PX(40), PX(48)},
    .info.poses = WORDS("idle"),
    .touch = touch,
    .pose = idle_pose,
    .aid = no_aid,
};
