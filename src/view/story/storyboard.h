/* A story's pages, and what is on each. */
#pragma once

#include <kodama/view/kind_art.h>

enum { STORYBOARD_MAX_ROWS = 20000, UNTIL_TURNED = INT32_MAX };

typedef enum { ROW_PAGE, ROW_SHOW, ROW_SAY, ROW_TYPES } RowType;

enum {
    EFFECT_FLIP = 1 << 0,
    EFFECT_FADE = 1 << 1,     /* comes in quickly */
    EFFECT_DISSOLVE = 1 << 2, /* comes in over most of its time */
    EFFECT_GLOW = 1 << 3,
    EFFECT_SHADOW = 1 << 4,
};

typedef struct {
    RowType type;
    char *words;         /* of a page or a label, in the chosen language */
    const char *picture; /* the path of a page's PNG file, or NULL */
    const Animation *animation;
    Point from, to;
    int start, end; /* in ticks from the start of the page */
    int look;
} StoryboardRow;

/* It starts with a page, and each page is followed by what is on it, back to front. */
typedef struct {
    StoryboardRow *rows;
    int count, capacity;
    ArtHold kinds; /* the art of those that it shows */
} Storyboard;

/* Takes over the row's words. */
void storyboard_add(Storyboard *storyboard, StoryboardRow row);

/* Looks among the story's own pictures, and then the game's. NULL, with an error, if it is in
 * neither. */
const Animation *storyboard_find_animation(Storyboard *storyboard, const char *name,
                                           const Art *pictures, Art *art, Place place,
                                           Problems *problems);

/* Adds the pages of a storyboard's file. */
bool storyboard_read(Storyboard *storyboard, const char *path, const Art *pictures, Art *art,
                     Problems *problems);

/* This is needed even if reading failed. */
void storyboard_free(Storyboard *storyboard, Art *art);
