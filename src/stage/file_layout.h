/* Which row of a stage file says what, and how the file spells things. The reader notes this beside
 * the design, so that the writer can change the file in place. Rows count from 0. */
#pragma once

#include "read/list_columns.h"

#include <kodama/csv/csv_edit.h>
#include <kodama/stage/codes.h>
#include <kodama/stage/design.h>

/* The rows of one section that say something. */
typedef struct {
    int heading; /* CSV_NO_ROW if it has none */
    int *rows;
    int count, capacity;
    int end; /* where another row would go; CSV_NO_ROW if there is no such section */
} SectionRows;

typedef struct {
    SectionRows rows; /* one for each y */
    bool empty_is_air;
    TextId air; /* as a layer spells it, if it does */
} GridLayout;

typedef struct {
    SectionRows settings, list, proof;
    int setting_rows[STAGE_SETTING_COUNT];
    int list_header;
    ListColumns list_columns;
    GridLayout grids[PLANE_COUNT];
    TextId codes[MEANING_COUNT];       /* as the tiles first spell each; 0 for one that they lack */
    TextId plain_codes[MEANING_COUNT]; /* the legend's or the game's, which never need the grid */
    bool has_only_ids;                 /* no letter code is among the tiles */
} FileLayout;

/* That of an empty file. Its texts are the design's. */
FileLayout file_layout_make(Design *design);
void file_layout_free(FileLayout *layout);

/* Starts a section's rows at its heading, which is all zero if there is none. */
SectionRows section_rows_under(CsvMark heading);
void section_rows_add(SectionRows *rows, CsvMark mark);

/* One version of a stage file, as it was read. It never changes. */
typedef struct {
    Design design;
    FileLayout layout;
    CsvOriginal *original;
} Source;

void source_free(Source *source);
