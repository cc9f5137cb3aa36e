/* Which rows of the file are which section. */

#include "codes.h"
#include "typed_grid.h"
#include <kodama/csv/sections.h>

#include <kodama/csv/utf8.h>

#include <string.h>

enum {
    BARE_LIST_MAX_COLUMNS = 5,
    MIN_RUN_TOGETHER = 3, /* codes in one cell, before it is taken for a row of the grid */
};

static const char *const SECTION_NAMES[SECTION_COUNT] = {
    "[stage]", "[tiles]", "[legend]", "[characters]", "[proof]", "[layer]",
};

bool outline_knows_word(const void *loader, const char *text)
{
    return codes_find(loader, text) != NO_MEANING || section_is_heading(text) ||
           settings_has_key(text);
}

static void note_layer(Loader *loader)
{
    if (loader->layer_count == STAGE_MAX_LAYERS) {
        csv_error(loader->csv, 0, "this layer is past the limit of %d layers", STAGE_MAX_LAYERS);
        csv_give_up(loader->csv);
    } else {
        loader->layer_headings[loader->layer_count++] = csv_mark(loader->csv);
    }
}

static void note_section(Loader *loader, SectionType type)
{
    Section *section = &loader->sections[type];
    if (section->present) {
        csv_error(loader->csv, 0, "a second %s; the first is at %s", SECTION_NAMES[type],
                  csv_cell_name(section->heading, 0).text);
    } else {
        *section = (Section){.present = true, .heading = csv_mark(loader->csv)};
        csv_expect_end(loader->csv, 1);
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
            settings_refuse_newer_format(csv);
        }
    }
    return first;
}

void outline_find_sections(Loader *loader)
{
    CsvMark first = look_for_newer_format(loader->csv);
    loader->has_headings = first.line > 0;
    csv_seek(loader->csv, first);
    while (loader->has_headings && csv_next(loader->csv)) {
        if (section_is_heading(csv_cell(loader->csv, 0))) {
            int type = section_identify(loader->csv, SECTION_NAMES, SECTION_COUNT);
            if (type == SECTION_LAYER) {
                note_layer(loader);
            } else if (type >= 0) {
                note_section(loader, (SectionType)type);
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

bool outline_enter(Loader *loader, SectionType type)
{
    enter(loader->csv, &loader->sections[type]);
    return loader->sections[type].present && !csv_has_given_up(loader->csv);
}

bool outline_is_run_together(const Loader *loader, const char *text)
{
    int codes = 0;
    int plain = 0; /* air and ground: most of any real row, and little of any real word */
    for (int read = 0; *text && read < STAGE_MAX_SIDE; read++) {
        char one[UTF8_MAX_BYTES + 1] = {0};
        utf8_encode(utf8_next(&text), one);
        if (strchr(" ,;|:-#", one[0])) {
            continue;
        }
        Meaning meaning = codes_find(loader, one);
        if (!codes_is_cell(loader, one)) {
            return false;
        }
        codes++;
        plain += meaning == TILE_AIR || meaning == TILE_SOLID;
    }
    return codes >= MIN_RUN_TOGETHER && plain * 2 >= codes;
}

static bool is_title(const Loader *loader)
{
    const char *text = csv_cell(loader->csv, 0);
    return csv_count(loader->csv) == 1 && !codes_is_cell(loader, text) &&
           !outline_is_run_together(loader, text);
}

/* Notes the section's leading titles, and says whether any row follows them. */
static bool skip_titles(Loader *loader, Section *section)
{
    enter(loader->csv, section);
    while (section_next(loader->csv)) {
        if (!is_title(loader)) {
            return true;
        }
        section->title = csv_mark(loader->csv);
    }
    return false;
}

static void warn_of_title(Loader *loader, const Section *section)
{
    if (section->title.line > 0) {
        csv_report(loader->csv, SEVERITY_WARNING, section->title, 0,
                   "this row was taken for a title, and is not part of the stage; start it with # "
                   "to say so");
    }
}

/* The reader is on the first row. */
static bool is_bare_list(Csv *csv)
{
    if (characters_is_header(csv)) {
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

static bool detect_typed_grid(Loader *loader, Section *section)
{
    enter(loader->csv, &(Section){.heading = section->heading});
    loader->typed_grid = typed_grid_detect(loader, &section->title);
    return loader->typed_grid;
}

void outline_place_loose_rows(Loader *loader)
{
    Section *tiles = &loader->sections[SECTION_TILES];
    if (tiles->present && (detect_typed_grid(loader, tiles) || skip_titles(loader, tiles))) {
        warn_of_title(loader, tiles);
    }
    Section loose = {.present = true};
    bool has_rows = skip_titles(loader, &loose);
    CsvMark first_row = csv_mark(loader->csv);
    if (!tiles->present && detect_typed_grid(loader, &loose)) {
        *tiles = loose;
        if (!loader->has_headings) {
            warn_of_title(loader, tiles);
        }
        return;
    }
    if (!has_rows) {
        /* With nothing else in the file, these were meant as its grid. */
        if (!loader->has_headings && loose.title.line > 0) {
            *tiles = (Section){.present = true};
        }
        return;
    }
    csv_seek(loader->csv, first_row);
    csv_next(loader->csv);
    if (tiles->present) {
        csv_error(loader->csv, 0,
                  "rows above the first section are tiles, and there is a second [tiles] at %s; "
                  "if this row is a note, start it with #",
                  csv_cell_name(tiles->heading, 0).text);
        return;
    }
    if (!loader->has_headings) {
        loader->bare_list = is_bare_list(loader->csv);
        warn_of_title(loader, &loose);
    }
    loader->sections[loader->bare_list ? SECTION_CHARACTERS : SECTION_TILES] = loose;
}
