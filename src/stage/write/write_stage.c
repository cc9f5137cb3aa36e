/* The order of the writer's steps, what they share, and the tiles and the proof. */

#include "stage_writer.h"

#include <kodama/csv/utf8.h>
#include <kodama/stage/input_rows.h>

#include <stdlib.h>
#include <string.h>

int stage_writer_tag(StageWriter *writer, Location location)
{
    writer->locations = array_reserve(writer->locations, &writer->location_capacity,
                                      writer->location_count + 1, sizeof location);
    writer->locations[writer->location_count] = location;
    return writer->location_count++;
}

void stage_writer_add_words(StageWriter *writer, CsvGap gap, const char *const *words, int count)
{
    CsvRow *row = csv_row_read(writer->original, CSV_NO_ROW);
    for (int i = 0; i < count; i++) {
        csv_row_set(row, i, words[i], CSV_TEXT);
    }
    csv_edit_insert(writer->edit, gap, row, 0);
}

CsvGap stage_writer_end(StageWriter *writer)
{
    writer->adds_section = true;
    return (CsvGap){csv_original_end(writer->original), RANK_NEW_SECTION};
}

CsvGap stage_writer_open(StageWriter *writer, const SectionRows *section, const char *heading)
{
    if (section->end != CSV_NO_ROW) {
        return (CsvGap){section->end, RANK_OLD_SECTION};
    }
    CsvGap gap = stage_writer_end(writer);
    stage_writer_add_words(writer, gap, &heading, 1);
    return gap;
}

void stage_writer_drop_rows(StageWriter *writer, const SectionRows *section)
{
    for (int i = 0; i < section->count; i++) {
        csv_edit_drop(writer->edit, section->rows[i]);
    }
}

const char *stage_writer_code(const StageWriter *writer, Meaning meaning)
{
    TextId own = writer->in_full ? 0 : writer->layout->codes[meaning];
    return design_text(writer->design, own ? own : writer->layout->plain_codes[meaning]);
}

/* Among tile ids a letter would be taken for a slip, and among typed letters a name has no room. */
static bool has_a_fitting_code(const StageWriter *writer, Kind kind)
{
    const SectionRows *rows = &writer->layout->grids[PLANE_TILES].rows;
    const char *code = stage_writer_code(writer, meaning_of_kind(kind));
    const char *rest = code;
    utf8_next(&rest);
    uint32_t id = 0;
    bool is_too_long =
        *rest && rows->count > 0 &&
        csv_original_spacing(writer->original, rows->rows[rows->count - 1]).pitch > 0;
    return !is_too_long && (!writer->layout->has_only_ids || tile_id_read(code, &id));
}

/* The tiles with the characters that the grid holds, on the heap. `in_grid` is NULL for the
 * source's design, whose grid holds all that are not listed. */
static Meaning *meanings_of(const StageWriter *writer, const Design *design, bool *in_grid)
{
    Area size = design_area(design);
    Meaning *meanings =
        memory_copy(design->cells[PLANE_TILES], area_cell_count(size) * sizeof *meanings);
    for (int i = 0; i < design->head.placement_count; i++) {
        const DesignPlacement *placement = &design->placements[i];
        Kind kind = (Kind)placement->kind;
        if (!design_fits_a_cell(design, placement) ||
            (in_grid && !has_a_fitting_code(writer, kind))) {
            continue;
        }
        Meaning *cell = &meanings[placement->cell.y * size.columns + placement->cell.x];
        if (in_grid) {
            in_grid[i] = *cell == TILE_AIR;
        }
        *cell = *cell == TILE_AIR ? meaning_of_kind(kind) : *cell;
    }
    return meanings;
}

static void write_tiles_and_list(StageWriter *writer)
{
    const SectionRows *rows = &writer->layout->grids[PLANE_TILES].rows;
    bool *in_grid = memory_array((size_t)writer->design->head.placement_count, sizeof *in_grid);
    Meaning *meanings = meanings_of(writer, writer->design, in_grid);
    Meaning *old_meanings = meanings_of(writer, writer->old, NULL);
    Area size = design_area(writer->design);
    Area old = design_area(writer->old);
    /* A file that only lists characters needs no grid until its flat stage is changed. */
    bool is_still_flat =
        rows->count == 0 && !writer->in_full && size.rows == old.rows &&
        size.columns == old.columns &&
        memcmp(meanings, old_meanings, area_cell_count(size) * sizeof *meanings) == 0;
    if (!is_still_flat) {
        write_grid(writer, (GridChange){PLANE_TILES, meanings, PLANE_TILES, old_meanings,
                                        stage_writer_open(writer, rows, "[tiles]")});
    }
    write_list(writer, in_grid);
    free(meanings);
    free(old_meanings);
    free(in_grid);
}

/* The old rows go, and the comments and blank lines among them stay. */
static void write_proof(StageWriter *writer)
{
    const SectionRows *rows = &writer->layout->proof;
    Input proof = design_proof(writer->design);
    Input old = design_proof(writer->old);
    if (!input_equal(&proof, &old)) {
        CsvWriter text = {0};
        input_rows_write(&proof, &text);
        CsvGap gap = stage_writer_open(writer, rows, "[proof]");
        gap.row = rows->count > 0 ? rows->rows[0] : gap.row;
        csv_edit_insert_rows(writer->edit, gap, text.text);
        stage_writer_drop_rows(writer, rows);
        csv_writer_free(&text);
    }
    input_free(&proof);
    input_free(&old);
}

/* Rows with no heading are told apart by their looks, and only in a file with no section. */
static void add_missing_heading(StageWriter *writer)
{
    const FileLayout *layout = writer->layout;
    const SectionRows *grid = &layout->grids[PLANE_TILES].rows;
    if (writer->in_full && grid->heading == CSV_NO_ROW && grid->count > 0) {
        stage_writer_add_words(writer, (CsvGap){grid->rows[0], RANK_HEADING},
                               (const char *const[]){"[tiles]"}, 1);
    } else if (writer->adds_section && layout->list.heading == CSV_NO_ROW &&
               layout->list.count > 0) {
        int first = layout->list_header != CSV_NO_ROW ? layout->list_header : layout->list.rows[0];
        stage_writer_add_words(writer, (CsvGap){first, RANK_HEADING},
                               (const char *const[]){"[characters]"}, 1);
    }
}

Written write_stage(const Source *source, const Design *design, bool in_full)
{
    StageWriter writer = {.design = design,
                          .old = &source->design,
                          .layout = &source->layout,
                          .original = source->original,
                          .in_full = in_full,
                          .edit = csv_edit_start(source->original)};
    stage_writer_tag(&writer, (Location){0});
    csv_edit_insert_comment(writer.edit, (CsvGap){0, RANK_HEADING},
                            design_text(design, design->head.comment_above));
    write_settings(&writer);
    write_tiles_and_list(&writer);
    write_layers(&writer);
    csv_edit_insert_comment(writer.edit,
                            (CsvGap){csv_original_end(source->original), RANK_NEW_SECTION},
                            design_text(design, design->head.comment_below));
    write_proof(&writer);
    add_missing_heading(&writer);

    CsvEdited edited = csv_edit_finish(writer.edit);
    Written written = {edited.bytes, memory_array((size_t)edited.line_count, sizeof(Location)),
                       edited.line_count};
    for (int line = 0; line < edited.line_count; line++) {
        written.lines[line] = writer.locations[edited.tags[line]];
    }
    free(edited.tags);
    free(writer.locations);
    return written;
}

Bytes design_write(const Design *design)
{
    Source empty = {.design = design_start(design->texts), .original = csv_original_empty()};
    empty.layout = file_layout_make(&empty.design);
    Written written = write_stage(&empty, design, false);
    source_free(&empty);
    free(written.lines);
    return written.bytes;
}
