/* Finds the stage that a run was made in, by its hash. */
#pragma once

#include "scene.h"

#include <kodama/store/pack.h>

typedef struct {
    char *path;             /* on the heap; NULL if there is none that the player may open */
    Pack *pack;             /* to keep open for as long as that path is used; may be NULL */
    bool is_unreached;      /* it is on a map, beyond where any save has got to */
    bool has_other_version; /* a stage of that name is here, with another hash */
} FoundStage;

/* It looks at the stage in play, the game's, the player's own, and then those of the packs. */
FoundStage stage_search(App *app, const Replay *run);
