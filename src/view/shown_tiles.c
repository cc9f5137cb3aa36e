#include <kodama/view/shown_tiles.h>

#include <kodama/os/memory.h>

/* Stands in a cell of air that holds a character, until that cell has been judged. */
enum { HOLE = TILE_COUNT };

/* The stage's sides hold water in, as a wall does. */
static int tile_beside(const Stage *shown, Cell cell)
{
    return stage_contains(shown, cell) ? shown->tiles[cell.y * shown->columns + cell.x]
                                       : TILE_SOLID;
}

/* For holes side by side in a row, from the tiles at both ends of them. */
static Tile filling(int left, int right, bool is_under_water)
{
    if (left == TILE_THORNS && right == TILE_THORNS) {
        return TILE_THORNS;
    }
    bool is_held_in = left != TILE_AIR && right != TILE_AIR;
    bool touches_water = is_under_water || left == TILE_WATER || right == TILE_WATER;
    return is_held_in && touches_water ? TILE_WATER : TILE_AIR;
}

/* Returns the column after the holes that start at this cell. */
static int32_t fill_holes(Stage *shown, Cell first)
{
    Cell end = first;
    bool is_under_water = false;
    for (; tile_beside(shown, end) == HOLE; end.x++) {
        is_under_water |= tile_beside(shown, (Cell){end.x, end.y - 1}) == TILE_WATER;
    }
    Tile tile = filling(tile_beside(shown, (Cell){first.x - 1, first.y}), tile_beside(shown, end),
                        is_under_water);
    for (Cell cell = first; cell.x < end.x; cell.x++) {
        stage_set_tile(shown, cell, tile);
    }
    return end.x;
}

Stage stage_as_shown(const Stage *stage)
{
    Stage shown = *stage;
    shown.tiles = memory_copy(stage->tiles, (size_t)stage->columns * (size_t)stage->rows);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Cell cell = stage->placements[slot].cell;
        if (stage_contains(stage, cell) && stage_tile(stage, cell) == TILE_AIR) {
            shown.tiles[cell.y * shown.columns + cell.x] = HOLE;
        }
    }
    /* From the top, so that water runs down a shaft that is full of coins. */
    for (Cell cell = {0, 0}; cell.y < shown.rows; cell.y++) {
        for (cell.x = 0; cell.x < shown.columns; cell.x++) {
            if (tile_beside(&shown, cell) == HOLE) {
                cell.x = fill_holes(&shown, cell);
            }
        }
    }
    return shown;
}
