/* The rows of one grid. A row that says what it said is kept, and in another, each cell that does.
 */

#include "patches.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Patches *patches;
    int plane;
    Area size, old_size;
    const int32_t *cells, *old_cells;
    const SourceRows *old_rows;
    const TextId *codes; /* NULL if a cell is its own text */
    bool empty_is_air;
    const char *air;
    CsvSpacing spacing, old_spacing;
} GridWriter;

/* What becomes of a row. */
typedef struct {
    int old_y; /* -1 for a new row */
    int old_count;
    bool same;
    int length; /* its last cell is written out, air or not */
} Plan;

static int32_t old_cell(const GridWriter *grid, int x, int old_y)
{
    x -= grid->size.x;
    bool inside = old_y >= 0 && x >= 0 && x < grid->old_size.columns;
    return inside ? grid->old_cells[old_y * grid->old_size.columns + x] : 0;
}

static Plan plan_row(const GridWriter *grid, int y)
{
    Area size = grid->size;
    int old_y = y - size.y;
    Plan plan = {.old_y = old_y >= 0 && old_y < grid->old_rows->count ? old_y : -1};
    if (plan.old_y >= 0) {
        plan.old_count = grid->patches->source->rows[grid->old_rows->rows[old_y]].count;
    }
    plan.same = plan.old_y >= 0 && plan.old_count <= size.columns && !grid->patches->in_full;
    for (int x = 0; x < size.columns; x++) {
        int32_t cell = grid->cells[y * size.columns + x];
        plan.length = cell != 0 ? x + 1 : plan.length;
        plan.same &= cell == old_cell(grid, x, plan.old_y) && (size.x == 0 || cell == 0);
    }
    /* A row that had every cell written out goes on that way, and a short one stays short. */
    bool was_full =
        plan.old_y < 0 ? grid->plane == PLANE_TILES : plan.old_count == grid->old_size.columns;
    if (grid->patches->in_full || (was_full && !grid->empty_is_air)) {
        plan.length = size.columns;
        plan.same &= plan.old_count == size.columns;
    } else if (!grid->empty_is_air) {
        plan.length = int_max(plan.length, int_min(plan.old_count + size.x, size.columns));
    }
    /* Shifted, a row of air may have held more than that. */
    for (int x = 0; plan.same && size.x != 0 && x < plan.old_count; x++) {
        plan.same = old_cell(grid, x + size.x, plan.old_y) == 0;
    }
    plan.length = plan.same ? plan.old_count : int_max(plan.length, 1);
    return plan;
}

static void write_raw(const GridWriter *grid, RawCell raw, int x)
{
    Buffer *texts = &grid->patches->texts;
    if (grid->old_spacing.pitch) {
        raw.start = raw.scanned.start;
        raw.length = (size_t)(raw.scanned.end - raw.scanned.start);
    } else if (grid->patches->source->spaces_cells && grid->size.x != 0) {
        size_t blanks = strspn(raw.start, " ");
        blanks = blanks < raw.length ? blanks : raw.length;
        buffer_add(texts, " ", x > 0);
        raw.start += blanks;
        raw.length -= blanks;
    }
    buffer_add(texts, raw.start, raw.length);
}

static void write_row(const GridWriter *grid, int y, Plan plan)
{
    Patches *patches = grid->patches;
    const Source *source = patches->source;
    Scanner scanner =
        row_scanner(source, plan.old_y >= 0 ? grid->old_rows->rows[plan.old_y] : NO_ROW);
    scanner = scanner.next ? scanner_with_spacing(scanner, grid->old_spacing) : scanner;
    for (int cut = grid->size.x; cut < 0; cut++) {
        row_scan(&scanner);
    }
    for (int x = 0; x < plan.length || scanner.next; x++) {
        RawCell raw = x >= grid->size.x ? row_scan(&scanner) : (RawCell){0};
        bool filled = raw.start && raw.scanned.start < raw.scanned.end;
        if (x >= plan.length) {
            /* Padding stays, and so do the air and the width of a grid with empty cells. */
            bool is_padding = !filled || (grid->empty_is_air && x < grid->size.columns);
            buffer_add(&patches->texts, &source->separator, is_padding);
            continue;
        }
        int32_t cell = grid->cells[y * grid->size.columns + x];
        buffer_add(&patches->texts, &source->separator, x > 0);
        if (filled && cell == old_cell(grid, x, plan.old_y) &&
            (!patches->in_full || cell == CELL_UNREAD)) {
            write_raw(grid, raw, x);
        } else if (cell > 0) {
            TextId code = grid->codes ? grid->codes[cell] : cell;
            buffer_add_cell(&patches->texts, source, x, design_text(patches->design, code),
                            AS_CODE);
        } else if (!grid->empty_is_air || x == plan.length - 1) {
            buffer_add_cell(&patches->texts, source, x, grid->air, AS_CODE);
        }
    }
}

static void add_blanks(Buffer *texts, int count)
{
    for (; count > 0; count--) {
        buffer_add_text(texts, " ");
    }
}

/* A row of a grid that was typed without the separator. */
static void write_typed_row(const GridWriter *grid, int y, Plan plan)
{
    Buffer *texts = &grid->patches->texts;
    const Design *design = grid->patches->design;
    Scanner scanner = row_scanner(grid->patches->source,
                                  plan.old_y >= 0 ? grid->old_rows->rows[plan.old_y] : NO_ROW);
    scanner = scanner.next ? scanner_with_spacing(scanner, grid->spacing) : scanner;
    for (int cut = grid->size.x; cut < 0; cut++) {
        row_scan(&scanner);
    }
    int gap = grid->spacing.pitch == CSV_PITCH_WORDS ? 1 : grid->spacing.pitch - 1;
    for (int x = 0; x < plan.length; x++) {
        ScannedCell old = x >= grid->size.x ? row_scan(&scanner).scanned : (ScannedCell){0};
        int32_t cell = grid->cells[y * grid->size.columns + x];
        add_blanks(texts, x == 0 ? grid->spacing.indent : gap);
        if (old.start != old.end && cell == old_cell(grid, x, plan.old_y)) {
            buffer_add(texts, old.start, (size_t)(old.end - old.start));
        } else if (cell > 0) {
            buffer_add_text(texts, design_text(design, grid->codes ? grid->codes[cell] : cell));
        } else {
            buffer_add_text(texts, grid->empty_is_air && x < plan.length - 1 ? " " : grid->air);
        }
    }
}

static GridWriter start_grid(Patches *patches, int plane, int own, const int32_t *cells)
{
    static const SourceGrid NONE = {0};
    const Source *source = patches->source;
    const SourceGrid *old = own >= 0 ? &source->grids[own] : &NONE;
    GridWriter grid = {
        .patches = patches,
        .plane = plane,
        .size = patches->design->head.planes[plane],
        .cells = cells,
        .old_rows = &old->rows,
        .spacing = patches->in_full ? (CsvSpacing){0} : old->spacing,
        .old_spacing = old->spacing,
        .empty_is_air = old->empty_is_air && !patches->in_full,
        .air = old->air ? design_text(patches->design, old->air) : tile_code(TILE_AIR),
    };
    if (own >= 0) {
        grid.old_size = source->design.head.planes[own];
        grid.old_cells = own == PLANE_TILES ? source->meanings : source->design.cells[own];
    }
    if (plane == PLANE_TILES) {
        grid.codes = patches->in_full ? source->plain_codes : source->codes;
        grid.air = design_text(patches->design, grid.codes[TILE_AIR]);
    }
    return grid;
}

/* A grid is as wide as its longest row, and ends with the last row that has anything in it. */
static void hold_size(const GridWriter *grid, Plan *plans)
{
    int widest = 0;
    for (int y = 0; y < grid->size.rows; y++) {
        widest = int_max(widest, plans[y].length);
    }
    Plan *last = &plans[grid->size.rows - 1];
    if (widest < grid->size.columns || last->length == 0) {
        last->same = false;
        last->length = widest < grid->size.columns ? grid->size.columns : 1;
    }
}

void write_grid(Patches *patches, int plane, int own, const int32_t *cells, Opening opening)
{
    GridWriter grid = start_grid(patches, plane, own, cells);
    const SourceRows *old = grid.old_rows;
    Plan *plans = calloc((size_t)grid.size.rows + 1, sizeof *plans);
    if (!plans) {
        patches->texts.failed = true;
        return;
    }
    for (int y = 0; y < grid.size.rows; y++) {
        plans[y] = plan_row(&grid, y);
    }
    if (grid.size.rows > 0) {
        hold_size(&grid, plans);
    }
    for (int y = 0; y < grid.size.rows; y++) {
        Spot spot = {SPOT_GRID_ROW, plane, {0, y}};
        if (!plans[y].same && grid.spacing.pitch) {
            write_typed_row(&grid, y, plans[y]);
        } else if (!plans[y].same) {
            write_row(&grid, y, plans[y]);
        }
        if (plans[y].old_y >= 0) {
            patches_add(patches, plans[y].same ? PATCH_KEEP : PATCH_REPLACE,
                        old->rows[plans[y].old_y], spot);
        } else {
            bool is_above = old->count > 0 && y < grid.size.y;
            patches_add(patches, opening.type, is_above ? old->rows[0] : opening.row, spot);
        }
    }
    for (int old_y = 0; old_y < old->count; old_y++) {
        if (old_y + grid.size.y < 0 || old_y + grid.size.y >= grid.size.rows) {
            patches_add(patches, PATCH_DROP, old->rows[old_y], (Spot){0});
        }
    }
    free(plans);
}
