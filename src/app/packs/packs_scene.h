/* The list of the player's packs. */
#pragma once

#include "scene.h"

/* With the cursor on the pack at `path`, which may be NULL. */
Scene *packs_scene(App *app, const char *path);
