/* Which of the campaign's stages the player has yet to come to. */
#pragma once

#include <kodama/os/file.h>

/* The paths of the stages of the game's own pack that no save in the folder can walk to and enter.
 * Empty if the pack has no map. `save_folder` may be NULL. */
PathList stages_out_of_reach(const char *pack_folder, const char *save_folder);
