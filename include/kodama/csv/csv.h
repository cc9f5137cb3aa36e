/* The one CSV reader. It takes files as spreadsheets and editors save them (any line end, common
 * encoding and separator; docs/makers/stage-format.md has the list) and gives rows of trimmed UTF-8
 * cells.
 *
 *     static const char *const NAMES[] = {"sprite", "x"};
 *     int columns[2];
 *     Csv *csv = csv_open(path, problems);
 *     if (csv && csv_header(csv, NAMES, 2, 2, columns)) {
 *         while (csv_next(csv)) {
 *             ... csv_cell(csv, columns[0]) ... csv_int(csv, columns[1], 0, 4096, &x) ...
 *         }
 *     }
 *     bool ok = csv_close(csv);
 *
 * It holds one row at a time: a cell's text lasts until the next row is read. Columns count from 0.
 * Problems go to the list given on opening, and name their cell. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/csv/words.h>

enum { CSV_MAX_BYTES = 16 * 1024 * 1024, CSV_MAX_COLUMNS = 4096, CSV_NO_COLUMN = -1 };

typedef struct Csv Csv;

/* NULL, with a problem, if the file cannot be read as text. */
Csv *csv_open(const char *path, Problems *problems);
Csv *csv_open_memory(const char *path, const char *bytes, size_t size, Problems *problems);

/* For the game's own tables, most of which would still read if they were cut short: it also warns
 * if the last row has no line end. */
Csv *csv_open_asset(const char *path, Problems *problems);

/* Whether any error has been added to its list since it was opened. */
bool csv_has_errors(const Csv *csv);

/* False if the reader is NULL, or has errors. */
bool csv_close(Csv *csv);

/* Chooses the separator again, as the one that yields the most numbers and words that the caller
 * knows. Without this, any short word counts. Call it before reading a row. */
typedef bool (*CsvKnows)(const void *context, const char *text);
void csv_expect_words(Csv *csv, CsvKnows knows, const void *context);

/* A reader that has given up has no more rows. It gives up by itself on a row past
 * CSV_MAX_COLUMNS and after too many problems, with an error that says so. */
void csv_give_up(Csv *csv);
bool csv_has_given_up(const Csv *csv);

/* From now on it reads on, however many problems there are. */
void csv_never_give_up_on_problems(Csv *csv);

/* While this is on, errors are reported as warnings. */
void csv_soften_errors(Csv *csv, bool on);

/* Moves to the next row that is neither empty nor a comment. False at the end. */
bool csv_next(Csv *csv);

/* Moves to the next row of any sort. */
bool csv_next_any(Csv *csv);

/* Whether the row starts with `#`, or is a Markdown fence. */
bool csv_is_comment(const Csv *csv);
bool csv_is_fence(const Csv *csv);

/* The row's cells, up to the last one that is filled. */
int csv_count(const Csv *csv);

/* "" past the row's end and for CSV_NO_COLUMN. */
const char *csv_cell(const Csv *csv, int column);

/* Each reads a cell of the row, or reports why not and leaves `value` alone. */
bool csv_int(Csv *csv, int column, int min, int max, int *value);
bool csv_number(Csv *csv, int column, double min, double max, double *value);
bool csv_choice(Csv *csv, int column, const char *const *names, int count, int *index);

/* The same for a value that may be only a part of its cell, as in `key=value`. */
typedef struct {
    int column;
    const char *text;
} CsvValue;

static inline CsvValue csv_value(const Csv *csv, int column)
{
    return (CsvValue){column, csv_cell(csv, column)};
}

bool csv_value_int(Csv *csv, CsvValue value, int min, int max, int *result);
bool csv_value_number(Csv *csv, CsvValue value, double min, double max, double *result);
bool csv_value_choice(Csv *csv, CsvValue value, const char *const *names, int count, int *index);

/* Reads the next row, past any title, as a header, and finds each name's column. The first
 * `required` names must be there; another gets CSV_NO_COLUMN if it is not. */
bool csv_header(Csv *csv, const char *const *names, int count, int required, int *columns);

/* A problem with a cell of the row, or with CSV_NO_COLUMN the whole row. */
void csv_error(Csv *csv, int column, const char *format, ...) PRINTF_LIKE(3, 4);
void csv_warn(Csv *csv, int column, const char *format, ...) PRINTF_LIKE(3, 4);

/* An error if the row has a filled cell at or after this column, which nothing would read. */
void csv_expect_end(Csv *csv, int column);

/* A quote left open takes in every row up to the next quote. Warns of each cell of the file, in
 * comments and notes too, with a line that looks like a row: one of numbers, or of words that the
 * caller knows. `knows` may be NULL. Afterwards the first row is the next to be read. */
void csv_warn_of_swallowed_rows(Csv *csv, CsvKnows knows, const void *context);

/* Whether the cell reads as the rest of the one before it: neither is quoted, and a space follows
 * the separator between them, as in a sentence, but not the separator before. */
bool csv_quotes_seem_missing(const Csv *csv, int column);

/* Where a row starts, to come back to it or to report on it later. All zero is the whole file. */
typedef struct {
    uint32_t offset;
    int line; /* in a text editor */
    int row;  /* in a spreadsheet, where a cell can hold several lines */
} CsvMark;

CsvMark csv_mark(const Csv *csv);

/* Makes the marked row the next one to be read; all zero, the first. */
void csv_seek(Csv *csv, CsvMark mark);

void csv_report(Csv *csv, Severity severity, CsvMark mark, int column, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* How rows that were typed without the separator are cut into cells. */
enum { CSV_PITCH_WORDS = -1 };

typedef struct {
    int pitch; /* each letter this far from the last is a cell; or CSV_PITCH_WORDS; 0 for neither */
    int indent; /* blanks before the first cell */
} CsvSpacing;

/* From now on the rows from `first` to `last` are cut in this way, but for comments. */
void csv_set_spacing(Csv *csv, CsvMark first, CsvMark last, CsvSpacing spacing);

/* The blanks before the row's first cell. */
int csv_indent(const Csv *csv);

/* Whether the cell was written with an apostrophe in front, to say that it is only text. */
bool csv_is_guarded(const Csv *csv, int column);

/* The spreadsheet's name for a cell, such as "D12". */
typedef struct {
    char text[24];
} CellName;

CellName csv_cell_name(CsvMark mark, int column);
