#include <kodama/csv/csv_writer.h>

#include "scan.h"

#include <kodama/csv/utf8.h>
#include <kodama/csv/words.h>

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = 512 };

static void append(CsvWriter *writer, char c)
{
    writer->text = array_reserve(writer->text, &writer->capacity, writer->size + 2, 1);
    writer->text[writer->size++] = c;
}

static void write_cell(CsvWriter *writer, const char *text, bool apostrophe)
{
    bool quoted = strpbrk(text, ",;\t\"\r\n");
    if (writer->row_started) {
        append(writer, ',');
    }
    writer->row_started = true;
    if (quoted) {
        append(writer, '"');
    }
    if (apostrophe) {
        append(writer, '\'');
    }
    for (; *text; text++) {
        if (*text == '"') {
            append(writer, '"');
        }
        append(writer, *text);
    }
    if (quoted) {
        append(writer, '"');
    }
}

void csv_write_text(CsvWriter *writer, const char *text)
{
    /* The reader drops these anyway, and a spreadsheet looks past them for a formula. */
    const char *end = text + strlen(text);
    word_trim(&text, &end);
    write_cell(writer, text, scan_needs_apostrophe(text));
}

void csv_write_int(CsvWriter *writer, int64_t value)
{
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%" PRId64, value);
    write_cell(writer, text, false);
}

void csv_write_number(CsvWriter *writer, double value)
{
    char text[NUMBER_SIZE];
    int length = snprintf(text, sizeof text, "%.6f", value);
    char *mark = text + strspn(text, "-0123456789");
    /* The locale chooses the decimal mark, and it may be longer than a byte. */
    size_t mark_length = strcspn(mark, "0123456789");
    if (mark[mark_length]) {
        *mark = '.';
        memmove(mark + 1, mark + mark_length, strlen(mark + mark_length) + 1);
        length -= (int)mark_length - 1;
        while (text[length - 1] == '0') {
            length--;
        }
        text[length - (text[length - 1] == '.')] = '\0';
    }
    write_cell(writer, text, false);
}

void csv_write_names(CsvWriter *writer, int32_t bits, const char *(*name)(int index), int count)
{
    char list[sizeof bits * CHAR_BIT * WORD_SIZE] = "";
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        if (bits & 1 << i) {
            length += (size_t)snprintf(list + length, sizeof list - length, "%s%s",
                                       length > 0 ? " " : "", name(i));
        }
    }
    csv_write_text(writer, list);
}

void csv_write_end_row(CsvWriter *writer)
{
    append(writer, '\n');
    writer->row_started = false;
}

void csv_write_heading(CsvWriter *writer, const char *heading)
{
    csv_write_text(writer, heading);
    csv_write_end_row(writer);
}

void csv_write_text_row(CsvWriter *writer, const char *key, const char *text)
{
    csv_write_text(writer, key);
    csv_write_text(writer, text);
    csv_write_end_row(writer);
}

void csv_write_int_row(CsvWriter *writer, const char *key, int64_t value)
{
    csv_write_text(writer, key);
    csv_write_int(writer, value);
    csv_write_end_row(writer);
}

void csv_write_comment(CsvWriter *writer, const char *text)
{
    char *comment = string_format("# %s", text);
    comment[utf8_valid_length(comment)] = '\0';
    for (char *end = strpbrk(comment, "\r\n"); end; end = strpbrk(end, "\r\n")) {
        *end = ' ';
    }
    write_cell(writer, comment, false);
    csv_write_end_row(writer);
    free(comment);
}

bool csv_writer_save(const CsvWriter *writer, const char *path, Problems *problems)
{
    const char *text = writer->text ? writer->text : "";
    char *marked = string_format("%s%s", utf8_is_ascii(text) ? "" : "\xEF\xBB\xBF", text);
    FileError error = file_write(path, marked, strlen(marked));
    free(marked);
    if (error) {
        problems_file_error(problems, path, "write", error);
    }
    return !error;
}

void csv_writer_free(CsvWriter *writer)
{
    free(writer->text);
    *writer = (CsvWriter){0};
}
