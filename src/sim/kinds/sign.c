/* A signpost. The rules ignore it; the view shows its text when the hero is near. */
#include "character_class.h"

const CharacterClass sign_class = {
    .info.code = "?",
    .info.roles = ROLE_SCENERY,
    .info.size = {PX(40), PX(48)},
    .info.poses = WORDS("idle"),
    .info.options = {{.name = "text", .type = OPTION_TEXT}},
    .pose = idle_pose,
    .light = glimmer,
    .aid = no_aid,
};
