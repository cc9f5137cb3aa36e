/* Which column of [characters] holds what. */
#pragma once

#include <kodama/csv/csv.h>

typedef enum {
    LIST_KIND,
    LIST_X,
    LIST_Y,
    LIST_PARENT,
    LIST_OPTIONS,    /* key=value cells */
    LIST_ONE_OPTION, /* its header is the key, which `name` holds with no = */
    LIST_NOTES,
} ColumnUse;

/* The header that the game writes: the name of each use up to LIST_OPTIONS. */
extern const char *const LIST_HEADER[LIST_OPTIONS + 1];

typedef struct {
    ColumnUse use;
    char name[WORD_SIZE];
} ListColumn;

typedef struct {
    int of_use[LIST_OPTIONS]; /* the one column of each of those uses, or CSV_NO_COLUMN */
    ListColumn *named;        /* by the header, if there is one */
    int named_count;
} ListColumns;

ListColumns list_columns_in_plain_order(void);
void list_columns_free(ListColumns *columns);

/* Both look at the present row. The second is false, with an error, if a column is missing. */
bool list_is_header(const Csv *csv);
bool list_columns_read(ListColumns *columns, Csv *csv);

ColumnUse list_column_use(const ListColumns *columns, int column);
