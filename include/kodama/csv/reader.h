/* The inside of a Csv. */
#pragma once

#include <kodama/csv/csv.h>

struct Csv {
    char *path;
    Problems *problems;
    int errors_before, warnings_before; /* the list's counts on opening */
    bool given_up;
    bool bears_floods; /* it reads on, however many problems there are */

    char *text;
    size_t length;
    char separator;
    bool separator_declared;
    CsvMark first, next;
    uint32_t checked_to; /* rows before this offset have had their syntax reported on */

    /* The present row. */
    CsvMark mark;
    bool comment, fence;
    int count;
    const char *cells[CSV_MAX_COLUMNS];
    char *cell_texts; /* as long as the text, so that any row fits */
};
