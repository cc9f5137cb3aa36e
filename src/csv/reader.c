#include "reader.h"

#include "decode.h"
#include "scan.h"
#include "separator.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_IN_A_MEGABYTE = 1024 * 1024 };

static void refuse_size(const char *path, Problems *problems)
{
    problems_error(problems, (Place){.file = path}, "the file is larger than the limit of %d MB",
                   CSV_MAX_BYTES / BYTES_IN_A_MEGABYTE);
}

/* A `sep=` line comes first, or just inside a fence. */
static void find_separator(Csv *csv)
{
    const char *line = csv->text;
    int number = 1;
    if (strncmp(line, "```", 3) == 0 && strchr(line, '\n')) {
        line = strchr(line, '\n') + 1;
        number++;
    }
    csv->first = (CsvMark){0, 1, 1};
    csv->separator = separator_declared(line);
    csv->separator_declared = csv->separator != 0;
    if (csv->separator_declared) {
        line += strcspn(line, "\n");
        line += *line == '\n';
        csv->first = (CsvMark){(uint32_t)(line - csv->text), number + 1, number + 1};
    } else {
        csv->separator = separator_guess(csv->text, csv->length, NULL, NULL);
    }
    csv->next = csv->first;
}

Csv *csv_open_memory(const char *path, const char *bytes, size_t size, Problems *problems)
{
    if (size > CSV_MAX_BYTES) {
        refuse_size(path, problems);
        return NULL;
    }
    char *text = decode_text(path, bytes, size, problems);
    if (!text) {
        return NULL;
    }
    Csv *csv = memory_alloc(sizeof *csv);
    csv->problems = problems;
    csv->errors_before = problems->error_count;
    csv->warnings_before = problems->warning_count;
    csv->text = text;
    csv->length = strlen(text);
    csv->path = string_copy(path);
    csv->cell_texts = memory_alloc(csv->length + CSV_MAX_COLUMNS + 1);
    find_separator(csv);
    return csv;
}

Csv *csv_open(const char *path, Problems *problems)
{
    Bytes bytes;
    FileError error = file_read(path, CSV_MAX_BYTES, &bytes);
    if (error == EFBIG) {
        refuse_size(path, problems);
    } else if (error) {
        problems_file_error(problems, path, "open", error);
    }
    Csv *csv = error ? NULL : csv_open_memory(path, bytes.data, bytes.size, problems);
    free(bytes.data);
    return csv;
}

Csv *csv_open_asset(const char *path, Problems *problems)
{
    Csv *csv = csv_open(path, problems);
    if (csv && csv->length > 0 && csv->text[csv->length - 1] != '\n') {
        problems_warn(problems, (Place){.file = path},
                      "the last row has no line end, so the file may be cut short");
    }
    return csv;
}

bool csv_has_errors(const Csv *csv)
{
    return csv->problems->error_count > csv->errors_before;
}

void csv_free(Csv *csv)
{
    free(csv->path);
    free(csv->text);
    free(csv->cell_texts);
    free(csv->spaced);
    free(csv);
}

bool csv_close(Csv *csv)
{
    if (!csv) {
        return false;
    }
    bool clean = !csv_has_errors(csv);
    csv_free(csv);
    return clean;
}

void csv_expect_words(Csv *csv, CsvKnows knows, const void *context)
{
    if (!csv->separator_declared) {
        csv->separator = separator_guess(csv->text, csv->length, knows, context);
    }
}

void csv_give_up(Csv *csv)
{
    csv->given_up = true;
}

bool csv_has_given_up(const Csv *csv)
{
    return csv->given_up;
}

void csv_never_give_up_on_problems(Csv *csv)
{
    csv->never_gives_up = true;
}

void csv_soften_errors(Csv *csv, bool on)
{
    csv->softens_errors = on;
}

void csv_set_spacing(Csv *csv, CsvMark first, CsvMark last, CsvSpacing spacing)
{
    csv->spaced = array_reserve(csv->spaced, &csv->spaced_capacity, csv->spaced_count + 1,
                                sizeof(SpacedRows));
    csv->spaced[csv->spaced_count++] = (SpacedRows){first.offset, last.offset, spacing};
}

CsvSpacing csv_spacing_at(const Csv *csv, uint32_t offset)
{
    for (int i = 0; i < csv->spaced_count; i++) {
        if (offset >= csv->spaced[i].first && offset <= csv->spaced[i].last) {
            return csv->spaced[i].spacing;
        }
    }
    return (CsvSpacing){0};
}

static Scanner plain_scanner_at(const Csv *csv, uint32_t offset)
{
    return (Scanner){
        .next = csv->text + offset, .end = csv->text + csv->length, .separator = csv->separator};
}

Scanner csv_scanner_at(const Csv *csv, uint32_t offset)
{
    return scanner_with_spacing(plain_scanner_at(csv, offset), csv_spacing_at(csv, offset));
}

int csv_indent(const Csv *csv)
{
    return scanner_indent(plain_scanner_at(csv, csv->mark.offset));
}

bool csv_is_guarded(const Csv *csv, int column)
{
    Scanner scanner = csv_scanner_at(csv, csv->mark.offset);
    for (int i = 0; i < column; i++) {
        scan_cell(&scanner);
    }
    return *scan_cell(&scanner).start == '\'';
}

/* Empty cells are stored only once a filled one follows, so padding costs no memory. */
static void keep_cell(Csv *csv, ScannedCell cell, int column, char **free_text)
{
    if (column >= CSV_MAX_COLUMNS) {
        if (!csv->comment) {
            csv_error(csv, column, "the row is past the limit of 4,096 columns");
            csv_give_up(csv);
        }
        return;
    }
    while (csv->count < column) {
        csv->cells[csv->count++] = "";
    }
    csv->cells[csv->count++] = *free_text;
    *free_text += scanned_cell_copy(cell, *free_text) + 1;
}

static void read_cells(Csv *csv, Scanner *scanner)
{
    bool first_reading = csv->mark.offset >= csv->checked_to;
    char *free_text = csv->cell_texts;
    ScannedCell cell = {0};
    for (int column = 0; !cell.ends_row && !csv->given_up; column++) {
        cell = scan_cell(scanner);
        csv->next.line += cell.line_breaks;
        if (cell.start == cell.end) {
            continue;
        }
        if (column == 0) {
            csv->comment = scanned_cell_starts_comment(cell);
            csv->fence = csv->comment && scanned_cell_starts_fence(cell);
        }
        if (cell.unclosed && first_reading && !csv->comment) {
            csv_error(csv, column, "unclosed quote; end the cell with \", or remove this one");
        }
        keep_cell(csv, cell, column, &free_text);
    }
}

bool csv_next_any(Csv *csv)
{
    csv->count = 0;
    csv->comment = csv->fence = false;
    if (csv->given_up || csv->next.offset >= csv->length) {
        return false;
    }
    csv->mark = csv->next;
    Scanner scanner = csv_scanner_at(csv, csv->mark.offset);
    if (*scanner.next == '\n') {
        scanner.next++;
    } else {
        read_cells(csv, &scanner);
    }
    csv->next.offset = (uint32_t)(scanner.next - csv->text);
    csv->next.line++;
    csv->next.row++;
    if (csv->checked_to < csv->next.offset) {
        csv->checked_to = csv->next.offset;
    }
    return !csv->given_up;
}

bool csv_next(Csv *csv)
{
    while (csv_next_any(csv)) {
        if (csv->count > 0 && !csv->comment) {
            return true;
        }
    }
    return false;
}

bool csv_is_comment(const Csv *csv)
{
    return csv->comment;
}

bool csv_is_fence(const Csv *csv)
{
    return csv->fence;
}

int csv_count(const Csv *csv)
{
    return csv->count;
}

const char *csv_cell(const Csv *csv, int column)
{
    return column >= 0 && column < csv->count ? csv->cells[column] : "";
}

CsvMark csv_mark(const Csv *csv)
{
    return csv->mark;
}

void csv_seek(Csv *csv, CsvMark mark)
{
    csv->next = mark.line > 0 ? mark : csv->first;
}
