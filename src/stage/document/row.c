#include "row.h"

#include "read/layer_heading.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

void buffer_add(Buffer *buffer, const char *bytes, size_t size)
{
    char *text = size < (size_t)(INT_MAX - buffer->size)
                     ? array_reserve(buffer->text, &buffer->capacity, buffer->size + (int)size + 1,
                                     sizeof *text)
                     : NULL;
    if (!text) {
        buffer->failed = true;
        return;
    }
    memcpy(text + buffer->size, bytes, size);
    buffer->text = text;
    buffer->size += (int)size;
    text[buffer->size] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_cell(Buffer *buffer, const Source *source, int column, const char *text,
                     CellSort sort)
{
    double number = 0;
    bool guarded = scan_needs_apostrophe(text) && !(sort == AS_CODE && word_number(text, &number));
    bool is_decimal = sort == AS_CODE && source->separator == ';' && !strpbrk(text, ";\t\"\n");
    bool quoted = text[0] && (source->quotes_all || (strpbrk(text, ",;\t\"\n") && !is_decimal));
    buffer_add_text(buffer, source->spaces_cells && column > 0 && text[0] && !quoted ? " " : "");
    buffer_add_text(buffer, quoted ? "\"" : "");
    buffer_add_text(buffer, guarded ? "'" : "");
    for (; *text; text++) {
        buffer_add(buffer, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    }
    buffer_add_text(buffer, quoted ? "\"" : "");
}

Scanner row_scanner(const Source *source, int row)
{
    if (row == NO_ROW) {
        return (Scanner){0};
    }
    return (Scanner){.next = source->text + source->rows[row].text_at,
                     .end = source->text + source->rows[row + 1].text_at,
                     .separator = source->separator};
}

RawCell row_scan(Scanner *scanner)
{
    RawCell cell = {.start = scanner->next};
    if (!cell.start) {
        return cell;
    }
    cell.scanned = scan_cell(scanner);
    cell.length = (size_t)(scanner->next - cell.start);
    bool has_ending = cell.length > 0 && (!cell.scanned.ends_row || scanner->next[-1] == '\n');
    cell.length -= has_ending;
    /* A separator that ends the text is followed by one more cell, an empty one. */
    scanner->next = cell.scanned.ends_row ? NULL : scanner->next;
    return cell;
}

/* It takes the strings over. */
static void put(Row *row, int column, RowCell cell)
{
    RowCell *cells = array_reserve(row->cells, &row->capacity, column + 1, sizeof *cells);
    row->cells = cells ? cells : row->cells;
    if (!cells || !cell.raw || !cell.text) {
        row->failed = true;
        free(cell.raw);
        free(cell.text);
        return;
    }
    free(cells[column].raw);
    free(cells[column].text);
    cells[column] = cell;
    row->count = int_max(row->count, column + 1);
}

Row row_of(const Source *source, int number)
{
    Row row = {.source = source};
    Scanner scanner = row_scanner(source, number);
    for (RawCell raw = row_scan(&scanner); raw.start && !row.failed; raw = row_scan(&scanner)) {
        RowCell cell = {string_format("%.*s", (int)raw.length, raw.start), malloc(raw.length + 1)};
        if (cell.text) {
            scanned_cell_copy(raw.scanned, cell.text);
        }
        put(&row, row.count, cell);
    }
    return row;
}

void row_free(Row *row)
{
    for (int i = 0; i < row->count; i++) {
        free(row->cells[i].raw);
        free(row->cells[i].text);
    }
    free(row->cells);
    *row = (Row){0};
}

const char *row_text(const Row *row, int column)
{
    bool is_there = column >= 0 && column < row->count && row->cells[column].text;
    return is_there ? row->cells[column].text : "";
}

void row_set(Row *row, int column, const char *text, CellSort sort)
{
    if (strcmp(row_text(row, column), text) != 0) {
        Buffer raw = {0};
        buffer_add_cell(&raw, row->source, column, text, sort);
        row->failed |= raw.failed;
        row->changed = true;
        put(row, column, (RowCell){raw.text, string_copy(text)});
    }
}

void row_set_number(Row *row, int column, int32_t number)
{
    char text[WORD_SIZE];
    snprintf(text, sizeof text, "%d", number);
    row_set(row, column, text, AS_CODE);
}

typedef struct {
    int column; /* of its key; past the last filled cell if there is no such pair */
    bool joined, has_value;
    const char *value;
} Pair;

static Pair find_pair(const Row *row, const char *wanted)
{
    int end = row->count;
    while (end > 1 && !row_text(row, end - 1)[0]) {
        end--;
    }
    int column = 1;
    while (column < end) {
        char key[WORD_SIZE];
        const char *text = row_text(row, column);
        Pair pair = {.column = column, .value = word_split(text, key)};
        pair.joined = pair.value;
        pair.has_value =
            !pair.joined && text[0] && layer_heading_takes_next(text, row_text(row, column + 1));
        if (word_equals(pair.joined ? key : text, wanted)) {
            pair.value = pair.joined ? pair.value : pair.has_value ? row_text(row, column + 1) : "";
            return pair;
        }
        column += 1 + pair.has_value;
    }
    return (Pair){.column = column, .has_value = true};
}

const char *row_pair_value(const Row *row, const char *key)
{
    const char *value = find_pair(row, key).value;
    return value ? value : "";
}

void row_set_pair(Row *row, const char *key, const char *value, CellSort sort)
{
    Pair pair = find_pair(row, key);
    if (pair.has_value) {
        row_set(row, pair.column,
                !value       ? ""
                : pair.value ? row_text(row, pair.column)
                             : key,
                AS_TEXT);
        row_set(row, pair.column + 1, value ? value : "", sort);
        return;
    }
    char *joined = value ? string_format("%s=%s", key, value) : string_copy("");
    row->failed |= !joined;
    row_set(row, pair.column, joined ? joined : "", AS_TEXT);
    free(joined);
}
