#include <kodama/view/shown_tiles.h>

#include <kodama/os/memory.h>

/* Stands in a cell of air that holds a character, until that cell has been judged. */
static const Tile HOLE = TILE_COUNT;

/* The stage's sides hold water in, as a wall does. */
static Tile tile_beside(const Stage *shown, Cell cell)
{
    return stage_contains(shown, cell) ? stage_tile(shown, cell) : TILE_SOLID;
}

/* For holes side by side in a row, from the tiles at both ends of them and any liquid above. */
static Tile filling(Tile left, Tile right, Tile above)
{
    /* So a bed of thorns goes on through the holes. */
    if (left == right && !tile_has(left, TRAITS_SHAPE | TRAIT_LIQUID | TRAIT_CLIMBABLE)) {
        return left;
    }
    if (left == TILE_AIR || right == TILE_AIR) {
        return TILE_AIR;
    }
    return tile_has(left, TRAIT_LIQUID) ? left : tile_has(right, TRAIT_LIQUID) ? right : above;
}

/* Returns the column after the holes that start at this cell. */
static int32_t fill_holes(Stage *shown, Cell first)
{
    Cell end = first;
    Tile liquid_above = TILE_AIR;
    for (; tile_beside(shown, end) == HOLE; end.x++) {
        Tile above = tile_beside(shown, (Cell){end.x, end.y - 1});
        liquid_above = tile_has(above, TRAIT_LIQUID) ? above : liquid_above;
    }
    Tile tile = filling(tile_beside(shown, (Cell){first.x - 1, first.y}), tile_beside(shown, end),
                        liquid_above);
    for (Cell cell = first; cell.x < end.x; cell.x++) {
        stage_set_tile(shown, cell, tile);
    }
    return end.x;
}

/* Thorns are drawn in front of the lower half of their cell. They would hide a spring or a switch
 * altogether, and so make the one safe footing look deadly. */
static void uncover_low_characters(Stage *shown, const Stage *stage)
{
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Cell cell = stage->placements[slot].cell;
        if (stage->start[slot].size.y <= CELL / 2 &&
            tile_has(stage_tile(shown, cell), TRAIT_HURTS)) {
            stage_set_tile(shown, cell, stage_tile(stage, cell));
        }
    }
}

Stage stage_as_shown(const Stage *stage)
{
    Stage shown = *stage;
    shown.tiles = memory_copy(stage->tiles, (size_t)stage->columns * (size_t)stage->rows);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Cell cell = stage->placements[slot].cell;
        if (stage_contains(stage, cell) && stage_tile(stage, cell) == TILE_AIR) {
            stage_set_tile(&shown, cell, HOLE);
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
    uncover_low_characters(&shown, stage);
    return shown;
}

void shown_cover_secrets(Stage *shown, Secret except)
{
    for (int32_t i = 0; shown->secrets && i < shown->columns * shown->rows; i++) {
        if (shown->secrets[i] != NO_SECRET && shown->secrets[i] != except) {
            shown->tiles[i] = TILE_SOLID;
        }
    }
}
