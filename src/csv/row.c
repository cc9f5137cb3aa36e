/* A row in which cells can be set. */

#include "original.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Offsets in the row's texts. A zeroed one is empty. */
typedef struct {
    int raw_at, raw_size; /* as the file spells it */
    int text_at;
} RowCell;

struct CsvRow {
    const CsvOriginal *original;
    CsvSpacing spacing;
    RowCell *cells;
    int count, capacity;
    Buffer texts; /* it starts with an empty one */
    bool unchanged;
};

static void add_blanks(Buffer *buffer, int count)
{
    for (; count > 0; count--) {
        buffer_add_text(buffer, " ");
    }
}

static void add_spelled(Buffer *buffer, const CsvOriginal *original, int column, const char *text,
                        bool apostrophe, const char *needs_quotes)
{
    bool quoted = text[0] && (original->quotes_all || strpbrk(text, needs_quotes));
    add_blanks(buffer, original->spaces_cells && column > 0 && text[0] && !quoted);
    buffer_add(buffer, "\"", quoted);
    buffer_add(buffer, "'", apostrophe);
    for (const char *quote = strchr(text, '"'); quote; quote = strchr(text, '"')) {
        buffer_add(buffer, text, (size_t)(quote - text));
        buffer_add_text(buffer, "\"\"");
        text = quote + 1;
    }
    buffer_add_text(buffer, text);
    buffer_add(buffer, "\"", quoted);
}

void buffer_add_cell(Buffer *buffer, const CsvOriginal *original, int column, const char *text,
                     bool apostrophe)
{
    add_spelled(buffer, original, column, text, apostrophe, ",;\t\"\r\n");
}

static void add_code(Buffer *buffer, const CsvOriginal *original, int column, const char *code)
{
    double number = 0;
    bool apostrophe = scan_needs_apostrophe(code) && !word_number(code, &number);
    bool has_decimal_commas = csv_original_decimal_mark(original) == ',';
    add_spelled(buffer, original, column, code, apostrophe,
                has_decimal_commas ? ";\t\"\r\n" : ",;\t\"\r\n");
}

/* The cell's spelling is what the row's texts have from `raw_at` on. */
static void put_cell(CsvRow *row, int column, int raw_at, const char *text)
{
    row->cells = array_reserve(row->cells, &row->capacity, column + 1, sizeof *row->cells);
    row->cells[column] = (RowCell){raw_at, row->texts.size - raw_at, row->texts.size};
    buffer_add(&row->texts, text, strlen(text) + 1);
    row->count = column < row->count ? row->count : column + 1;
    row->unchanged = false;
}

CsvRow *csv_row_new(const CsvOriginal *original, CsvSpacing spacing)
{
    CsvRow *row = memory_alloc(sizeof *row);
    *row = (CsvRow){.original = original, .spacing = spacing};
    buffer_add(&row->texts, "", 1);
    return row;
}

CsvRow *csv_row_read(const CsvOriginal *original, int number)
{
    if (number == CSV_NO_ROW) {
        return csv_row_new(original, (CsvSpacing){0});
    }
    CsvRow *row = csv_row_new(original, csv_original_spacing(original, number));
    const OriginalRow *span = &original->rows[number];
    char *text = memory_alloc(span[1].text_at - span->text_at + 1);
    Scanner scanner = csv_scanner_at(original->csv, span->text_at);
    for (bool more = true; more;) {
        RawCell raw = scan_raw_cell(&scanner);
        int raw_at = row->texts.size;
        size_t length = scanned_cell_copy(raw.scanned, text);
        buffer_add(&row->texts, scanner.pitch ? text : raw.start,
                   scanner.pitch ? length : raw.size);
        put_cell(row, row->count, raw_at, text);
        more = !raw.scanned.ends_row;
    }
    free(text);
    row->unchanged = true;
    return row;
}

void csv_row_free(CsvRow *row)
{
    free(row->cells);
    free(row->texts.text);
    free(row);
}

int csv_row_count(const CsvRow *row)
{
    return row->count;
}

bool csv_row_is_unchanged(const CsvRow *row)
{
    return row->unchanged;
}

const char *csv_row_text(const CsvRow *row, int column)
{
    return column >= 0 && column < row->count ? row->texts.text + row->cells[column].text_at : "";
}

void csv_row_set(CsvRow *row, int column, const char *text, CsvCellType type)
{
    if (strcmp(csv_row_text(row, column), text) == 0) {
        return;
    }
    int raw_at = row->texts.size;
    if (row->spacing.pitch) {
        buffer_add_text(&row->texts, text);
    } else if (type == CSV_CODE) {
        add_code(&row->texts, row->original, column, text);
    } else {
        buffer_add_cell(&row->texts, row->original, column, text, scan_needs_apostrophe(text));
    }
    put_cell(row, column, raw_at, text);
}

void csv_row_set_int(CsvRow *row, int column, int32_t number)
{
    char text[WORD_SIZE];
    snprintf(text, sizeof text, "%" PRId32, number);
    csv_row_set(row, column, text, CSV_CODE);
}

void csv_row_copy_cell(CsvRow *row, int column, const CsvRow *other, int other_column)
{
    const char *text = csv_row_text(other, other_column);
    if (other->spacing.pitch || !text[0]) {
        csv_row_set(row, column, text, CSV_CODE);
        return;
    }
    RowCell cell = other->cells[other_column];
    const char *raw = other->texts.text + cell.raw_at;
    int raw_at = row->texts.size;
    /* In a file with a space after each separator, the first column has none. */
    size_t blanks = 0;
    if (row->original->spaces_cells && column != other_column) {
        blanks = strspn(raw, " ");
        add_blanks(&row->texts, column > 0);
    }
    buffer_add(&row->texts, raw + blanks, (size_t)cell.raw_size - blanks);
    put_cell(row, column, raw_at, text);
}

void csv_row_pad(CsvRow *row)
{
    put_cell(row, row->count, row->texts.size, "");
}

void buffer_add_row(Buffer *buffer, const CsvRow *row)
{
    int pitch = row->spacing.pitch;
    for (int column = 0; column < row->count; column++) {
        RowCell cell = row->cells[column];
        if (!pitch) {
            buffer_add(buffer, &row->original->csv->separator, column > 0);
        } else {
            int gap = pitch == CSV_PITCH_WORDS ? 1 : pitch - 1;
            add_blanks(buffer, (column == 0 ? row->spacing.indent : gap) + (cell.raw_size == 0));
        }
        buffer_add(buffer, row->texts.text + cell.raw_at, (size_t)cell.raw_size);
    }
}
