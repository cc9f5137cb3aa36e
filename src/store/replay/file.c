/* The sections of a replay, or the bare rows of an input file. */
#include "header.h"
#include <kodama/csv/sections.h>
#include <kodama/stage/input_rows.h>

enum { SECTION_INPUT, SECTION_REPLAY, SECTION_COUNT };
static const char *const SECTION_NAMES[SECTION_COUNT] = {"[input]", "[replay]"};

static void look_for_newer_format(Csv *csv)
{
    bool in_header = false;
    while (csv_next(csv)) {
        if (section_is_heading(csv_cell(csv, 0))) {
            in_header =
                section_find(csv_cell(csv, 0), SECTION_NAMES, SECTION_COUNT) == SECTION_REPLAY;
        } else if (in_header) {
            replay_header_refuse_newer(csv);
        }
    }
    csv_seek(csv, (CsvMark){0});
}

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

static void read_sections(Replay *replay, Csv *csv)
{
    bool found[SECTION_COUNT] = {0};
    if (!section_is_heading(csv_cell(csv, 0))) {
        csv_seek(csv, csv_mark(csv));
        input_rows_read(&replay->input, csv, SEVERITY_ERROR);
        found[SECTION_INPUT] = true;
    }
    while (csv_count(csv) > 0 && !csv_has_given_up(csv)) {
        int section = section_identify(csv, SECTION_NAMES, SECTION_COUNT);
        if (section < 0) {
            while (section_next(csv)) {
            }
            continue;
        }
        if (found[section]) {
            csv_error(csv, 0, "a second %s%s", SECTION_NAMES[section],
                      section == SECTION_INPUT ? "; rows of buttons came before it" : "");
        }
        found[section] = true;
        csv_expect_end(csv, 1);
        if (section == SECTION_INPUT) {
            input_rows_read(&replay->input, csv, SEVERITY_ERROR);
        } else {
            replay_header_read(replay, csv);
        }
    }
    if (!found[SECTION_INPUT]) {
        csv_report(csv, SEVERITY_ERROR, (CsvMark){0}, CSV_NO_COLUMN, "there is no [input] section");
    }
    replay->result.ticks = input_ticks(&replay->input);
}

static bool read_and_close(Replay *replay, Csv *csv)
{
    *replay = (Replay){0};
    if (csv) {
        look_for_newer_format(csv);
        csv_warn_of_swallowed_rows(csv, NULL, NULL);
    }
    if (csv && !csv_has_given_up(csv) && skip_titles(csv)) {
        read_sections(replay, csv);
    }
    bool valid = csv_close(csv);
    if (!valid) {
        replay_free(replay);
    }
    return valid;
}

bool replay_file_load(Replay *replay, const char *path, Problems *problems)
{
    return read_and_close(replay, csv_open(path, problems));
}

bool replay_file_parse(Replay *replay, const char *path, const char *bytes, size_t size,
                       Problems *problems)
{
    return read_and_close(replay, csv_open_memory(path, bytes, size, problems));
}

bool replay_file_save(const Replay *replay, const char *path, Problems *problems)
{
    CsvWriter writer = {0};
    csv_write_heading(&writer, SECTION_NAMES[SECTION_REPLAY]);
    replay_header_write(replay, &writer);
    csv_write_heading(&writer, SECTION_NAMES[SECTION_INPUT]);
    input_rows_write(&replay->input, &writer);
    bool saved = csv_writer_save(&writer, path, problems);
    csv_writer_free(&writer);
    return saved;
}
