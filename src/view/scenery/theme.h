/* A theme's sprites and animations, with those of its bases under them, and a way to read its
 * tables. Each part of the scenery takes what it needs from it while the stage loads. */
#pragma once

#include "art/art_allowance.h"

#include <kodama/stage/look.h>
#include <kodama/view/art.h>

enum { THEME_MAX_COLUMNS = 8 };

typedef struct {
    ThemeFile file;
    Art *art;                        /* the last of `sets`, through which all of them are seen */
    Art *sets[2 * THEME_MAX_LEVELS]; /* each lies over the one before */
    int set_count;
    ArtAllowance *allowance;
    const StageFile *only_for; /* if set, it lacks the landmarks that this stage does not name */
} Theme;

/* Its art is in the colours of the hour. Call theme_free even if this fails. */
bool theme_load(Theme *theme, Images *images, ThemeSearch search, const char *name, Hour hour,
                Problems *problems);

/* The same for the stage's own theme and hour, which must outlive it. One of the game's themes then
 * has only the landmarks that the stage names; a maker's may build on any of them. */
bool theme_load_for_stage(Theme *theme, Images *images, const char *assets_folder,
                          const StageFile *file, Problems *problems);

/* False for a decoration that the one stage which the theme was loaded for does not name. */
bool theme_may_be_asked_for(const Theme *theme, const char *decoration);

/* The same as theme_load for a folder of the assets that has only sprites/, animations/ and tables.
 */
bool theme_load_assets(Theme *theme, Images *images, const char *assets_folder, const char *name,
                       Problems *problems);
void theme_free(Theme *theme);

/* Loads a picture from the theme's folder or else a base's, for the caller to own. Returns NO_IMAGE
 * on failure. */
ImageId theme_load_image(const Theme *theme, const char *name, Problems *problems);

/* These find art that every theme must have. They report an error and return NULL if it is
 * missing. */
const Sprite *theme_sprite(const Theme *theme, const char *name, Problems *problems);
const Animation *theme_animation(const Theme *theme, const char *name, Problems *problems);

/* Finds the sprites NAME.0, NAME.1 and so on. Returns false if any is missing. */
bool theme_sprite_set(const Theme *theme, const char *name, const Sprite **sprites, int count,
                      Problems *problems);

typedef struct {
    const char *file_name;
    const char *const *column_names;
    int column_count, max_rows;
    /* Reports what is wrong with the row through `csv`. */
    void (*read_row)(void *into, const Art *art, Csv *csv, const int *columns);
    bool adds_to_base; /* the base's rows are read first, and not replaced */
} ThemeTable;

bool theme_read_table(const Theme *theme, const ThemeTable *table, void *into, Problems *problems);

/* The most that any one frame of an animation draws. */
typedef struct {
    int side;     /* from the origin, any way */
    int64_t area; /* of all its layers */
} AnimationSize;

AnimationSize animation_size(const Animation *animation);
