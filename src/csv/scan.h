/* The syntax of CSV: where one cell ends and the next begins. */
#pragma once

#include <kodama/csv/csv.h>

typedef struct {
    const char *next, *end;
    char separator;
    int pitch;             /* as in a CsvSpacing */
    const char *typed_end; /* with a pitch, where the row's last cell ends */
} Scanner;

typedef struct {
    const char *start, *end; /* of its text, trimmed, and inside any quotes */
    bool quoted;
    bool unclosed; /* it opens a quote that nothing closes, and was taken as if it did not */
    bool ends_row;
    int line_breaks; /* inside it */
} ScannedCell;

ScannedCell scan_cell(Scanner *scanner);

/* A scanner that is at the start of a row, changed to cut that one row as the spacing says. */
Scanner scanner_with_spacing(Scanner scanner, CsvSpacing spacing);

/* The blanks before the first cell of the row that the scanner is at the start of. */
int scanner_indent(Scanner scanner);

/* Writes the cell's text and a zero after it, and returns the text's length. */
size_t scanned_cell_copy(ScannedCell cell, char *text);

/* Of a row's first cell. */
bool scanned_cell_starts_comment(ScannedCell cell);
bool scanned_cell_starts_fence(ScannedCell cell);

/* Whether text is written with an apostrophe in front, to keep it from being a formula, a
 * date or a comment. */
bool scan_needs_apostrophe(const char *text);
