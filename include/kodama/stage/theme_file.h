/* Where a theme is, and what its theme.csv and those of its bases say. docs/makers/themes.md
 * describes them. No picture is read here, and the rules see none of it. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/csv/words.h>

#define THEME_FILE_NAME "theme.csv"
#define THEME_USUAL "forest" /* of a stage that names none */

enum {
    THEME_MAX_LEVELS = 8,
    THEME_MAX_CHANGES = 256,
    THEME_MAX_RAMPS = 16,
    THEME_MAX_RAMP_COLORS = 16,
    THEME_MAX_FILE_BYTES = 256 * 1024,
};

typedef uint32_t Rgb; /* 0xRRGGBB */

typedef struct {
    Rgb from, to;
} ColorChange;

/* A named run of colours, dark to light, that a theme above can recolour all at once. */
typedef struct {
    char name[WORD_SIZE];
    Rgb colors[THEME_MAX_RAMP_COLORS];
    int count;
} ColorRamp;

/* One folder of the chain. */
typedef struct {
    char *folder;
    char *root;      /* the pack or the assets, which none of its files may lie outside */
    bool is_own;     /* a maker's, and not among the game's assets */
    bool is_shipped; /* every player has it: it is among the assets, and no copy or variation */
    ColorChange *changes; /* to all that the levels below it give */
    int change_count;
} ThemeLevel;

typedef enum {
    THEME_STYLE,
    THEME_FOOTSTEPS,
    THEME_MUSIC,
    THEME_BOSS_MUSIC,
    THEME_AMBIENCE,
    THEME_VALUE_COUNT
} ThemeKey;

typedef struct {
    char *text; /* NULL if no level gives it */
    char *file; /* the theme.csv that does */
    int level, line;
} ThemeValue;

/* A zeroed one has no levels. */
typedef struct {
    char *assets;                        /* may be NULL */
    ThemeLevel levels[THEME_MAX_LEVELS]; /* the theme itself, then its base, and so on */
    int level_count;
    ThemeValue values[THEME_VALUE_COUNT];
    ColorRamp *ramps; /* as the theme shows them */
    int ramp_count;
} ThemeFile;

/* Where a stage's theme is looked for: beside the stage, in its pack, and then among the assets.
 * Either may be NULL. With no assets, a theme that is not found is taken for one of the game's. */
typedef struct {
    const char *stage_path, *assets;
} ThemeSearch;

/* Call theme_file_free even if this fails. */
bool theme_file_load(ThemeFile *theme, const char *name, ThemeSearch search, Problems *problems);
void theme_file_free(ThemeFile *theme);

/* The name of every theme that the search finds, each once, in the order in which it looks. */
PathList theme_names(ThemeSearch search);

/* The name as the theme's folder spells it, on the heap. If there is no such theme it is NULL, and
 * `why_not` gets a message on the heap that lists those that there are. */
char *theme_find_name(const char *name, ThemeSearch search, char **why_not);

/* The path of this file in the first level, from `*level` on, that has it, to which `*level` is
 * then set. NULL if none has. It may be a link: see ThemeLevel.root. */
char *theme_file_path(const ThemeFile *theme, const char *name, int *level);

/* The suffix of the pictures and sounds that a kind has for each of the game's themes, as in
 * `crusher.idle.caves`; and the suffix of the hero's steps. Both last as long as the theme. */
const char *theme_style(const ThemeFile *theme);
const char *theme_footsteps(const ThemeFile *theme);

/* Whether it is one of the game's own, as it was shipped, and not a copy or a variation. */
bool theme_is_shipped(const ThemeFile *theme);

const ColorRamp *theme_ramp(const ThemeFile *theme, const char *name); /* or NULL */
