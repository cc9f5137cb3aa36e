/* How the stage list looks: rows of thumbnails, and a note on the chosen one. Its deeds come before
 * the catalog's files, so they have the indexes below zero. */
#pragma once

#include "scene.h"

enum { DEED_OPEN_FOLDER = -1, FIRST_DEED = DEED_OPEN_FOLDER };

typedef struct {
    int cursor;
    int first_shown;
} Shelf;

/* The index of the top row: a player with no folder has no deeds. */
static inline int shelf_first(const Catalog *catalog)
{
    return catalog->own_folder ? FIRST_DEED : 0;
}

void shelf_draw(App *app, Shelf *shelf, int age, DrawList *list);
