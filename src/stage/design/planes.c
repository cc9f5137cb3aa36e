/* A design's grids: its tiles and its layers. */

#include "design_private.h"

#include <kodama/stage/stage_file.h>

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_Z = -1, DEFAULT_TILE_SIZE = 24 };

bool design_size_is_allowed(int32_t columns, int32_t rows)
{
    return columns <= STAGE_MAX_SIDE && rows <= STAGE_MAX_SIDE && columns * rows <= STAGE_MAX_CELLS;
}

void design_reshape(Design *design, int plane, Area size)
{
    Area *old = &design->head.planes[plane];
    int32_t *cells = memory_array(area_cell_count(size), sizeof *cells);
    for (int32_t y = int_max(0, size.y); y < int_min(size.rows, old->rows + size.y); y++) {
        for (int32_t x = int_max(0, size.x); x < int_min(size.columns, old->columns + size.x);
             x++) {
            cells[y * size.columns + x] =
                design->cells[plane][(y - size.y) * old->columns + x - size.x];
        }
    }
    free(design->cells[plane]);
    design->cells[plane] = cells;
    *old = (Area){old->x + size.x, old->y + size.y, size.columns, size.rows};
}

static int32_t wrapped(int32_t at, int32_t period, bool repeats)
{
    return repeats && period > 0 ? at - floor_div(at, period) * period : at;
}

static Cell cell_in_plane(const Design *design, int plane, Cell cell)
{
    if (plane == PLANE_TILES) {
        return cell;
    }
    const DesignLayer *layer = &design->head.layers[plane - PLANE_FIRST_LAYER];
    Area size = design->head.planes[plane];
    return (Cell){wrapped(cell.x, size.columns, layer->repeat_x),
                  wrapped(cell.y, size.rows, layer->repeat_y)};
}

static int32_t *find_cell(const Design *design, int plane, Cell cell)
{
    Area size = design->head.planes[plane];
    cell = cell_in_plane(design, plane, cell);
    return area_contains((Area){0, 0, size.columns, size.rows}, cell)
               ? &design->cells[plane][cell.y * size.columns + cell.x]
               : NULL;
}

int32_t design_cell(const Design *design, int plane, Cell cell)
{
    const int32_t *found = find_cell(design, plane, cell);
    return found ? *found : 0;
}

/* It takes the stage's width at once, so that a stroke does not grow it cell by cell. */
static void grow_layer(Design *design, int plane, Cell cell)
{
    const DesignLayer *layer = design_layer(design, plane);
    Area size = design->head.planes[plane];
    cell = cell_in_plane(design, plane, cell);
    int32_t rows = size.rows == 0 && layer->repeat_y ? design_area(design).rows : cell.y + 1;
    design_size_plane(design, plane,
                      cell.x < size.columns ? size.columns : design_area(design).columns,
                      int_max(size.rows, rows));
}

void design_set_cell(Design *design, int plane, Cell cell, int32_t value)
{
    if (!area_contains(design_area(design), cell)) {
        return;
    }
    if (value != 0 && !find_cell(design, plane, cell)) {
        grow_layer(design, plane, cell);
    }
    int32_t *found = find_cell(design, plane, cell);
    if (found) {
        *found = value;
    }
}

/* Tiled's fourth flag turns hexagons. Without it, no id gives CELL_UNREAD. */
int32_t tileset_cell(uint32_t tile_id)
{
    const uint32_t kept = LAYER_FLIP_X | LAYER_FLIP_Y | LAYER_FLIP_DIAGONAL | LAYER_INDEX_MASK;
    return tile_id == LAYER_EMPTY ? 0 : (int32_t)((tile_id & kept) + 1);
}

uint32_t tileset_cell_id(int32_t cell)
{
    return cell == CELL_UNREAD ? LAYER_EMPTY : (uint32_t)cell - 1;
}

const char *design_layer_cell_text(const Design *design, int plane, int32_t cell, ValueText *buffer)
{
    if (cell == 0 || cell == CELL_UNREAD ||
        design->head.layers[plane - PLANE_FIRST_LAYER].type != LAYER_TILESET) {
        return design_text(design, cell);
    }
    snprintf(buffer->text, sizeof buffer->text, "%" PRIu32, tileset_cell_id(cell));
    return buffer->text;
}

int32_t parallax_from_number(double parallax)
{
    return (int32_t)(parallax * PARALLAX_ONE * 2 + 1) / 2;
}

DesignLayer design_layer_make(void)
{
    return (DesignLayer){.type = LAYER_DECORATIONS,
                         .z = DEFAULT_Z,
                         .parallax_x = PARALLAX_ONE,
                         .parallax_y = PARALLAX_ONE,
                         .tile_width = DEFAULT_TILE_SIZE,
                         .tile_height = DEFAULT_TILE_SIZE};
}

int design_add_layer(Design *design)
{
    DesignHead *head = &design->head;
    if (head->layer_count == STAGE_MAX_LAYERS) {
        return 0;
    }
    head->layers[head->layer_count] = design_layer_make();
    return PLANE_FIRST_LAYER + head->layer_count++;
}

void design_remove_layer(Design *design, int plane)
{
    DesignHead *head = &design->head;
    free(design->cells[plane]);
    for (; plane < head->layer_count; plane++) {
        design->cells[plane] = design->cells[plane + 1];
        head->planes[plane] = head->planes[plane + 1];
        *design_layer(design, plane) = *design_layer(design, plane + 1);
    }
    design->cells[plane] = NULL;
    head->planes[plane] = (Area){0};
    head->layers[--head->layer_count] = (DesignLayer){0};
}

bool design_size_plane(Design *design, int plane, int32_t columns, int32_t rows)
{
    bool allowed = columns > 0 && rows > 0 && design_size_is_allowed(columns, rows) &&
                   (plane == PLANE_TILES || design_layer(design, plane)->type != LAYER_PICTURE);
    if (allowed) {
        design_reshape(design, plane, (Area){0, 0, columns, rows});
    }
    return allowed;
}
