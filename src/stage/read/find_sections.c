/* Which rows of the file are which section. */

#include "stage_reader.h"
#include "typed_grid.h"

#include <kodama/csv/sections.h>
#include <kodama/csv/utf8.h>

#include <string.h>

enum {
    BARE_LIST_MAX_COLUMNS = 5,
    MIN_TYPED_ROW = 3, /* codes in one cell, before it is taken for a row of the grid */
};

static const char *const SECTION_NAMES[SECTION_COUNT] = {
    "[stage]", "[tiles]", "[legend]", "[characters]", "[proof]", "[layer]",
};

bool is_stage_word(const void *reader, const char *text)
{
    return legend_find(&((const StageReader *)reader)->legend, text) != NO_MEANING ||
           section_is_heading(text) || is_settings_key(text);
}

static void note_layer(StageReader *reader)
{
    if (reader->layer_count == STAGE_MAX_LAYERS) {
        csv_error(reader->csv, 0, "this layer is past the limit of %d layers", STAGE_MAX_LAYERS);
        csv_give_up(reader->csv);
    } else {
        reader->layer_headings[reader->layer_count++] = csv_mark(reader->csv);
    }
}

static void note_section(StageReader *reader, SectionType type)
{
    Section *section = &reader->sections[type];
    if (section->present) {
        csv_error(reader->csv, 0, "a second %s; the first is at %s", SECTION_NAMES[type],
                  csv_cell_name(section->heading, 0).text);
    } else {
        *section = (Section){.present = true, .heading = csv_mark(reader->csv)};
        csv_expect_end(reader->csv, 1);
    }
}

/* Returns the first heading, or all zero. */
static CsvMark look_for_newer_format(Csv *csv)
{
    CsvMark first = {0};
    bool in_settings = false;
    while (csv_next(csv)) {
        if (section_is_heading(csv_cell(csv, 0))) {
            first = first.line > 0 ? first : csv_mark(csv);
            in_settings =
                section_find(csv_cell(csv, 0), SECTION_NAMES, SECTION_COUNT) == SECTION_STAGE;
        } else if (in_settings) {
            refuse_newer_format(csv);
        }
    }
    return first;
}

void find_headed_sections(StageReader *reader)
{
    CsvMark first = look_for_newer_format(reader->csv);
    reader->has_headings = first.line > 0;
    csv_seek(reader->csv, first);
    while (reader->has_headings && csv_next(reader->csv)) {
        if (section_is_heading(csv_cell(reader->csv, 0))) {
            int type = section_identify(reader->csv, SECTION_NAMES, SECTION_COUNT);
            if (type == SECTION_LAYER) {
                note_layer(reader);
            } else if (type >= 0) {
                note_section(reader, (SectionType)type);
            }
        }
    }
}

static void enter(Csv *csv, const Section *section)
{
    CsvMark before = section->title.line > 0 ? section->title : section->heading;
    csv_seek(csv, before);
    if (before.line > 0) {
        csv_next_any(csv);
    }
}

bool enter_section(StageReader *reader, SectionType type)
{
    enter(reader->csv, &reader->sections[type]);
    return reader->sections[type].present && !csv_has_given_up(reader->csv);
}

bool looks_like_typed_row(const StageReader *reader, const char *text)
{
    int codes = 0;
    int plain = 0; /* air and ground: most of any real row, and little of any real word */
    for (int read = 0; *text && read < STAGE_MAX_SIDE; read++) {
        char one[UTF8_MAX_BYTES + 1] = {0};
        utf8_put(utf8_next(&text), one);
        if (strchr(" ,;|:-#", one[0])) {
            continue;
        }
        Meaning meaning = legend_find(&reader->original_legend, one);
        /* Brackets are the slopes' codes, but in release 0.1.0 they made a row a title. */
        if (!legend_is_cell(&reader->original_legend, one) || strchr("()", one[0])) {
            return false;
        }
        codes++;
        plain += meaning == TILE_AIR || meaning == TILE_SOLID;
    }
    return codes >= MIN_TYPED_ROW && plain * 2 >= codes;
}

static bool is_title(const StageReader *reader)
{
    const char *text = csv_cell(reader->csv, 0);
    return csv_count(reader->csv) == 1 && !legend_is_cell(&reader->original_legend, text) &&
           !looks_like_typed_row(reader, text);
}

/* Notes the section's leading titles, and says whether any row follows them. */
static bool skip_titles(StageReader *reader, Section *section)
{
    enter(reader->csv, section);
    while (section_next(reader->csv)) {
        if (!is_title(reader)) {
            return true;
        }
        section->title = csv_mark(reader->csv);
    }
    return false;
}

static void warn_of_title(StageReader *reader, const Section *section)
{
    if (section->title.line > 0) {
        csv_report(reader->csv, SEVERITY_WARNING, section->title, 0,
                   "this row was taken for a title, and is not part of the stage; start it with # "
                   "to say so");
    }
}

/* The reader is on the first row. */
static bool is_bare_list(Csv *csv)
{
    if (list_is_header(csv)) {
        return true;
    }
    int filled = 0;
    int numbers = 0;
    do {
        char key[WORD_SIZE];
        if (csv_count(csv) > BARE_LIST_MAX_COLUMNS &&
            !word_split(csv_cell(csv, csv_count(csv) - 1), key)) {
            return false;
        }
        for (int column = 1; column <= 2; column++) {
            double number = 0;
            filled += csv_cell(csv, column)[0] != '\0';
            numbers += word_number(csv_cell(csv, column), &number);
        }
    } while (filled <= 2 * MAX_CHARACTERS && csv_next(csv));
    return numbers * 2 > filled;
}

static bool detect_typed_grid(StageReader *reader, Section *section)
{
    enter(reader->csv, &(Section){.heading = section->heading});
    reader->is_typed_grid = typed_grid_detect(reader, &section->title);
    return reader->is_typed_grid;
}

/* Rows above the first heading are titles, the grid, or in a file with no heading a bare list. */
void find_grid_or_bare_list(StageReader *reader)
{
    Section *tiles = &reader->sections[SECTION_TILES];
    if (tiles->present && (detect_typed_grid(reader, tiles) || skip_titles(reader, tiles))) {
        warn_of_title(reader, tiles);
    }
    Section loose = {.present = true};
    bool has_rows = skip_titles(reader, &loose);
    CsvMark first_row = csv_mark(reader->csv);
    if (!tiles->present && detect_typed_grid(reader, &loose)) {
        *tiles = loose;
        if (!reader->has_headings) {
            warn_of_title(reader, tiles);
        }
        return;
    }
    if (!has_rows) {
        /* With nothing else in the file, these were meant as its grid. */
        if (!reader->has_headings && loose.title.line > 0) {
            *tiles = (Section){.present = true};
        }
        return;
    }
    csv_seek(reader->csv, first_row);
    csv_next(reader->csv);
    if (tiles->present) {
        csv_error(reader->csv, 0,
                  "rows above the first section are tiles, and there is a second [tiles] at %s; "
                  "if this row is a note, start it with #",
                  csv_cell_name(tiles->heading, 0).text);
        return;
    }
    if (!reader->has_headings) {
        reader->is_bare_list = is_bare_list(reader->csv);
        warn_of_title(reader, &loose);
    }
    reader->sections[reader->is_bare_list ? SECTION_CHARACTERS : SECTION_TILES] = loose;
}
