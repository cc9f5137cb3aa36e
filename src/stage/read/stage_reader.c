/* The order of the reader's steps, and what they share. */

#include "stage_reader.h"

#include <kodama/csv/sections.h>
#include <kodama/stage/input_rows.h>

#include <stdlib.h>

enum {
    MAX_REPORTS_OF_A_WORD = 20, /* so that a wall of one wrong code hides no other fault */
    /* The stage of a file that only lists characters. */
    FLAT_COLUMNS = 134,
    FLAT_ROWS = 10,
};

void stage_reader_start(StageReader *reader, Texts *texts)
{
    reader->design = design_start(texts);
    reader->layout = file_layout_make(&reader->design);
    reader->legend = legend_make();
    reader->original_legend = legend_make_original();
    if (reader->for_editing) {
        csv_never_give_up_on_problems(reader->csv);
    }
}

void stage_reader_free(StageReader *reader)
{
    theme_file_free(&reader->theme);
    design_free(&reader->design);
    file_layout_free(&reader->layout);
    legend_free(&reader->legend);
    legend_free(&reader->original_legend);
    word_map_free(&reader->unknown_words);
    word_map_free(&reader->ids);
    free(reader->placement_cells);
}

const char *stage_reader_count_unknown(StageReader *reader, const char *text)
{
    if (reader->for_editing) {
        return NULL;
    }
    int *count = word_map_find(&reader->unknown_words, text);
    if (!count) {
        /* One that is too long to count is reported every time, until the reader gives up. */
        word_map_put(&reader->unknown_words, text, 1);
        return "";
    }
    if (++*count < MAX_REPORTS_OF_A_WORD) {
        return "";
    }
    return *count == MAX_REPORTS_OF_A_WORD ? " (later cells with it are not listed)" : NULL;
}

static bool may_be_placed(StageReader *reader, Kind kind, int column)
{
    if (kind == KIND_PLAYER && reader->player) {
        const PlacementCells *first = &reader->placement_cells[reader->player];
        csv_error(reader->csv, column, "a second player; the first is at %s",
                  csv_cell_name(first->mark, first->column).text);
        return false;
    }
    if (kind != KIND_NONE && kind_info(kind)->roles & ROLE_SPAWNED_ONLY) {
        csv_error(reader->csv, column, "a %s is only made during play, and cannot be placed",
                  kind_name(kind));
        return false;
    }
    return kind != KIND_NONE;
}

DesignPlacement *stage_reader_add_placement(StageReader *reader, Kind kind, int column)
{
    bool valid = may_be_placed(reader, kind, column);
    int count = reader->design.head.placement_count;
    bool is_player = valid && kind == KIND_PLAYER;
    if (count - (reader->player || is_player) >= STAGE_MAX_PLACED) {
        csv_error(reader->csv, column,
                  "this character is past the limit of 4,000 that a stage may place besides the "
                  "hero");
        csv_give_up(reader->csv);
        return NULL;
    }
    DesignPlacement *placement = design_add_placement(&reader->design, kind, (Cell){0, 0});
    reader->player = is_player ? placement->key : reader->player;
    reader->placement_cells =
        array_reserve(reader->placement_cells, &reader->placement_cells_capacity,
                      placement->key + 1, sizeof *reader->placement_cells);
    *cells_of(reader, placement) = (PlacementCells){.mark = csv_mark(reader->csv),
                                                    .column = column,
                                                    .parent_column = CSV_NO_COLUMN,
                                                    .is_refused = !valid};
    return placement;
}

static void make_flat_stage(Design *design)
{
    int32_t last = FLAT_COLUMNS - 1;
    for (int i = 0; i < design->head.placement_count; i++) {
        const DesignPlacement *placement = &design->placements[i];
        last = int_max(last, placement->cell.x);
        for (int option = option_count((Kind)placement->kind) - 1; option >= 0; option--) {
            if (option_spec((Kind)placement->kind, option).type == VALUE_COLUMN) {
                last = int_max(last, placement->options[option]);
            }
        }
    }
    int32_t columns = int_min(last, STAGE_MAX_SIDE - 1) + 1;
    design_reshape(design, PLANE_TILES, (Area){0, 0, columns, FLAT_ROWS});
    for (int32_t x = 0; x < columns; x++) {
        design_set_cell(design, PLANE_TILES, (Cell){x, FLAT_ROWS - 1}, TILE_SOLID);
    }
}

/* A row with no kind or no place stays in the file as it is, but is no part of the design. */
static void drop_unread_placements(StageReader *reader)
{
    Design *design = &reader->design;
    int kept = 0;
    for (int i = 0; i < design->head.placement_count; i++) {
        const DesignPlacement *placement = &design->placements[i];
        if (placement->kind != KIND_NONE && !cells_of(reader, placement)->has_no_place) {
            design->placements[kept++] = *placement;
        }
    }
    design->head.placement_count = kept;
    for (int i = 0; i < kept; i++) {
        DesignPlacement *placement = &design->placements[i];
        if (placement->parent && !design_placement(design, placement->parent)) {
            placement->parent = PARENT_LOST;
        }
    }
}

void read_what_is_played(StageReader *reader)
{
    csv_expect_words(reader->csv, is_stage_word, reader);
    find_headed_sections(reader);
    read_settings(reader);
    read_theme(reader);
    read_legend(reader);
    csv_warn_of_swallowed_rows(reader->csv, is_stage_word, reader);
    find_grid_or_bare_list(reader);
    read_tiles(reader);
    read_characters(reader);
    read_parents(reader);
    read_links(reader);
    if (!reader->sections[SECTION_TILES].present && reader->design.head.placement_count > 0) {
        make_flat_stage(&reader->design);
    }
    drop_unread_placements(reader);
}

static void read_proof(StageReader *reader)
{
    Input proof = {0};
    if (enter_section(reader, SECTION_PROOF) &&
        input_rows_read(&proof, reader->csv, SEVERITY_WARNING)) {
        design_set_proof(&reader->design, &proof);
    }
    input_free(&proof);
    /* Rows that could not be read are also ones for a new proof to replace. */
    reader->layout.proof = section_rows_under(reader->sections[SECTION_PROOF].heading);
    bool is_wanted = reader->for_editing && enter_section(reader, SECTION_PROOF);
    while (is_wanted && section_next(reader->csv)) {
        section_rows_add(&reader->layout.proof, csv_mark(reader->csv));
    }
}

void read_layers_and_proof(StageReader *reader)
{
    read_layers(reader);
    read_proof(reader);
}
