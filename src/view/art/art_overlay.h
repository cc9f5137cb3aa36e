/* A set that lies over another: what it has replaces what has the same name below, and the rest
 * shows through. Packs lie over the game's art, and themes over their bases. */
#pragma once

#include "art_allowance.h"

#include <kodama/view/art.h>

/* `under` must outlive the result. */
Art *art_create_over(const Art *under);

/* Adds `folder`/sprites and `folder`/animations, if they are there. Afterwards the animations from
 * below show the sprites that were replaced. */
bool art_add_own_folder(Art *art, const char *folder, ArtAllowance *allowance, Problems *problems);

/* The same for one atlas of the game's. */
bool art_add_own_atlas(Art *art, const char *csv_path, Problems *problems);

/* Warns of each picture without a table that neither replaces a sprite nor is in an animation. */
void art_warn_of_unused_pictures(const Art *art, Problems *problems);
