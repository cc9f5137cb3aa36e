/* An unseen place with an id, for a path to run through. */
#include "character_class.h"

const CharacterClass marker_class = {
    .info.roles = ROLE_UNSEEN | ROLE_MARKER,
    .info.size = {CELL, CELL},
    .info.poses = WORDS("idle"),
    .pose = idle_pose,
    .aid = no_aid,
};
