#include <kodama/stage/input_rows.h>

#include <kodama/csv/sections.h>

typedef struct {
    Csv *csv;
    Severity severity;
    bool valid;
    const char *button_names[BUTTON_COUNT];
    int ticks_column;
    bool is_notes[CSV_MAX_COLUMNS];
} InputReader;

#define FAULT(reader, column, ...) \
    ((reader)->valid = false,      \
     csv_report((reader)->csv, (reader)->severity, csv_mark((reader)->csv), column, __VA_ARGS__))

static int find_column(const Csv *csv, const char *name)
{
    for (int column = 0; column < csv_count(csv); column++) {
        if (word_equals(csv_cell(csv, column), name)) {
            return column;
        }
    }
    return CSV_NO_COLUMN;
}

/* Any other named column is for notes. */
static bool read_header(InputReader *reader)
{
    const Csv *csv = reader->csv;
    int ticks_column = find_column(csv, "ticks");
    if (ticks_column == CSV_NO_COLUMN) {
        return false;
    }
    if (find_column(csv, "buttons") == CSV_NO_COLUMN) {
        FAULT(reader, CSV_NO_COLUMN, "the header row has no column \"buttons\"");
    }
    reader->ticks_column = ticks_column;
    for (int column = 0; column < csv_count(csv); column++) {
        const char *name = csv_cell(csv, column);
        reader->is_notes[column] = name[0] && !word_equals(name, "buttons");
    }
    return true;
}

static Buttons read_buttons(InputReader *reader, int column)
{
    Buttons held = 0;
    const char *list = csv_cell(reader->csv, column);
    char word[WORD_SIZE];
    while (!csv_has_given_up(reader->csv) && word_next(&list, word)) {
        int button = word_find(word, reader->button_names, BUTTON_COUNT);
        if (button >= 0) {
            held |= (Buttons)(1 << button);
        } else {
            Suggestion suggestion = {.typed = word};
            FAULT(reader, column, "unknown button \"%s\"%s", word,
                  suggestion_among(&suggestion, reader->button_names, BUTTON_COUNT));
        }
    }
    return held;
}

/* `left` under the header's `notes` was meant to be held, but `went left` was not. */
static void check_note(InputReader *reader, int column)
{
    const char *note = csv_cell(reader->csv, column);
    if (word_find(note, reader->button_names, BUTTON_COUNT) >= 0) {
        csv_warn(reader->csv, column, "\"%s\" is in a column of notes, so it is not held", note);
    }
}

static void read_row(InputReader *reader, Input *input)
{
    Buttons held = 0;
    for (int column = 0; column < csv_count(reader->csv); column++) {
        if (reader->is_notes[column]) {
            check_note(reader, column);
        } else if (column != reader->ticks_column) {
            held |= read_buttons(reader, column);
        }
    }
    const char *text = csv_cell(reader->csv, reader->ticks_column);
    int64_t ticks = 0;
    if (!word_integer(text, &ticks) || ticks < 0) {
        FAULT(reader, reader->ticks_column,
              "\"%s\" is not a number of ticks; write a row as in 30,right jump", text);
    } else if (ticks > INPUT_MAX_TICKS - input_ticks(input)) {
        FAULT(reader, reader->ticks_column, "the input is past the limit of %d ticks",
              INPUT_MAX_TICKS);
    } else {
        input_append(input, held, (int32_t)ticks);
    }
}

bool input_rows_read(Input *input, Csv *csv, Severity severity)
{
    InputReader reader = {.csv = csv, .severity = severity, .valid = true};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        reader.button_names[i] = button_name(i);
    }
    bool more = section_next(csv);
    if (more && read_header(&reader)) {
        more = section_next(csv);
    }
    /* One warning is enough to say that the rows are of no use. */
    for (; more && (reader.valid || severity == SEVERITY_ERROR); more = section_next(csv)) {
        read_row(&reader, input);
    }
    return reader.valid;
}

void input_rows_write(const Input *input, CsvWriter *writer)
{
    csv_write_text(writer, "ticks");
    csv_write_text(writer, "buttons");
    csv_write_end_row(writer);
    for (int i = 0; i < input->count; i++) {
        csv_write_int(writer, input->spans[i].end_tick - (i ? input->spans[i - 1].end_tick : 0));
        csv_write_names(writer, input->spans[i].held, button_name, BUTTON_COUNT);
        csv_write_end_row(writer);
    }
}
