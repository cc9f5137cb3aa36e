/* Slips with quotes that leave a file valid CSV, but not what was meant. */

#include "reader.h"
#include "scan.h"
#include <kodama/csv/sections.h>

#include <string.h>

enum { CELLS_TO_JUDGE = 8 };

typedef struct {
    char separator;
    CsvKnows knows;
    const void *context;
} RowClues;

/* A line looks like a row if it is a heading, or has several cells of which the first or any two
 * mean something. */
static bool looks_like_row(const RowClues *clues, const char *line)
{
    Scanner scanner = {
        .next = line, .end = line + strcspn(line, "\n"), .separator = clues->separator};
    int known = 0;
    for (int column = 0; column < CELLS_TO_JUDGE; column++) {
        ScannedCell cell = scan_cell(&scanner);
        char word[WORD_SIZE] = "";
        if (cell.end - cell.start < WORD_SIZE) {
            scanned_cell_copy(cell, word);
        }
        double number = 0;
        known += word[0] && (word_number(word, &number) ||
                             (clues->knows && clues->knows(clues->context, word)));
        bool leads = known > 0 || cell.start == cell.end;
        if (column == 0 ? (known > 0 && section_is_heading(word)) || (leads && !cell.ends_row)
                        : known > 1) {
            return true;
        }
        if (cell.ends_row) {
            break;
        }
    }
    return false;
}

static bool holds_rows(const RowClues *clues, const char *text)
{
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n')) {
        if (looks_like_row(clues, end + 1)) {
            return true;
        }
    }
    return false;
}

void csv_warn_of_swallowed_rows(Csv *csv, CsvKnows knows, const void *context)
{
    const RowClues clues = {csv->separator, knows, context};
    bool has_quotes = memchr(csv->text, '"', csv->length) != NULL;
    csv_seek(csv, (CsvMark){0});
    while (has_quotes && csv_next_any(csv)) {
        bool spans_lines = csv->next.line > csv_mark(csv).line + 1;
        for (int column = 0; spans_lines && column < csv_count(csv); column++) {
            if (holds_rows(&clues, csv_cell(csv, column))) {
                csv_warn(csv, column,
                         "this quoted text runs over lines that look like rows; is its closing "
                         "quote missing?");
            }
        }
    }
    csv_seek(csv, (CsvMark){0});
}

bool csv_quotes_seem_missing(const Csv *csv, int column)
{
    Scanner scanner = csv_scanner_at(csv, csv->mark.offset);
    for (int i = 0; i < column - 1; i++) {
        scan_cell(&scanner);
    }
    if (*scanner.next == ' ' || scan_cell(&scanner).quoted) {
        return false;
    }
    return *scanner.next == ' ' && !scan_cell(&scanner).quoted;
}
