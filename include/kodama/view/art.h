/* Sprites and animations by name, from the files that docs/programmers/assets.md describes.
 *
 * art_load reads the game's common set. Files that are named for a kind, such as catfish.csv, are
 * in memory only while something holds them: see kind_art.h. A theme makes a set of its own on the
 * same images, with art_create and the art_add functions. What a look-up returns lasts as long as
 * the set, or as long as the hold on its kind. */
#pragma once

#include <kodama/view/animation.h>

typedef struct Art Art;

/* Reads `assets_folder`/sprites, /animations and /text, into a store of images that the set owns.
 * Returns NULL on failure, with every cause in `problems`. */
Art *art_load(const char *assets_folder, ImageDecoder decode, Problems *problems);

/* Returns an empty set. `images` must outlive it. */
Art *art_create(Images *images);

/* Takes the set's pictures out of the store. NULL is fine. */
void art_destroy(Art *art);

/* An atlas is a CSV file and the PNG file of the same name. Add it before the animations that use
 * its sprites. */
bool art_add_atlas(Art *art, const char *csv_path, Problems *problems);
bool art_add_animations(Art *art, const char *csv_path, Problems *problems);

/* Adds every file in `folder`/sprites, and then every file in `folder`/animations. */
bool art_add_folder(Art *art, const char *folder, Problems *problems);

Images *art_images(const Art *art);

/* Returns the folder that was given to art_load, even for a pack's set; NULL for one from
 * art_create. */
const char *art_folder(const Art *art);

/* Returns NULL if there is none of that name. */
const Sprite *art_sprite(const Art *art, const char *name);
const Animation *art_animation(const Art *art, const char *name);

/* The same, with the name made as by printf. */
const Sprite *art_spritef(const Art *art, const char *format, ...) PRINTF_LIKE(2, 3);
const Animation *art_animationf(const Art *art, const char *format, ...) PRINTF_LIKE(2, 3);

/* The animation `OWNER.PART.THEME`, or else `OWNER.PART`. The theme may be NULL. */
const Animation *art_themed(const Art *art, const char *owner, const char *part, const char *theme);

/* Draws nothing if there is no such sprite. */
void art_draw(const Art *art, const char *sprite, DrawList *list, Draw draw);
