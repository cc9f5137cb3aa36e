/* A row of a source with some cells changed. The others keep their spelling, spaces and quotes. */
#pragma once

#include "source.h"
#include <kodama/csv/scan.h>

/* Text that grows. A zeroed Buffer is empty; running out of memory is remembered. */
typedef struct {
    char *text;
    int size, capacity;
    bool failed;
} Buffer;

void buffer_add(Buffer *buffer, const char *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);

/* A number may start with a minus sign; any other text that does would be taken for a formula. */
typedef enum { AS_TEXT, AS_CODE } CellSort;

/* A cell as this source would spell it in that column, without the separator. */
void buffer_add_cell(Buffer *buffer, const Source *source, int column, const char *text,
                     CellSort sort);

/* All that stands between two separators. */
typedef struct {
    const char *start;
    size_t length;
    ScannedCell scanned;
} RawCell;

Scanner row_scanner(const Source *source, int row);

/* Past the row's end, `start` is NULL. */
RawCell row_scan(Scanner *scanner);

typedef struct {
    char *raw, *text;
} RowCell;

typedef struct {
    const Source *source;
    RowCell *cells;
    int count, capacity;
    bool changed, failed;
} Row;

Row row_of(const Source *source, int number); /* an empty one for NO_ROW */
void row_free(Row *row);

const char *row_text(const Row *row, int column); /* "" past its end */
void row_set(Row *row, int column, const char *text, CellSort sort);
void row_set_number(Row *row, int column, int32_t number);

/* The `key,value` and `key=value` of a layer's heading. Setting NULL takes the pair out. */
const char *row_pair_value(const Row *row, const char *key);
void row_set_pair(Row *row, const char *key, const char *value, CellSort sort);
