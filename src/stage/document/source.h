/* One version of a stage file as it was read: its rows, which of them says what, and its habits of
 * spelling. It never changes. Rows count from 0. */
#pragma once

#include "read/characters.h"
#include "read/codes.h"
#include <kodama/csv/decode.h>

#include <kodama/stage/design.h>

enum { NO_ROW = -1, MEANING_COUNT = TILE_COUNT + KIND_COUNT };

typedef struct {
    uint32_t text_at; /* in the decoded text */
    size_t byte_at;
    int count;      /* of cells, up to the last one that is filled */
    bool is_remark; /* empty, or a comment */
} SourceRow;

/* Some rows in one section. */
typedef struct {
    int heading; /* NO_ROW if it has none */
    int *rows;
    int count, capacity;
    int end; /* where another row would go; NO_ROW if there is no such section */
} SourceRows;

typedef struct {
    SourceRows rows;
    bool empty_is_air;
    CsvSpacing spacing;
    TextId air; /* as it is spelled where it is written out */
} SourceGrid;

typedef enum {
    SETTING_ROW_NAME,
    SETTING_ROW_AUTHOR,
    SETTING_ROW_THEME,
    SETTING_ROW_ABILITIES,
    SETTING_ROW_WAKE,
    SETTING_ROW_COUNT
} SettingRow;

extern const char *const SETTING_ROW_KEYS[SETTING_ROW_COUNT];

typedef struct {
    Bytes bytes;
    char *text;
    SourceRow *rows; /* and one more, where the text ends */
    int row_count, row_capacity;
    int end; /* where a new section goes */

    const char *encoding, *line_end;
    size_t mark_bytes;
    char separator;
    bool quotes_all, spaces_cells;

    Design design;
    int32_t *meanings; /* of the cells of [tiles], characters and all */
    TextId codes[MEANING_COUNT];
    TextId plain_codes[MEANING_COUNT]; /* never a tile id that only the other cells explain */
    bool has_only_ids;
    SourceGrid grids[PLANE_COUNT];

    SourceRows settings, list, proof;
    int setting_rows[SETTING_ROW_COUNT];
    int list_header;
    ListLayout *layout;
} Source;

/* NULL, with the file's problems, if no stage can be made out. */
Source *source_read(const char *path, Bytes bytes, const char *assets, Texts *texts,
                    Problems *problems);
void source_free(Source *source); /* NULL is fine */

/* source_grids.c */
void source_read_grids(Source *source, Loader *loader);

void source_note_row(Source *source, SourceRows *rows, CsvMark mark);

/* Starts a list of rows at a heading, which is all zero if there is none. */
SourceRows source_rows_under(CsvMark heading);
