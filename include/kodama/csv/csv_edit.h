/* Changes some rows of a CSV file, and leaves every other byte as it was. New cells follow the
 * file's own encoding, separator, line ends and quotes.
 *
 *     CsvEdit *edit = csv_edit_start(original);
 *     CsvRow *row = csv_row_read(original, 3);
 *     csv_row_set(row, 1, "caves", CSV_TEXT);
 *     csv_edit_replace(edit, 3, row, 0);
 *     CsvEdited edited = csv_edit_finish(edit);
 *
 * Rows count from 0, and keep the original's numbers throughout an edit. */
#pragma once

#include <kodama/csv/csv.h>

enum { CSV_NO_ROW = -1 };

/* CSV_NO_ROW for a mark that is all zero. */
static inline int csv_row_number(CsvMark mark)
{
    return mark.row - 1;
}

/* A file as it was read. It never changes. */
typedef struct CsvOriginal CsvOriginal;

/* Takes over the reader of those bytes, which must not have given up. New cells get quotes, or a
 * space in front, if those of `model_row` have them. */
CsvOriginal *csv_original_make(Csv *csv, Bytes bytes, int model_row);
CsvOriginal *csv_original_empty(void);
void csv_original_free(CsvOriginal *original); /* NULL is fine */

/* Where a new section goes: at the end, but inside the Markdown fence of a file that has one. */
int csv_original_end(const CsvOriginal *original);

/* The row's cells, up to the last one that is filled. */
int csv_original_count(const CsvOriginal *original, int row);

CsvSpacing csv_original_spacing(const CsvOriginal *original, int row);
char csv_original_decimal_mark(const CsvOriginal *original);

/* A row in which cells can be set. The others keep their spelling, spaces and quotes. */
typedef struct CsvRow CsvRow;

CsvRow *csv_row_read(const CsvOriginal *original, int number); /* an empty one for CSV_NO_ROW */
CsvRow *csv_row_new(const CsvOriginal *original, CsvSpacing spacing);
void csv_row_free(CsvRow *row);

/* Its cells, with any empty ones at its end. */
int csv_row_count(const CsvRow *row);

/* "" past its end. The text lasts until the row is changed. */
const char *csv_row_text(const CsvRow *row, int column);

/* Text that a spreadsheet would take for a formula or a date gets an apostrophe in front. A code
 * that is a number, such as -1, does not. */
typedef enum { CSV_TEXT, CSV_CODE } CsvCellType;

void csv_row_set(CsvRow *row, int column, const char *text, CsvCellType type);
void csv_row_set_int(CsvRow *row, int column, int32_t number);

/* Copies a cell of another row, as it is spelled there. */
void csv_row_copy_cell(CsvRow *row, int column, const CsvRow *other, int other_column);

/* Adds an empty cell at its end. */
void csv_row_pad(CsvRow *row);

/* Changes may be given in any order. Each takes over its CsvRow. A tag is any number that the
 * caller wants to find the row's line by, or 0. */
typedef struct CsvEdit CsvEdit;

/* The place above a row. What is put there comes in the order of the ranks, and then in the order
 * that it was given. */
typedef struct {
    int row, rank;
} CsvGap;

CsvEdit *csv_edit_start(const CsvOriginal *original);

/* With NULL, or a row that was read and not changed, the old bytes stay. */
void csv_edit_replace(CsvEdit *edit, int row, CsvRow *cells, int tag);
void csv_edit_drop(CsvEdit *edit, int row);
void csv_edit_insert(CsvEdit *edit, CsvGap gap, CsvRow *cells, int tag);

/* Whole rows whose cells hold no comma, as a CsvWriter makes them. */
void csv_edit_insert_rows(CsvEdit *edit, CsvGap gap, const char *rows);

/* A row of comment for each line of the text. */
void csv_edit_insert_comment(CsvEdit *edit, CsvGap gap, const char *text);

/* The caller frees both arrays. */
typedef struct {
    Bytes bytes; /* with a zero after them */
    int *tags;   /* one for each line */
    int line_count;
} CsvEdited;

/* Frees the edit. The file becomes UTF-8 if its own encoding cannot spell it. */
CsvEdited csv_edit_finish(CsvEdit *edit);
