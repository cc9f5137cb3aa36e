/* The art that is loaded only while it is needed, so that memory does not grow with the game.
 *
 * An atlas and an animation file that are named for a kind hold that kind's pictures, and those of
 * whatever it spawns. While anything holds them, the game's Art finds their names too.
 *
 *     ArtHold hold = {0};
 *     if (art_hold_stage(art, &hold, stage, problems)) { ... }
 *     art_release(art, &hold); */
#pragma once

#include <kodama/sim/stage.h>
#include <kodama/view/art.h>

/* A zeroed ArtHold holds nothing. */
typedef struct {
    bool files[KIND_COUNT]; /* by the kind that they are named for */
} ArtHold;

/* Each of these adds to the hold, and returns false if a file cannot be loaded. The hold must be
 * released either way. `art` is from art_load, or a pack's. */
bool art_hold_stage(Art *art, ArtHold *hold, const Stage *stage, Problems *problems);
bool art_hold_animation(Art *art, ArtHold *hold, const char *name, Problems *problems);
bool art_hold_all(Art *art, ArtHold *hold, Problems *problems);

void art_release(Art *art, ArtHold *hold);
