#include "collision/terrain.h"

/* A frog and the stump allow an endless climb. It ends at this height, long before a coordinate
 * could overflow. */
static const Fixed SKY = -STAGE_MAX_SIDE * CELL;

/* The highest point of a slope between the box's left and right. */
static Fixed slope_top(Tile tile, Box cell, Box box)
{
    Fixed from_summit =
        tile_has(tile, TRAIT_SLOPE_UP) ? cell.right - box.right : box.left - cell.left;
    return cell.top + int_max(0, from_summit);
}

/* How far the box can move before it meets this tile; negative if it never does. */
static Fixed gap_to_tile(Tile tile, Box cell, Box box, Side side, Planks planks, bool *slope)
{
    Fixed gap = box_gap(box, side, cell);
    *slope = false;
    if (tile_is_block(tile)) {
        return gap;
    }
    if (tile_has(tile, TRAIT_ONE_WAY)) {
        bool holds = planks == PLANKS_ALL || (planks == PLANKS_BELOW_FEET && gap > 0);
        return side == SIDE_BOTTOM && holds ? gap : -1;
    }
    if (!tile_is_slope(tile)) {
        return -1;
    }
    if (side == SIDE_BOTTOM) {
        return slope_top(tile, cell, box) - box.bottom;
    }
    Side uphill = tile_has(tile, TRAIT_SLOPE_UP) ? SIDE_RIGHT : SIDE_LEFT;
    if (side == uphill && box.bottom <= cell.bottom) {
        *slope = true;
        return gap + cell.bottom - box.bottom;
    }
    return gap;
}

static void hit_consider(TerrainHit *hit, Fixed gap, bool slope)
{
    if (gap < 0 || gap > hit->distance) {
        return;
    }
    bool nearest = !hit->blocked || gap < hit->distance;
    *hit = (TerrainHit){true, slope && (nearest || hit->slope), gap};
}

/* Each side of an arena is a line that stops boxes from either side. A box that already lies across
 * it is free to leave. */
static void meet_arena(TerrainHit *hit, Box arena, Box box, Side side)
{
    const Fixed walls[] = {arena.left, arena.right};
    for (int i = 0; i < COUNT_OF(walls); i++) {
        hit_consider(hit, side == SIDE_LEFT ? box.left - walls[i] : walls[i] - box.right, false);
    }
}

TerrainHit terrain_sweep(Terrain terrain, Box box, Side side, Fixed distance, Planks planks)
{
    TerrainHit hit = {.distance = distance};
    if (side == SIDE_LEFT) {
        hit_consider(&hit, box.left, false);
    } else if (side == SIDE_RIGHT) {
        hit_consider(&hit, terrain.stage->columns * CELL - box.right, false);
    } else if (side == SIDE_TOP) {
        hit_consider(&hit, box.top - SKY, false);
    }
    if (side_is_level(side) && terrain_arena(terrain)) {
        meet_arena(&hit, *terrain_arena(terrain), box, side);
    }
    CellRange range = terrain_cells(terrain, box_beside(box, side, hit.distance + 1));
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            Cell cell = {x, y};
            Tile tile = terrain_tile_within(terrain, cell);
            if (tile_has(tile, TRAITS_SHAPE)) {
                bool slope = false;
                Fixed gap = gap_to_tile(tile, cell_box(cell), box, side, planks, &slope);
                hit_consider(&hit, gap, slope);
            }
        }
    }
    return hit;
}

bool terrain_overlaps(Terrain terrain, Box box)
{
    if (box.left < 0 || box.right > terrain.stage->columns * CELL) {
        return true;
    }
    CellRange range = terrain_cells(terrain, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            Cell cell = {x, y};
            Tile tile = terrain_tile_within(terrain, cell);
            if (tile_is_block(tile) ||
                (tile_is_slope(tile) && box.bottom > slope_top(tile, cell_box(cell), box))) {
                return true;
            }
        }
    }
    return false;
}

bool terrain_holds(Terrain terrain, Box box)
{
    return terrain_sweep(terrain, box, SIDE_BOTTOM, 0, PLANKS_ALL).blocked;
}

bool terrain_is_icy(Terrain terrain, Box box)
{
    if (!stage_has(terrain.stage, TRAIT_SLIPPERY)) {
        return false;
    }
    bool ice = false;
    CellRange range = terrain_cells(terrain, box_beside(box, SIDE_BOTTOM, 1));
    for (int32_t x = range.first.x; x <= range.last.x; x++) {
        Tile tile = terrain_tile(terrain, (Cell){x, range.last.y});
        if (tile_has(tile, TRAIT_SLIPPERY)) {
            ice = true;
        } else if (tile_is_floor(tile)) {
            return false;
        }
    }
    return ice;
}

bool terrain_these_thorns_touch(Terrain terrain, Box box, Traits thorns)
{
    CellRange range = terrain_cells(terrain, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            Tile tile = terrain_tile_within(terrain, (Cell){x, y});
            if (tile_has(tile, thorns) && box_overlaps(box, tile_thorns_box(tile, (Cell){x, y}))) {
                return true;
            }
        }
    }
    return false;
}

bool terrain_move_out_of_wall(Terrain terrain, Character *character)
{
    Fixed overhang = int_max(0, (character->size.x - CELL) / 2);
    const Fixed shifts[] = {0, overhang, -overhang};
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        if (!terrain_overlaps(terrain, box_moved(character_box(character), vec(shifts[i], 0)))) {
            character->position.x += shifts[i];
            return true;
        }
    }
    return false;
}
