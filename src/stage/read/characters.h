/* Which column of [characters] holds what. */
#pragma once

#include <kodama/csv/csv.h>

enum { FIELD_KIND, FIELD_X, FIELD_Y, FIELD_PARENT, FIELD_OPTIONS, FIELD_COUNT };

typedef enum {
    USE_OPTIONS, /* key=value cells */
    USE_FIELD,
    USE_ONE_OPTION, /* its header is the key */
    USE_NOTES,
} ColumnUse;

typedef struct {
    ColumnUse use;
    char name[WORD_SIZE];
} ListColumn;

/* It starts zeroed. */
typedef struct {
    int fields[FIELD_OPTIONS]; /* the column of each */
    int count;                 /* of the columns that the header names */
    ListColumn columns[CSV_MAX_COLUMNS];
} ListLayout;

void list_layout_use_plain_order(ListLayout *layout);

/* From the present row. False, with an error, if a column is missing. */
bool list_layout_read_header(ListLayout *layout, Csv *csv);
