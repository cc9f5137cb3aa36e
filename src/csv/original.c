/* Where each row of a file lies, in its text and in its bytes, and how the file spells cells. */

#include "original.h"

#include "decode.h"

#include <stdlib.h>
#include <string.h>

/* In the order that the reader tries them. */
static const char *const LINE_ENDS[] = {"\r\n", "\r\r\n", "\r", "\n"};

/* Goes through a file's bytes line by line, whatever their encoding. */
typedef struct {
    const char *bytes;
    TextLayout layout;
    size_t at;  /* the start of the line */
    int line;   /* from 1, as in a CsvMark */
    size_t end; /* of the text, before any end-of-file mark */
} LineFinder;

static bool holds_at(const LineFinder *finder, size_t at, const char *ascii)
{
    for (size_t width = finder->layout.unit_bytes; *ascii; ascii++, at += width) {
        char unit[MAX_UNIT_BYTES] = {0};
        size_t low = finder->layout.big_endian ? width - 1 : 0;
        unit[low] = *ascii;
        if (at + width > finder->end || finder->bytes[at + low] != *ascii ||
            memcmp(finder->bytes + at, unit, width) != 0) {
            return false;
        }
    }
    return true;
}

/* Returns what ended the line, or NULL for the end of the text. */
static const char *pass_line(LineFinder *finder)
{
    finder->line++;
    for (; finder->at < finder->end; finder->at += finder->layout.unit_bytes) {
        for (size_t i = 0; i < sizeof LINE_ENDS / sizeof *LINE_ENDS; i++) {
            if (holds_at(finder, finder->at, LINE_ENDS[i])) {
                finder->at += strlen(LINE_ENDS[i]) * finder->layout.unit_bytes;
                return LINE_ENDS[i];
            }
        }
    }
    finder->at = finder->end;
    return NULL;
}

static size_t find_line(LineFinder *finder, int line)
{
    while (finder->line < line) {
        pass_line(finder);
    }
    return finder->at;
}

static LineFinder start_finder(Bytes bytes)
{
    TextLayout layout = decode_layout(bytes.data, bytes.size);
    LineFinder finder = {bytes.data, layout, layout.mark_bytes, 1, bytes.size};
    if (finder.end >= finder.at + layout.unit_bytes &&
        holds_at(&finder, finder.end - layout.unit_bytes, (const char[]){DOS_END_OF_FILE, '\0'})) {
        finder.end -= layout.unit_bytes;
    }
    return finder;
}

static void add_row(CsvOriginal *original, OriginalRow row)
{
    original->rows = array_reserve(original->rows, &original->row_capacity, original->row_count + 1,
                                   sizeof *original->rows);
    original->rows[original->row_count++] = row;
}

static void find_rows(CsvOriginal *original, LineFinder finder)
{
    Csv *csv = original->csv;
    /* The reader starts after a `sep=` line, and any fence above that. */
    for (uint32_t at = 0; at < csv->first.offset;
         at += (uint32_t)strcspn(csv->text + at, "\n") + 1) {
        add_row(original, (OriginalRow){at, find_line(&finder, original->row_count + 1), 0});
    }
    int closing_fence = CSV_NO_ROW;
    for (csv_seek(csv, (CsvMark){0}); csv_next_any(csv);) {
        if (csv_is_fence(csv)) {
            closing_fence = original->row_count;
        } else if (csv_count(csv) > 0 && !csv_is_comment(csv)) {
            closing_fence = CSV_NO_ROW;
        }
        CsvMark mark = csv_mark(csv);
        add_row(original,
                (OriginalRow){mark.offset, find_line(&finder, mark.line), csv_count(csv)});
    }
    original->end = closing_fence == CSV_NO_ROW ? original->row_count : closing_fence;
    add_row(original, (OriginalRow){(uint32_t)csv->length, finder.end, 0});
    original->row_count--;
}

RawCell scan_raw_cell(Scanner *scanner)
{
    RawCell cell = {.start = scanner->next};
    cell.scanned = scan_cell(scanner);
    cell.size = (size_t)(scanner->next - cell.start);
    bool has_ending = cell.size > 0 && (!cell.scanned.ends_row || scanner->next[-1] == '\n');
    cell.size -= has_ending;
    return cell;
}

static void learn_style(CsvOriginal *original, int row)
{
    Scanner scanner = csv_scanner_at(original->csv, original->rows[row].text_at);
    RawCell first = scan_raw_cell(&scanner);
    if (!scanner.pitch && !first.scanned.ends_row) {
        RawCell second = scan_raw_cell(&scanner);
        original->quotes_all = first.scanned.quoted && second.scanned.quoted;
        original->spaces_cells = second.size > 1 && second.start[0] == ' ';
    }
}

CsvOriginal *csv_original_make(Csv *csv, Bytes bytes, int model_row)
{
    CsvOriginal *original = memory_alloc(sizeof *original);
    original->csv = csv;
    original->bytes =
        (Bytes){memcpy(memory_alloc(bytes.size + 1), bytes.data, bytes.size), bytes.size};
    original->encoding = decode_encoding(bytes.data, bytes.size);
    LineFinder finder = start_finder(original->bytes);
    original->mark_bytes = finder.layout.mark_bytes;
    find_rows(original, finder);
    const char *line_end = pass_line(&finder);
    original->line_end = line_end ? line_end : "\n";
    if (model_row != CSV_NO_ROW) {
        learn_style(original, model_row);
    }
    /* The caller's list may not last, and nothing more is reported. */
    csv->problems = NULL;
    return original;
}

CsvOriginal *csv_original_empty(void)
{
    Problems none = {0};
    return csv_original_make(csv_open_memory("", "", 0, &none), (Bytes){(char[]){""}, 0},
                             CSV_NO_ROW);
}

void csv_original_free(CsvOriginal *original)
{
    if (original) {
        csv_free(original->csv);
        free(original->bytes.data);
        free(original->rows);
        free(original);
    }
}

int csv_original_end(const CsvOriginal *original)
{
    return original->end;
}

int csv_original_count(const CsvOriginal *original, int row)
{
    return original->rows[row].count;
}

CsvSpacing csv_original_spacing(const CsvOriginal *original, int row)
{
    return csv_spacing_at(original->csv, original->rows[row].text_at);
}

char csv_original_decimal_mark(const CsvOriginal *original)
{
    return original->csv->separator == ';' ? ',' : '.';
}
