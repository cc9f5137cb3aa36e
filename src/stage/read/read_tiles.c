/* The [tiles] section. */

#include "inspect_grid.h"

#include <kodama/csv/sections.h>
#include <kodama/csv/utf8.h>
#include <kodama/stage/stage_file.h>

#include <inttypes.h>
#include <string.h>

static const char *advise_on_code(Suggestion *suggestion)
{
    const char *text = suggestion->typed;
    char key[WORD_SIZE];
    double number = 0;
    if (word_equals(text, "#")) {
        return "; did you mean \"X\"?";
    }
    if (text[0] == '#' && text[1] != '#' && !strchr(text, ' ') && strpbrk(text, "?!")) {
        return "; the spreadsheet took what was typed here for a formula";
    }
    if (section_is_heading(text)) {
        return "; a section's heading belongs in column A";
    }
    if (word_number(text, &number)) {
        return "; a tile id is a whole number of up to 32 bits, written out in digits";
    }
    if (word_split(text, key) && key[0]) {
        return "; options belong in [characters]";
    }
    if (suggest_meaning(suggestion, 0)[0]) {
        return suggestion->text;
    }
    const char *rest = text;
    uint32_t first = utf8_next(&rest);
    if (!*rest && first >= 0x80) {
        /* It may look just like a Latin letter. */
        snprintf(suggestion->text, sizeof suggestion->text,
                 " (U+%04" PRIX32 "); type a plain code, or give this one a row in [legend]",
                 first);
        return suggestion->text;
    }
    return *rest ? "" : "; a row in [legend] can give it a meaning";
}

static void report_unknown_code(StageReader *reader, int column)
{
    const char *text = csv_cell(reader->csv, column);
    const char *remark = stage_reader_count_unknown(reader, text);
    if (remark) {
        Suggestion suggestion = {.typed = text};
        csv_error(reader->csv, column, "unknown code \"%s\"%s%s", text, advise_on_code(&suggestion),
                  remark);
    }
}

static Meaning meaning_of_id(const StageReader *reader, const GridFacts *facts, uint32_t id)
{
    Meaning meaning = legend_find_id(&reader->legend, id);
    if (meaning != NO_MEANING) {
        return meaning;
    }
    bool air = id == TILE_ID_NONE || (facts->zero_is_air && (id & LAYER_INDEX_MASK) == 0);
    return air ? TILE_AIR : TILE_SOLID;
}

/* For a filled cell. NO_MEANING, with an error, if it cannot be read. */
static Meaning read_code(StageReader *reader, const GridFacts *facts, int column)
{
    const char *text = csv_cell(reader->csv, column);
    Meaning meaning = legend_find(&reader->legend, text);
    bool is_id = meaning == NO_MEANING;
    uint32_t id = 0;
    if (is_id && !tile_id_read(text, &id)) {
        report_unknown_code(reader, column);
        return NO_MEANING;
    }
    meaning = is_id ? meaning_of_id(reader, facts, id) : meaning;
    FileLayout *layout = &reader->layout;
    if (!layout->codes[meaning]) {
        layout->codes[meaning] = design_intern(&reader->design, text);
        layout->has_only_ids &= is_id;
    }
    return meaning;
}

static void read_row(StageReader *reader, const GridFacts *facts, const Grid *grid)
{
    Csv *csv = reader->csv;
    bool is_ruler = facts->ruler_row && csv_mark(csv).offset == grid->first.offset;
    for (int x = 0; x < csv_count(csv) && !csv_has_given_up(csv); x++) {
        if (!csv_cell(csv, x)[0]) {
            continue;
        }
        bool is_on_ruler = is_ruler || (facts->ruler_column && x == 0);
        Meaning meaning = is_on_ruler ? NO_MEANING : read_code(reader, facts, x);
        Kind kind = meaning_kind(meaning);
        DesignPlacement *placement =
            kind == KIND_NONE ? NULL : stage_reader_add_placement(reader, kind, x);
        if (placement) {
            placement->cell = (Cell){x, grid->y};
        }
        reader->design.cells[PLANE_TILES][grid->y * grid->columns + x] =
            meaning == NO_MEANING ? CELL_UNREAD : (int32_t)meaning_tile(meaning);
    }
}

static bool has_a_usable_shape(StageReader *reader, const Grid *grid)
{
    if (grid->columns == 0) {
        csv_report(reader->csv, SEVERITY_ERROR, reader->sections[SECTION_TILES].heading, 0,
                   "[tiles] has no rows with cells; write them with a separator (comma, semicolon "
                   "or tab) between codes, as in .,P,.,G");
    } else if (grid->columns == 1) {
        csv_report(reader->csv, SEVERITY_ERROR, grid->first, 0,
                   "the grid has only one column; give each code a cell of its own, with a "
                   "separator (comma, semicolon or tab) between them, as in .,P,.,G");
    }
    return grid->columns > 1;
}

void read_tiles(StageReader *reader)
{
    reader->layout.has_only_ids = true;
    if (!enter_section(reader, SECTION_TILES)) {
        inspect_comments(reader);
        return;
    }
    Grid grid;
    if (!grid_measure(&grid, reader->csv)) {
        return;
    }
    GridFacts facts = inspect_grid(reader, &grid);
    if (!has_a_usable_shape(reader, &grid)) {
        return;
    }
    design_reshape(&reader->design, PLANE_TILES, (Area){0, 0, grid.columns, grid.rows});
    GridLayout *layout = &reader->layout.grids[PLANE_TILES];
    layout->rows = section_rows_under(reader->sections[SECTION_TILES].heading);
    enter_section(reader, SECTION_TILES);
    while (grid_next(&grid, reader->csv, layout)) {
        read_row(reader, &facts, &grid);
    }
}
