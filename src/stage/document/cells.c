/* Edits of a design's planes. */

#include "parts.h"

#include <stdlib.h>
#include <string.h>

static bool size_is_allowed(int32_t columns, int32_t rows)
{
    return columns <= STAGE_MAX_SIDE && rows <= STAGE_MAX_SIDE && columns * rows <= STAGE_MAX_CELLS;
}

bool design_reshape(Design *design, int plane, Area size)
{
    Area *old = &design->head.planes[plane];
    int32_t *cells = calloc((size_t)size.columns * (size_t)size.rows + 1, sizeof *cells);
    if (!cells) {
        design->failed = true;
        return false;
    }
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
    return true;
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
    const DesignLayer *layer = &design->head.layers[plane - PLANE_FIRST_LAYER];
    Area size = design->head.planes[plane];
    cell = cell_in_plane(design, plane, cell);
    int32_t rows = size.rows == 0 && layer->repeat_y ? design_area(design).rows : cell.y + 1;
    design_size_layer(design, plane,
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

void design_paint_area(Design *design, int plane, Area area, int32_t value)
{
    /* From the far corner, so that a layer grows once. */
    for (int32_t i = area.columns * area.rows - 1; i >= 0; i--) {
        Cell cell = {area.x + i % area.columns, area.y + i / area.columns};
        design_set_cell(design, plane, cell, value);
    }
    bool buries = plane == PLANE_TILES && value > 0 && tile_is_block((Tile)value);
    for (int i = buries ? design->head.actor_count - 1 : -1; i >= 0; i--) {
        const Actor *actor = &design->actors[i];
        if (area_contains(area, actor->cell) && actor->kind != KIND_PLAYER) {
            design_remove_actor(design, actor->key);
        }
    }
}

void design_paint(Design *design, int plane, Cell cell, int32_t value)
{
    design_paint_area(design, plane, (Area){cell.x, cell.y, 1, 1}, value);
}

void design_fill(Design *design, int plane, Cell cell, int32_t value, Area limit)
{
    static const Cell WAYS[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Area stage = design_area(design);
    int32_t old = design_cell(design, plane, cell);
    size_t count = (size_t)stage.columns * (size_t)stage.rows;
    Cell *queue = malloc((count + 1) * sizeof *queue);
    bool *seen = calloc(count, sizeof *seen);
    design->failed |= !queue || !seen;
    int queued = 0;
    if (queue && seen && area_contains(stage, cell) && area_contains(limit, cell)) {
        queue[queued++] = cell;
    }
    for (int next = 0; next < queued; next++) {
        for (int way = 0; way < COUNT_OF(WAYS); way++) {
            Cell at = {queue[next].x + WAYS[way].x, queue[next].y + WAYS[way].y};
            if (area_contains(stage, at) && area_contains(limit, at) &&
                !seen[at.y * stage.columns + at.x] && design_cell(design, plane, at) == old) {
                seen[at.y * stage.columns + at.x] = true;
                queue[queued++] = at;
            }
        }
    }
    while (queued > 0) {
        design_set_cell(design, plane, queue[--queued], value);
    }
    free(queue);
    free(seen);
}

/* A layer keeps its place among the tiles, except along an axis on which it repeats. */
static void shift_layer(Design *design, int plane, Margins margins)
{
    const DesignLayer *layer = &design->head.layers[plane - PLANE_FIRST_LAYER];
    Area old = design->head.planes[plane];
    Area size = {layer->repeat_x ? 0 : margins.left, layer->repeat_y ? 0 : margins.top, 0, 0};
    size.columns = int_clamp(old.columns + size.x, 1, STAGE_MAX_SIDE);
    size.rows = int_clamp(old.rows + size.y, 1, STAGE_MAX_SIDE);
    Area stage = design_area(design);
    if (margins.right < 0 && !layer->repeat_x && layer->parallax_x <= PARALLAX_ONE) {
        size.columns = int_min(size.columns, stage.columns);
    }
    if (margins.bottom < 0 && !layer->repeat_y) {
        size.rows = int_min(size.rows, stage.rows);
    }
    size.rows = int_min(size.rows, STAGE_MAX_CELLS / size.columns);
    if (old.rows > 0) {
        design_reshape(design, plane, size);
    }
}

bool design_resize(Design *design, Margins margins)
{
    Area old = design_area(design);
    Area size = {margins.left, margins.top, old.columns + margins.left + margins.right,
                 old.rows + margins.top + margins.bottom};
    if (size.columns < DESIGN_MIN_SIDE || size.rows < int_min(DESIGN_MIN_SIDE, old.rows) ||
        !size_is_allowed(size.columns, size.rows) || !design_reshape(design, PLANE_TILES, size)) {
        return false;
    }
    for (int layer = 0; layer < design->head.layer_count; layer++) {
        shift_layer(design, PLANE_FIRST_LAYER + layer, margins);
    }
    Area kept = {-margins.left, -margins.top, size.columns, size.rows};
    for (int i = design->head.actor_count - 1; i >= 0; i--) {
        Actor *actor = &design->actors[i];
        if (actor->kind == KIND_PLAYER || area_contains(kept, actor->cell)) {
            design_move_actor(design, actor, (Cell){margins.left, margins.top});
        } else {
            design_remove_actor(design, actor->key);
        }
    }
    return true;
}

int design_add_layer(Design *design)
{
    DesignHead *head = &design->head;
    if (head->layer_count == STAGE_MAX_LAYERS) {
        return 0;
    }
    head->layers[head->layer_count] = (DesignLayer){
        .type = LAYER_DECORATIONS, .z = -1, .parallax_x = PARALLAX_ONE, .parallax_y = PARALLAX_ONE};
    return PLANE_FIRST_LAYER + head->layer_count++;
}

void design_remove_layer(Design *design, int plane)
{
    DesignHead *head = &design->head;
    free(design->cells[plane]);
    for (; plane < head->layer_count; plane++) {
        design->cells[plane] = design->cells[plane + 1];
        head->planes[plane] = head->planes[plane + 1];
        head->layers[plane - PLANE_FIRST_LAYER] = head->layers[plane + 1 - PLANE_FIRST_LAYER];
    }
    design->cells[plane] = NULL;
    head->planes[plane] = (Area){0};
    head->layers[--head->layer_count] = (DesignLayer){0};
}

bool design_size_layer(Design *design, int plane, int32_t columns, int32_t rows)
{
    return columns > 0 && rows > 0 && size_is_allowed(columns, rows) &&
           design->head.layers[plane - PLANE_FIRST_LAYER].type != LAYER_PICTURE &&
           design_reshape(design, plane, (Area){0, 0, columns, rows});
}
