/* The inside of a CsvOriginal, and what else the files behind csv_edit.h share. */
#pragma once

#include "buffer.h"
#include "reader.h"

#include <kodama/csv/csv_edit.h>

typedef struct {
    uint32_t text_at; /* in the decoded text */
    size_t byte_at;
    int count;
} OriginalRow;

struct CsvOriginal {
    Csv *csv; /* only for its text, and how that is cut into cells */
    Bytes bytes;
    OriginalRow *rows; /* and one more, where the text ends */
    int row_count, row_capacity;
    int end;

    const char *encoding, *line_end;
    size_t mark_bytes; /* of its byte order mark */
    bool quotes_all, spaces_cells;
};

/* All that stands between two separators. */
typedef struct {
    const char *start;
    size_t size;
    ScannedCell scanned;
} RawCell;

RawCell scan_raw_cell(Scanner *scanner);

/* The text as the file would spell it in that column, without the separator. */
void buffer_add_cell(Buffer *buffer, const CsvOriginal *original, int column, const char *text,
                     bool apostrophe);

/* Without a line end. */
void buffer_add_row(Buffer *buffer, const CsvRow *row);

/* Whether it was read from the original, and no cell has been set to anything else. */
bool csv_row_is_unchanged(const CsvRow *row);
