/* The mode in which a stage is played against another player's run. */
#pragma once

#include "scene.h"

#include <kodama/store/pack.h>

/* Takes over the open playthrough, and its pack, which may be NULL. It copies the run, which must
 * be verified for its stage. */
Scene *race_scene(App *app, Playthrough *playthrough, Pack *pack, const Replay *run);

/* The same for a stage's file. NULL on failure. */
Scene *race_scene_of_file(App *app, const char *path, const Replay *run, Problems *problems);
