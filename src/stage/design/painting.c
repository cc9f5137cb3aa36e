/* The editor's tools that paint, place and resize. */

#include "design_private.h"

#include <kodama/stage/design_edit.h>

#include <stdlib.h>

static bool is_block(int32_t cell)
{
    return cell != CELL_UNREAD && tile_is_block((Tile)cell);
}

void design_paint_area(Design *design, int plane, Area area, int32_t value)
{
    /* From the far corner, so that a layer grows once. */
    for (int32_t i = area.columns * area.rows - 1; i >= 0; i--) {
        Cell cell = {area.x + i % area.columns, area.y + i / area.columns};
        design_set_cell(design, plane, cell, value);
    }
    bool buries = plane == PLANE_TILES && is_block(value);
    for (int i = buries ? design->head.placement_count - 1 : -1; i >= 0; i--) {
        const DesignPlacement *placement = &design->placements[i];
        if (area_contains(area, placement->cell) && placement->kind != KIND_PLAYER &&
            !kind_lies_anywhere((Kind)placement->kind)) {
            design_remove_placement(design, placement->key);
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
    Cell *queue = memory_array(area_cell_count(stage) + 1, sizeof *queue);
    bool *seen = memory_array(area_cell_count(stage), sizeof *seen);
    int queued = 0;
    if (area_contains(stage, cell) && area_contains(limit, cell)) {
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

bool design_has_room_for(const Design *design, Kind kind)
{
    bool has_player = design_player(design);
    return kind == KIND_PLAYER ? !has_player
                               : design->head.placement_count - has_player < STAGE_MAX_PLACED;
}

/* The last one in the cell that this kind cannot share it with. */
static DesignPlacement *find_rival(const Design *design, Kind kind, Cell cell)
{
    for (int i = design->head.placement_count - 1; i >= 0; i--) {
        DesignPlacement *other = &design->placements[i];
        bool shares = other->kind != (int32_t)kind &&
                      (kind_lies_anywhere(kind) || kind_lies_anywhere((Kind)other->kind));
        if (other->cell.x == cell.x && other->cell.y == cell.y && !shares) {
            return other;
        }
    }
    return NULL;
}

DesignPlacement *design_place(Design *design, Kind kind, Cell cell)
{
    int32_t tile = design_cell(design, PLANE_TILES, cell);
    if (!area_contains(design_area(design), cell) ||
        (is_block(tile) && !kind_lies_anywhere(kind))) {
        return NULL;
    }
    DesignPlacement *there = find_rival(design, kind, cell);
    if (there && (there->kind == (int32_t)kind || there->kind == KIND_PLAYER)) {
        return there->kind == (int32_t)kind ? there : NULL;
    }
    if (there) {
        design_remove_placement(design, there->key);
    }
    if (tile == CELL_UNREAD) {
        design_set_cell(design, PLANE_TILES, cell, TILE_AIR);
    }
    DesignPlacement *player = kind == KIND_PLAYER ? design_player(design) : NULL;
    if (player) {
        player->cell = cell;
        return player;
    }
    return design_has_room_for(design, kind) ? design_add_placement(design, kind, cell) : NULL;
}

/* A file may give any number at all. */
static int32_t moved_within(int32_t at, int32_t by, int32_t length)
{
    return int_clamp(int_clamp(at, -STAGE_MAX_SIDE, 2 * STAGE_MAX_SIDE) + by, 0, length - 1);
}

void design_move_placement(Design *design, DesignPlacement *placement, Cell by)
{
    Area stage = design_area(design);
    placement->cell = (Cell){moved_within(placement->cell.x, by.x, stage.columns),
                             moved_within(placement->cell.y, by.y, stage.rows)};
    for (int i = option_count((Kind)placement->kind) - 1; i >= 0; i--) {
        ValueType type = option_spec((Kind)placement->kind, i).type;
        int32_t *option = &placement->options[i];
        if (type == VALUE_COLUMN && *option != OPTION_UNSET) {
            *option = moved_within(*option, by.x, stage.columns);
        } else if (type == VALUE_ROW && *option != OPTION_UNSET) {
            *option = moved_within(*option, by.y, stage.rows);
        }
    }
}

Area design_placement_area(const DesignPlacement *placement)
{
    bool is_area = kind_info((Kind)placement->kind)->roles & ROLE_AREA;
    int32_t rows = is_area ? placement->options[AREA_HEIGHT] : 1;
    Cell cell = {int_clamp(placement->cell.x, -STAGE_MAX_SIDE, 2 * STAGE_MAX_SIDE),
                 int_clamp(placement->cell.y, -STAGE_MAX_SIDE, 2 * STAGE_MAX_SIDE)};
    return (Area){cell.x, cell.y + 1 - rows, is_area ? placement->options[AREA_WIDTH] : 1, rows};
}

void design_set_placement_area(DesignPlacement *placement, Area area)
{
    const OptionSpec *specs = kind_info((Kind)placement->kind)->options;
    placement->cell = (Cell){area.x, area.y + area.rows - 1};
    placement->options[AREA_WIDTH] =
        int_clamp(area.columns, specs[AREA_WIDTH].min, specs[AREA_WIDTH].max);
    placement->options[AREA_HEIGHT] =
        int_clamp(area.rows, specs[AREA_HEIGHT].min, specs[AREA_HEIGHT].max);
}

/* A layer keeps its place among the tiles, except along an axis on which it repeats. */
static void shift_layer(Design *design, int plane, Margins margins)
{
    const DesignLayer *layer = design_layer(design, plane);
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
        !design_size_is_allowed(size.columns, size.rows)) {
        return false;
    }
    design_reshape(design, PLANE_TILES, size);
    for (int layer = 0; layer < design->head.layer_count; layer++) {
        shift_layer(design, PLANE_FIRST_LAYER + layer, margins);
    }
    Area kept = {-margins.left, -margins.top, size.columns, size.rows};
    for (int i = design->head.placement_count - 1; i >= 0; i--) {
        DesignPlacement *placement = &design->placements[i];
        if (placement->kind == KIND_PLAYER || area_contains(kept, placement->cell)) {
            design_move_placement(design, placement, (Cell){margins.left, margins.top});
        } else {
            design_remove_placement(design, placement->key);
        }
    }
    return true;
}
