/* A pack that comes from outside: dropped on the window, or named on the command line. */
#pragma once

#include "scene.h"

/* Whether the path is a pack's, or that of its pack.csv or its map. */
bool is_a_pack(const char *path);

/* Checks the pack, adds it to the player's, and puts it on the stack over the list of packs, which
 * is over the title. What was there is saved and closed. After false nothing has changed. */
bool pack_open_from_outside(App *app, const char *path, Problems *problems);
