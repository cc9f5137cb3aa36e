/* How the stage list looks: rows of thumbnails, and a note on the chosen one. Its deeds come before
 * the catalog's files, so they have the indexes below zero. */
#pragma once

#include "scene.h"

enum { DEED_NEW = -2, DEED_OPEN_FOLDER, FIRST_DEED = DEED_NEW };

typedef struct {
    int cursor;
    int first_shown;
    bool edits; /* "Edit" is chosen for the file, and not "Play" */
} Shelf;

/* The index of the top row: a player with no folder has no deeds. */
static inline int shelf_first(const Catalog *catalog)
{
    return catalog->own_folder ? FIRST_DEED : 0;
}

void shelf_draw(App *app, Shelf *shelf, int age, DrawList *list);
