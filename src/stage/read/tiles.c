/* The [tiles] section. */

#include "codes.h"
#include "survey.h"

static Meaning read_cell(Loader *loader, const Survey *survey, int column)
{
    const char *text = csv_cell(loader->csv, column);
    Meaning meaning = text[0] ? codes_find(loader, text) : TILE_AIR;
    uint32_t id = 0;
    if (meaning != NO_MEANING) {
        return meaning;
    }
    if (!tile_id_read(text, &id)) {
        codes_report_unknown(loader, column);
        return TILE_AIR;
    }
    meaning = codes_find_id(loader, id);
    if (meaning != NO_MEANING) {
        return meaning;
    }
    bool air = id == TILE_ID_NONE || (survey->zero_is_air && (id & LAYER_INDEX_MASK) == 0);
    return air ? TILE_AIR : TILE_SOLID;
}

static void read_row(Loader *loader, const Survey *survey, int y)
{
    Csv *csv = loader->csv;
    for (int x = survey->ruler_column; x < csv_count(csv) && !csv_has_given_up(csv); x++) {
        Meaning meaning = read_cell(loader, survey, x);
        Kind kind = meaning_kind(meaning);
        Member *member = kind == KIND_NONE ? NULL : cast_add(loader, kind, x);
        if (member) {
            member->placement.cell = (Cell){x, y};
        }
        stage_set_tile(&loader->file->stage, (Cell){x, y}, meaning_tile(meaning));
    }
}

static bool has_a_usable_shape(Loader *loader, const Grid *grid)
{
    if (grid->columns == 0) {
        csv_report(loader->csv, SEVERITY_ERROR, loader->sections[SECTION_TILES].heading, 0,
                   "[tiles] has no rows with cells; write them with a separator (comma, semicolon "
                   "or tab) between codes, as in .,P,.,G");
    } else if (grid->columns == 1) {
        csv_report(loader->csv, SEVERITY_ERROR, grid->first, 0,
                   "the grid has only one column; give each code a cell of its own, with a "
                   "separator (comma, semicolon or tab) between them, as in .,P,.,G");
    }
    return grid->columns > 1;
}

void tiles_read(Loader *loader)
{
    if (!outline_enter(loader, SECTION_TILES)) {
        survey_comments(loader);
        return;
    }
    Grid grid;
    if (!grid_measure(&grid, loader->csv)) {
        return;
    }
    Survey survey = survey_tiles(loader, &grid);
    if (!has_a_usable_shape(loader, &grid)) {
        return;
    }
    if (!stage_init(&loader->file->stage, grid.columns, grid.rows)) {
        csv_out_of_memory(loader->csv);
        return;
    }
    outline_enter(loader, SECTION_TILES);
    while (grid_next(&grid, loader->csv)) {
        if (!survey.ruler_row || csv_mark(loader->csv).offset != grid.first.offset) {
            read_row(loader, &survey, grid.y);
        }
    }
}
