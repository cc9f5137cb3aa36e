/* How far along a pack's map the player has come. */
#pragma once

#include <kodama/store/pack.h>
#include <kodama/store/save_file.h>

/* As campaign_open_ways, with the stages that the save has cleared. */
int *ways_open_to(const Campaign *campaign, const Save *save);

/* The paths of the stages that no save in the folder can walk to and enter. Empty if the pack has
 * no map. `save_folder` may be NULL. */
PathList pack_stages_out_of_reach(const Pack *pack, const char *save_folder);

/* The same for the game's own pack, which it opens. */
PathList stages_out_of_reach(const char *stage_folder, const char *save_folder);
