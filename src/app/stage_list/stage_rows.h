/* How the stage list looks: rows of thumbnails, and a note on the chosen one. The rows that are
 * actions come before the catalog's files, so they have the indexes below zero. */
#pragma once

#include "row_list.h"

enum { ROW_RECOVER = -3, ROW_NEW, ROW_OPEN_FOLDER, FIRST_ACTION_ROW = ROW_RECOVER };

typedef struct {
    RowList list;
    bool edits;    /* "Edit" is chosen for the file, and not "Play" */
    char *unsaved; /* the path of a stage with edits that a crash left behind, or NULL */
} StageRows;

/* The index of the top row: a player with no folder has no action rows. */
static inline int stage_rows_first(const StageRows *rows, const Catalog *catalog)
{
    return !catalog->own_folder ? 0 : rows->unsaved ? ROW_RECOVER : ROW_NEW;
}

void stage_rows_draw(App *app, StageRows *rows, int age, DrawList *list);

/* One file's row, for any list of stages. */
void stage_row_draw(const App *app, const CatalogEntry *entry, RowPlace row, DrawList *list);
