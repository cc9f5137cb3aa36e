/* An unseen mark of a place on the intended route, for tools that look for one. */
#include "character_class.h"

const CharacterClass waypoint_class = {
    .info.code = "Y",
    .info.roles = ROLE_UNSEEN | ROLE_WAYPOINT,
    .info.size = {PX(48), PX(96)},
    .info.poses = WORDS("idle"),
    .pose = idle_pose,
    .aid = no_aid,
};
