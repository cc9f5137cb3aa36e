/* The hero's pictures in an outfit. Only the one that is worn is in memory. */
#pragma once

#include <kodama/store/outfit.h>
#include <kodama/view/art.h>

/* Returns a set over `art`, in which the hero's animations and portrait wear the outfit. A pack
 * that draws its own hero keeps it. `art` must outlive the result, which art_destroy frees. NULL on
 * failure, with the cause in `problems`. */
Art *outfit_art_create(const Art *art, Outfit outfit, Problems *problems);

/* Draws the hero alone, with its feet at `draw.at`. As `clock` runs, it stands and runs by turns,
 * so that the whole scarf shows. */
void outfit_draw(const Art *worn, int clock, Tags equipment, DrawList *list, Draw draw);
