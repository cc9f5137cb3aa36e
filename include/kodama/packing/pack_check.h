/* Every check that `kodama check` makes. */
#pragma once

#include <kodama/stage/stage_file.h>
#include <kodama/store/pack.h>

/* Of a stage that has loaded: its pictures, its sounds and its proof. `assets` may be NULL. */
void stage_check_files(const StageFile *file, const char *assets, Problems *problems);

/* Of all in a pack but its stages: its art, words, sounds, cover, map, story and routes. It loads
 * art of its own, so any thread may call it. False if it has added an error. */
bool pack_check(const Pack *pack, const char *assets, Problems *problems);
