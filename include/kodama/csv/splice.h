/* Edits a CSV file line by line, and leaves every other byte as it was. It goes through the file
 * once, from the top; lines count from 1, as in a CsvMark. */
#pragma once

#include <kodama/csv/decode.h>

typedef struct {
    Bytes source;
    TextLayout layout;
    const char *line_end; /* the file's own */
    size_t at;            /* the offset of... */
    int line;             /* ...this line */
    size_t end;           /* of the text, before any end-of-file mark */
    bool line_open;       /* the last line that was kept has no line end */
    char *result;         /* from malloc, for the caller to free */
    int size, capacity;
    bool failed; /* for want of memory */
} Splice;

Splice splice_start(Bytes source);

/* Each goes on to the start of the line, or to the end of the text. */
void splice_keep_until(Splice *splice, int line);
void splice_drop_until(Splice *splice, int line);

/* Adds rows of ASCII, whose cells hold no comma, as a CsvWriter makes them. */
void splice_add_rows(Splice *splice, const char *rows, char separator);

void splice_keep_the_rest(Splice *splice);
