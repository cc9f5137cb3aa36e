/* Boxes against tiles. A slope is a true triangle, so a box rests on it by a corner and is never
 * inside a solid. The stage's left and right edges are walls; its bottom is open, and so is its top
 * for as far as coordinates are safe. */
#pragma once

#include "side.h"

#include <kodama/sim/bits.h>
#include <kodama/sim/world.h>

#include <stddef.h>

typedef struct {
    const Stage *stage;
    const World *world; /* for the cells that are gone and an arena's walls; NULL for the start */
} Terrain;

/* Which planks hold a box that moves down. They never block any other way. */
typedef enum { PLANKS_NONE, PLANKS_ALL, PLANKS_BELOW_FEET } Planks;

typedef struct {
    bool blocked;   /* something is within the distance asked for, or exactly at it */
    bool slope;     /* a sideways sweep met only the face of a slope */
    Fixed distance; /* how far the box can go */
} TerrainHit;

static inline Terrain stage_terrain(const Stage *stage)
{
    return (Terrain){.stage = stage};
}

static inline Terrain world_terrain(const World *world, const Stage *stage)
{
    return (Terrain){stage, world};
}

/* The arena of the fight that is going on, or NULL. Its sides are walls of endless height. */
static inline const Box *terrain_arena(Terrain terrain)
{
    bool closed = terrain.world && terrain.world->run.fight.state != FIGHT_NONE;
    return closed ? &terrain.world->run.fight.arena : NULL;
}

/* For a cell that is known to be in the stage. */
static inline Tile terrain_tile_within(Terrain terrain, Cell cell)
{
    int32_t index = cell.y * terrain.stage->columns + cell.x;
    Tile tile = (Tile)terrain.stage->tiles[index];
    if (!tile_has(tile, TRAITS_REMOVABLE | TRAIT_CLIMBABLE)) {
        return tile;
    }
    if (tile_has(tile, TRAIT_CLIMBABLE)) {
        /* Between its landings a ladder holds nothing up, just as a rope does not. */
        return stage_has_landing(terrain.stage, cell) ? tile : TILE_ROPE;
    }
    return terrain.world && bits_has(terrain.world->gone.words, index) ? TILE_AIR : tile;
}

static inline Tile terrain_tile(Terrain terrain, Cell cell)
{
    return stage_contains(terrain.stage, cell) ? terrain_tile_within(terrain, cell) : TILE_AIR;
}

static inline Tile terrain_tile_at(Terrain terrain, Vec point)
{
    /* As an unsigned number, a point left of the stage or above it lies far outside it, so it is
     * air too. */
    return terrain_tile(
        terrain, (Cell){(int32_t)((uint32_t)point.x / CELL), (int32_t)((uint32_t)point.y / CELL)});
}

/* The cells that a box overlaps, clipped to the stage. */
static inline CellRange terrain_cells(Terrain terrain, Box box)
{
    return (CellRange){
        {int_max(0, fixed_to_cell(box.left)), int_max(0, fixed_to_cell(box.top))},
        {int_min(terrain.stage->columns - 1, fixed_to_cell(box.right - 1)),
         int_min(terrain.stage->rows - 1, fixed_to_cell(box.bottom - 1))},
    };
}

/* The cells of a box that is within the stage. */
/* The cells that a box overlaps, clipped to the stage. */
static inline CellRange terrain_cells_within(Box box)
{
    return (CellRange){{(int32_t)((uint32_t)box.left / CELL), (int32_t)((uint32_t)box.top / CELL)},
                       {(int32_t)((uint32_t)(box.right - 1) / CELL),
                        (int32_t)((uint32_t)(box.bottom - 1) / CELL)}};
}

/* Whether the box is within the stage, and no tile in it ever blocks. That is so for most of what
 * is asked, and quick to see. An arena's walls are left to the caller. */
static inline bool terrain_is_open(const Stage *stage, Box box)
{
    if ((box.left | box.top) < 0 || box.right > stage->columns * CELL ||
        box.bottom > stage->rows * CELL) {
        return false;
    }
    CellRange range = terrain_cells_within(box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            if (tile_has((Tile)stage->tiles[y * stage->columns + x], TRAITS_SHAPE)) {
                return false;
            }
        }
    }
    return true;
}

/* Examines every cell on the way, so nothing tunnels at any distance. */
TerrainHit terrain_sweep(Terrain terrain, Box box, Side side, Fixed distance, Planks planks);

bool terrain_overlaps(Terrain terrain, Box box);

/* Whether the box stands on a tile. */
bool terrain_holds(Terrain terrain, Box box);

/* Whether all that the box stands on is ice. */
bool terrain_is_icy(Terrain terrain, Box box);

bool terrain_these_thorns_touch(Terrain terrain, Box box, Traits thorns);

static inline bool terrain_thorns_touch(Terrain terrain, Box box)
{
    return terrain_these_thorns_touch(terrain, box, TRAITS_THORNS);
}

/* Moves a character that is wider than its cell aside, if that takes it out of a wall. False if it
 * is still inside one. */
bool terrain_move_out_of_wall(Terrain terrain, Character *character);
