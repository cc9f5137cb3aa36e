#include <kodama/format/input_file.h>

#include "input_rows.h"
#include "sections.h"

#include <kodama/format/csv_writer.h>

#include <stdlib.h>

enum { SECTION_INPUT, SECTION_REPLAY, SECTION_COUNT };
static const char *const SECTION_NAMES[SECTION_COUNT] = {"[input]", "[replay]"};

static bool is_title(const Csv *csv)
{
    const char *text = csv_cell(csv, 0);
    char word[WORD_SIZE];
    double number = 0;
    if (csv_count(csv) > 1 || section_is_heading(text) || !word_next(&text, word)) {
        return false;
    }
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (word_equals(csv_cell(csv, 0), button_name(i))) {
            return false;
        }
    }
    return !word_number(word, &number) && !word_equals(word, "ticks");
}

/* Leaves the reader on the first row that is no title. False if there is none. */
static bool skip_titles(Csv *csv)
{
    CsvMark title = {0};
    bool more = csv_next(csv);
    for (; more && is_title(csv); more = csv_next(csv)) {
        title = title.line > 0 ? title : csv_mark(csv);
    }
    int64_t ticks = 0;
    if (title.line > 0 && !more) {
        csv_report(csv, SEVERITY_ERROR, title, 0, "there are no rows of ticks,buttons");
    } else if (!more) {
        csv_report(csv, SEVERITY_WARNING, title, CSV_NO_COLUMN,
                   "the file has no rows, so no button is held");
    } else if (title.line > 0 && word_integer(csv_cell(csv, 0), &ticks)) {
        csv_report(csv, SEVERITY_WARNING, title, 0,
                   "this row was taken for a title; start it with # to say so");
    }
    return more;
}

static void read_sections(Input *input, Csv *csv)
{
    bool found = false;
    if (!section_is_heading(csv_cell(csv, 0))) {
        csv_seek(csv, csv_mark(csv));
        input_rows_read(input, csv, SEVERITY_ERROR);
        found = true;
    }
    while (csv_count(csv) > 0 && !csv_has_given_up(csv)) {
        int section = section_identify(csv, SECTION_NAMES, SECTION_COUNT);
        if (section == SECTION_INPUT) {
            if (found) {
                csv_error(csv, 0, "a second [input]; rows of buttons came before it");
            }
            csv_expect_end(csv, 1);
            input_rows_read(input, csv, SEVERITY_ERROR);
            found = true;
        } else {
            while (section_next(csv)) {
            }
        }
    }
    if (!found) {
        csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN, "there is no [input] section");
    }
}

static bool read_and_close(Input *input, Csv *csv)
{
    *input = (Input){0};
    if (csv && skip_titles(csv)) {
        read_sections(input, csv);
    }
    bool sound = csv_close(csv);
    if (!sound) {
        input_free(input);
    }
    return sound;
}

bool input_file_load(Input *input, const char *path, Problems *problems)
{
    return read_and_close(input, csv_open(path, problems));
}

bool input_file_parse(Input *input, const char *path, const char *bytes, size_t size,
                      Problems *problems)
{
    return read_and_close(input, csv_open_memory(path, bytes, size, problems));
}

static void write_buttons(CsvWriter *writer, Buttons held)
{
    char list[BUTTON_COUNT * WORD_SIZE] = "";
    size_t length = 0;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (held & 1 << i) {
            length += (size_t)snprintf(list + length, sizeof list - length, "%s%s",
                                       length > 0 ? " " : "", button_name(i));
        }
    }
    csv_write_text(writer, list);
}

bool input_file_save(const Input *input, const char *path, Problems *problems)
{
    CsvWriter writer = {0};
    csv_write_text(&writer, "ticks");
    csv_write_text(&writer, "buttons");
    csv_write_end_row(&writer);
    for (int i = 0; i < input->count; i++) {
        csv_write_int(&writer, input->spans[i].end_tick - (i ? input->spans[i - 1].end_tick : 0));
        write_buttons(&writer, input->spans[i].held);
        csv_write_end_row(&writer);
    }
    bool saved = csv_writer_save(&writer, path, problems);
    csv_writer_free(&writer);
    return saved;
}

bool input_append(Input *input, Buttons held, int32_t ticks)
{
    int32_t start = input_ticks(input);
    if (ticks <= 0 || ticks > INPUT_MAX_TICKS - start) {
        return ticks == 0;
    }
    if (input->count == 0 || input->spans[input->count - 1].held != held) {
        InputSpan *spans =
            array_reserve(input->spans, &input->capacity, input->count + 1, sizeof *spans);
        if (!spans) {
            return false;
        }
        input->spans = spans;
        input->count++;
    }
    input->spans[input->count - 1] = (InputSpan){start + ticks, held};
    return true;
}

int32_t input_ticks(const Input *input)
{
    return input->count > 0 ? input->spans[input->count - 1].end_tick : 0;
}

Buttons input_held(const Input *input, int32_t tick)
{
    int low = 0;
    int high = input->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (input->spans[middle].end_tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < input->count ? input->spans[low].held : 0;
}

void input_free(Input *input)
{
    free(input->spans);
    *input = (Input){0};
}
