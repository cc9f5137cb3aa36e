/* An unseen area in which the camera holds a room or follows a path. The rules ignore it. */
#include "character_class.h"

#include <kodama/sim/camera_zone.h>

const CharacterClass camera_class = {
    .info.roles = ROLE_UNSEEN | ROLE_AREA | ROLE_CAMERA | ROLE_SWITCHED,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle"),
    .info.options = {AREA_OPTIONS(HELD_COLUMNS, HELD_ROWS),
                     [CAMERA_MODE] = {"mode", OPTION_CHOICE, .choices = WORDS("hold", "scroll")},
                     [CAMERA_PATH] = {"path", OPTION_IDS, .choices = WORDS("marker")}},
    .pose = idle_pose,
    .aid = no_aid,
};
