/* The folders in which themes are looked for. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/stage/theme_file.h>

enum { THEME_MAX_PLACES = 3 };

typedef struct {
    char *folder; /* named themes */
    char *root;
    bool is_own;
} ThemePlace;

typedef struct {
    ThemePlace items[THEME_MAX_PLACES];
    int count;
    FileError error; /* of a place that could not be listed, so that a search proves nothing */
} ThemePlaces;

ThemePlaces theme_places_of(ThemeSearch search);
void theme_places_free(ThemePlaces *places);

/* The theme's folder in the first place, from `*place` on, that has it, to which `*place` is then
 * set. NULL if none has. */
char *theme_places_find(ThemePlaces *places, const char *name, int *place);

/* The message for a name that is in no place from `first` on. */
char *theme_places_explain(const ThemePlaces *places, const char *name, int first);

/* As csv_open. A maker's file must be small, and must not be a link out of its pack. */
Csv *theme_open_table(const ThemeLevel *level, const char *path, Problems *problems);
