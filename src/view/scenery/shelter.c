#include "shelter.h"

#include <stdlib.h>

/* This far below a roof, the weather starts to drift back in from the sides. Otherwise a small
 * ledge would keep all of a tall stage dry. */
enum { DRY_ROWS = 7 };

static bool stops_weather(Tile tile)
{
    return tile_is_block(tile) || tile_has(tile, TRAIT_LIQUID);
}

static bool drifts_in(const Shelter *shelter, int x, int y)
{
    const Stage *stage = shelter->stage;
    for (int from = int_max(x - 1, 0); from <= int_min(x + 1, stage->columns - 1); from++) {
        if (!shelter->roofed[(y - 1) * stage->columns + from] &&
            !stops_weather(stage_tile(stage, (Cell){from, y}))) {
            return true;
        }
    }
    return false;
}

Shelter shelter_make(const BackWalls *walls, WeatherReach reach)
{
    const Stage *stage = walls->stage;
    Shelter shelter = {reach, walls, stage, NULL};
    if (reach != REACH_OPEN_AIR) {
        return shelter;
    }
    shelter.roofed = memory_array((size_t)stage->columns, (size_t)stage->rows);
    int *dry_until = memory_array((size_t)stage->columns, sizeof *dry_until);
    for (int y = 0; y < stage->rows; y++) {
        for (int x = 0; x < stage->columns; x++) {
            if (stops_weather(stage_tile(stage, (Cell){x, y}))) {
                dry_until[x] = y + 1 + DRY_ROWS;
            }
            shelter.roofed[y * stage->columns + x] =
                y < dry_until[x] || (y > 0 && !drifts_in(&shelter, x, y));
        }
    }
    free(dry_until);
    return shelter;
}

void shelter_free(Shelter *shelter)
{
    free(shelter->roofed);
    shelter->roofed = NULL;
}

bool shelter_covers(const Shelter *shelter, Cell cell)
{
    if (shelter->reach == REACH_WATER) {
        return !tile_has(continued_tile(shelter->stage, cell.x, cell.y), TRAIT_LIQUID);
    }
    if (back_wall_at(shelter->walls, cell) != WALL_NONE) {
        return true;
    }
    cell = continued_cell(shelter->stage, cell);
    return shelter->roofed && cell.y >= 0 &&
           shelter->roofed[cell.y * shelter->stage->columns + cell.x];
}
