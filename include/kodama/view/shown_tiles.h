/* The tiles as they are drawn. A character's code takes up its cell of the grid, which is air to
 * the rules. In the midst of water or thorns that would be a hole, so there the cell is drawn
 * filled. */
#pragma once

#include <kodama/sim/secrets.h>

/* A copy of the stage for drawing only. It has `tiles` of its own, for the caller to free, and
 * shares all else with the stage, which must outlive it. */
Stage stage_as_shown(const Stage *stage);

/* Turns every secret patch but one into rock, in such a copy. */
void shown_cover_secrets(Stage *shown, Secret except);
