/* The inside of a Csv. */
#pragma once

#include "scan.h"

typedef struct {
    uint32_t first, last; /* the offsets of those rows */
    CsvSpacing spacing;
} SpacedRows;

struct Csv {
    char *path;
    Problems *problems;
    int errors_before, warnings_before; /* the list's counts on opening */
    bool given_up;
    bool never_gives_up; /* however many problems there are */
    bool softens_errors;

    char *text;
    size_t length;
    char separator;
    bool separator_declared;
    CsvMark first, next;
    uint32_t checked_to; /* rows before this offset have had their syntax reported on */
    SpacedRows *spaced;
    int spaced_count, spaced_capacity;

    /* The present row. */
    CsvMark mark;
    bool comment, fence;
    int count;
    const char *cells[CSV_MAX_COLUMNS];
    char *cell_texts; /* as long as the text, so that any row fits */
};

/* For the row at that offset of the text. */
CsvSpacing csv_spacing_at(const Csv *csv, uint32_t offset);
Scanner csv_scanner_at(const Csv *csv, uint32_t offset);

void csv_free(Csv *csv);
