/* The rows of one grid. A row that says what it said is kept. In any other, so is each cell that
 * does. */

#include "stage_writer.h"

#include <stdlib.h>

typedef struct {
    StageWriter *writer;
    GridChange change;
    Area size, old_size;
    const SectionRows *old_rows;
    bool empty_is_air;
    const char *air;
    CsvSpacing spacing;
} GridWriter;

/* What becomes of a row. */
typedef struct {
    int old_y; /* -1 for a new row */
    int old_count;
    bool same;
    int length; /* its last cell is written out, air or not */
} RowPlan;

static int32_t old_cell(const GridWriter *grid, int x, int old_y)
{
    x -= grid->size.x;
    bool inside = old_y >= 0 && x >= 0 && x < grid->old_size.columns;
    return inside ? grid->change.old_cells[old_y * grid->old_size.columns + x] : 0;
}

static RowPlan plan_row(const GridWriter *grid, int y)
{
    Area size = grid->size;
    bool in_full = grid->writer->in_full;
    int old_y = y - size.y;
    RowPlan plan = {.old_y = old_y >= 0 && old_y < grid->old_rows->count ? old_y : -1};
    if (plan.old_y >= 0) {
        plan.old_count = csv_original_count(grid->writer->original, grid->old_rows->rows[old_y]);
    }
    plan.same = plan.old_y >= 0 && plan.old_count <= size.columns && !in_full;
    for (int x = 0; x < size.columns; x++) {
        int32_t cell = grid->change.cells[y * size.columns + x];
        plan.length = cell != 0 ? x + 1 : plan.length;
        plan.same &= cell == old_cell(grid, x, plan.old_y) && (size.x == 0 || cell == 0);
    }
    /* A row that had every cell written out goes on that way, and a short one stays short. */
    bool was_full = plan.old_y < 0 ? grid->change.plane == PLANE_TILES
                                   : plan.old_count == grid->old_size.columns;
    if (in_full || (was_full && !grid->empty_is_air)) {
        plan.length = size.columns;
        plan.same &= plan.old_count == size.columns;
    } else if (!grid->empty_is_air) {
        plan.length = int_max(plan.length, int_min(plan.old_count + size.x, size.columns));
    }
    /* A row that is all air now may have lost something off its left end. */
    for (int x = 0; plan.same && size.x != 0 && x < plan.old_count; x++) {
        plan.same = old_cell(grid, x + size.x, plan.old_y) == 0;
    }
    plan.length = plan.same ? plan.old_count : int_max(plan.length, 1);
    return plan;
}

/* A grid is as wide as its longest row, and ends with the last row that has anything in it. */
static void plan_to_keep_size(const GridWriter *grid, RowPlan *plans)
{
    int widest = 0;
    for (int y = 0; y < grid->size.rows; y++) {
        widest = int_max(widest, plans[y].length);
    }
    RowPlan *last = &plans[grid->size.rows - 1];
    if (widest < grid->size.columns || last->length == 0) {
        last->same = false;
        last->length = widest < grid->size.columns ? grid->size.columns : 1;
    }
}

static const char *cell_text(const GridWriter *grid, int32_t cell, ValueText *buffer)
{
    return grid->change.plane == PLANE_TILES
               ? stage_writer_code(grid->writer, cell)
               : design_layer_cell_text(grid->writer->design, grid->change.plane, cell, buffer);
}

static CsvRow *make_row(const GridWriter *grid, int y, RowPlan plan)
{
    const CsvOriginal *original = grid->writer->original;
    CsvRow *old =
        csv_row_read(original, plan.old_y >= 0 ? grid->old_rows->rows[plan.old_y] : CSV_NO_ROW);
    CsvRow *row = csv_row_new(original, grid->spacing);
    ValueText buffer;
    for (int x = 0; x < plan.length; x++) {
        int32_t cell = grid->change.cells[y * grid->size.columns + x];
        bool was_filled = csv_row_text(old, x - grid->size.x)[0];
        if (was_filled && cell == old_cell(grid, x, plan.old_y) &&
            (!grid->writer->in_full || cell == CELL_UNREAD)) {
            csv_row_copy_cell(row, x, old, x - grid->size.x);
        } else if (cell != 0 && cell != CELL_UNREAD) {
            csv_row_set(row, x, cell_text(grid, cell, &buffer), CSV_CODE);
        } else if (!grid->empty_is_air || x == plan.length - 1) {
            csv_row_set(row, x, grid->air, CSV_CODE);
        }
    }
    /* Padding stays, and so does the width of a grid with empty cells. */
    for (int x = plan.length; plan.old_y >= 0 && x - grid->size.x < csv_row_count(old); x++) {
        if (!csv_row_text(old, x - grid->size.x)[0] ||
            (grid->empty_is_air && x < grid->size.columns)) {
            csv_row_pad(row);
        }
    }
    csv_row_free(old);
    return row;
}

static GridWriter start_grid(StageWriter *writer, GridChange change)
{
    static const GridLayout NONE = {0};
    const GridLayout *old =
        change.old_plane >= 0 ? &writer->layout->grids[change.old_plane] : &NONE;
    GridWriter grid = {
        .writer = writer,
        .change = change,
        .size = writer->design->head.planes[change.plane],
        .old_rows = &old->rows,
        .empty_is_air = old->empty_is_air && !writer->in_full,
        .air = old->air ? design_text(writer->design, old->air) : tile_code(TILE_AIR),
    };
    if (change.old_plane >= 0) {
        grid.old_size = writer->old->head.planes[change.old_plane];
    }
    if (change.plane == PLANE_TILES) {
        grid.air = stage_writer_code(writer, TILE_AIR);
    }
    if (old->rows.count > 0 && !writer->in_full) {
        grid.spacing = csv_original_spacing(writer->original, old->rows.rows[old->rows.count - 1]);
    }
    return grid;
}

void write_grid(StageWriter *writer, GridChange change)
{
    GridWriter grid = start_grid(writer, change);
    const SectionRows *old = grid.old_rows;
    RowPlan *plans = memory_array((size_t)grid.size.rows, sizeof *plans);
    for (int y = 0; y < grid.size.rows; y++) {
        plans[y] = plan_row(&grid, y);
    }
    if (grid.size.rows > 0) {
        plan_to_keep_size(&grid, plans);
    }
    for (int y = 0; y < grid.size.rows; y++) {
        int tag = stage_writer_tag(writer, (Location){LOCATION_CELL, change.plane, {0, y}});
        CsvRow *row = plans[y].same ? NULL : make_row(&grid, y, plans[y]);
        if (plans[y].old_y >= 0) {
            csv_edit_replace(writer->edit, old->rows[plans[y].old_y], row, tag);
        } else {
            bool is_above = old->count > 0 && y < grid.size.y;
            csv_edit_insert(writer->edit,
                            is_above ? (CsvGap){old->rows[0], change.gap.rank} : change.gap, row,
                            tag);
        }
    }
    for (int old_y = 0; old_y < old->count; old_y++) {
        if (old_y + grid.size.y < 0 || old_y + grid.size.y >= grid.size.rows) {
            csv_edit_drop(writer->edit, old->rows[old_y]);
        }
    }
    free(plans);
}
