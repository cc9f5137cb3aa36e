/* A story's file, as read. */
#pragma once

#include <kodama/view/kind_art.h>

enum { STORYBOARD_KEY_SIZE = 48 };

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
    char key[STORYBOARD_KEY_SIZE]; /* of the words of a page or a label */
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

/* An animation is looked for among the story's own pictures, then the game's. */
bool storyboard_read(Storyboard *storyboard, const char *path, const Art *pictures, Art *art,
                     Problems *problems);

/* This is needed even if reading failed. */
void storyboard_free(Storyboard *storyboard, Art *art);
