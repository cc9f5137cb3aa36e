/* How the stage list looks: rows of thumbnails, and a note on the chosen one. Its deeds come before
 * the catalog's files, so they have the indexes below zero. */
#pragma once

#include "scene.h"

enum { DEED_RECOVER = -3, DEED_NEW, DEED_OPEN_FOLDER, FIRST_DEED = DEED_RECOVER };

typedef struct {
    int cursor;
    int first_shown;
    bool edits;    /* "Edit" is chosen for the file, and not "Play" */
    char *unsaved; /* the path of a stage with edits that a crash left behind, or NULL */
} Shelf;

/* The index of the top row: a player with no folder has no deeds. */
static inline int shelf_first(const Shelf *shelf, const Catalog *catalog)
{
    return !catalog->own_folder ? 0 : shelf->unsaved ? DEED_RECOVER : DEED_NEW;
}

void shelf_draw(App *app, Shelf *shelf, int age, DrawList *list);
