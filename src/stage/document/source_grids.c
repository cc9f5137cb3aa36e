/* The grids of a source, and how their cells are spelled. */

#include "source.h"

#include "parts.h"
#include "read/grid.h"
#include "row.h"
#include <kodama/csv/reader.h>
#include <kodama/csv/sections.h>

#include <stdlib.h>
#include <string.h>

/* Which rows count follows grid_next, but the empty ones are wanted too. */
static Grid find_grid_rows(Source *source, SourceGrid *own, Csv *csv)
{
    CsvMark first = csv->next;
    Grid grid;
    grid_measure(&grid, csv);
    own->empty_is_air = grid.empty_is_air;
    own->spacing = grid.rows > 0 ? csv_spacing_at(csv, grid.first.offset) : (CsvSpacing){0};
    bool started = false;
    for (csv_seek(csv, first);
         grid.rows > 0 && !(started && own->rows.count >= grid.rows) && section_next_any(csv);) {
        if (csv_is_comment(csv)) {
            own->rows.count = csv_is_fence(csv) && !started ? 0 : own->rows.count;
        } else if (csv_count(csv) > 0 || grid.empty_is_air) {
            started |= csv_count(csv) > 0;
            source_note_row(source, &own->rows, csv_mark(csv));
        }
    }
    return grid;
}

static void enter_row(const Source *source, Csv *csv, int row)
{
    csv_seek(csv, (CsvMark){source->rows[row].text_at, row + 1, row + 1});
    csv_next_any(csv);
}

static void learn_habits(Source *source, int row)
{
    Scanner scanner = row_scanner(source, row);
    RawCell first = row_scan(&scanner);
    RawCell second = row_scan(&scanner);
    source->quotes_all = first.scanned.quoted && second.scanned.quoted;
    source->spaces_cells = second.length > 1 && second.start[0] == ' ';
}

static void learn_codes(Source *source, Loader *loader)
{
    Design *design = &source->design;
    for (Meaning meaning = 0; meaning != NO_MEANING; meaning = meaning_next(meaning)) {
        const char *code = meaning_code(meaning);
        bool is_free = code && codes_find(loader, code) == meaning;
        source->plain_codes[meaning] =
            design_intern(design, is_free ? code : meaning_name(meaning));
    }
    Csv *csv = loader->csv;
    for (bool present = outline_enter(loader, SECTION_LEGEND); present && section_next(csv);) {
        uint32_t id = 0;
        const char *code = csv_cell(csv, 0);
        Meaning meaning =
            tile_id_read(code, &id) ? codes_find_id(loader, id) : codes_find(loader, code);
        if (meaning != NO_MEANING) {
            source->plain_codes[meaning] = design_intern(design, code);
        }
    }
}

/* The loader has read the cells; this finds those that it could not, and how the rest are spelled.
 */
static void read_tile_row(Source *source, Loader *loader, int32_t y, bool *has_letters)
{
    Design *design = &source->design;
    int32_t columns = design_area(design).columns;
    for (int32_t x = 0; x < int_min(csv_count(loader->csv), columns); x++) {
        const char *text = csv_cell(loader->csv, x);
        Meaning meaning = source->meanings[y * columns + x];
        bool unsure =
            meaning == TILE_AIR && strcmp(text, design_text(design, source->codes[0])) != 0;
        if (text[0] && unsure && !codes_is_cell(loader, text)) {
            source->meanings[y * columns + x] = CELL_UNREAD;
            design->cells[PLANE_TILES][y * columns + x] = CELL_UNREAD;
        } else if (text[0] && !source->codes[meaning]) {
            source->codes[meaning] = design_intern(design, text);
            *has_letters |= codes_find(loader, text) != NO_MEANING;
        }
    }
}

static void read_tiles(Source *source, Loader *loader)
{
    Design *design = &source->design;
    const Stage *stage = &loader->file->stage;
    SourceGrid *own = &source->grids[PLANE_TILES];
    int32_t count = stage->columns * stage->rows;
    source->meanings = calloc((size_t)count, sizeof *source->meanings);
    if (!source->meanings ||
        !design_reshape(design, PLANE_TILES, (Area){0, 0, stage->columns, stage->rows})) {
        design->failed = true;
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        source->meanings[i] = design->cells[PLANE_TILES][i] = stage->tiles[i];
    }
    for (int i = 0; i < loader->first_listed; i++) {
        const Placement *placement = &loader->members[i].placement;
        source->meanings[placement->cell.y * stage->columns + placement->cell.x] =
            TILE_COUNT + (int32_t)placement->kind;
    }
    own->rows = source_rows_under(loader->sections[SECTION_TILES].heading);
    if (outline_enter(loader, SECTION_TILES)) {
        find_grid_rows(source, own, loader->csv);
    }
    bool has_letters = false;
    for (int32_t y = 0; y < own->rows.count; y++) {
        enter_row(source, loader->csv, own->rows.rows[y]);
        read_tile_row(source, loader, y, &has_letters);
    }
    if (own->rows.count > 0 && !own->spacing.pitch) {
        learn_habits(source, own->rows.rows[own->rows.count - 1]);
    }
    source->has_only_ids = !has_letters;
    learn_codes(source, loader);
    for (Meaning meaning = 0; meaning < MEANING_COUNT; meaning++) {
        TextId *code = &source->codes[meaning];
        *code = *code ? *code : source->plain_codes[meaning];
    }
    own->air = source->codes[TILE_AIR];
}

static bool is_empty(const char *text)
{
    return word_equals(text, tile_code(TILE_AIR)) || word_equals(text, tile_name(TILE_AIR)) ||
           word_equals(text, "-1");
}

static void read_layer_cells(Source *source, Csv *csv, int plane)
{
    Design *design = &source->design;
    SourceGrid *own = &source->grids[plane];
    Grid grid = find_grid_rows(source, own, csv);
    if (csv_has_given_up(csv) ||
        !design_reshape(design, plane, (Area){0, 0, grid.columns, grid.rows})) {
        return;
    }
    for (int32_t y = 0; y < own->rows.count; y++) {
        enter_row(source, csv, own->rows.rows[y]);
        for (int32_t x = 0; x < csv_count(csv); x++) {
            const char *text = csv_cell(csv, x);
            char word[WORD_SIZE];
            if (!text[0] || strcmp(text, design_text(design, own->air)) == 0) {
                continue;
            }
            if (is_empty(text)) {
                own->air = own->air ? own->air : design_intern(design, text);
            } else {
                design->cells[plane][y * grid.columns + x] =
                    design_intern(design, word_fold(text, word) ? word : text);
            }
        }
    }
}

static int32_t in_thousandths(double parallax)
{
    return (int32_t)(parallax * PARALLAX_ONE * 2 + 1) / 2;
}

static void read_layer(Source *source, Loader *loader, int index)
{
    Design *design = &source->design;
    const StageLayer *layer = &loader->file->layers[index];
    SourceGrid *own = &source->grids[PLANE_FIRST_LAYER + index];
    own->rows = source_rows_under(loader->layer_headings[index]);
    Row heading = row_of(source, own->rows.heading);
    design->head.layers[design->head.layer_count++] = (DesignLayer){
        .number = index + 1,
        .type = (int32_t)layer->type,
        .name = design_intern(design, row_pair_value(&heading, "name")),
        .image = layer->image ? design_intern(design, layer->image) : 0,
        .z = layer->z,
        .parallax_x = in_thousandths(layer->parallax_x),
        .parallax_y = in_thousandths(layer->parallax_y),
        .repeat_x = layer->repeat_x,
        .repeat_y = layer->repeat_y,
        .tile_width = layer->tile_width,
        .tile_height = layer->tile_height,
        .margin = layer->margin,
        .spacing = layer->spacing,
    };
    design->failed |= heading.failed;
    row_free(&heading);
    enter_row(source, loader->csv, own->rows.heading);
    read_layer_cells(source, loader->csv, PLANE_FIRST_LAYER + index);
}

void source_read_grids(Source *source, Loader *loader)
{
    read_tiles(source, loader);
    for (int i = 0; i < loader->file->layer_count && !source->design.failed; i++) {
        read_layer(source, loader, i);
    }
}
