/* A folder of assets/themes: its sprites and animations, and a way to read its tables. Each part of
 * the scenery takes what it needs from it while the stage loads. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/stage/look.h>
#include <kodama/view/art.h>

enum { THEME_MAX_COLUMNS = 8 };

typedef struct {
    char *folder;
    Art *art;
} Theme;

/* Its art is in the colours of the hour. Call theme_free even if this fails. */
bool theme_load(Theme *theme, Images *images, const char *assets_folder, const char *name,
                Hour hour, Problems *problems);
void theme_free(Theme *theme);

/* Loads a picture from the theme's folder, for the caller to own. Returns NO_IMAGE on failure. */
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
} ThemeTable;

bool theme_read_table(const Theme *theme, const ThemeTable *table, void *into, Problems *problems);
