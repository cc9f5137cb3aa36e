/* Boxes against tiles. A slope is a true triangle, so a box rests on it by a corner and is never
 * inside a solid. The stage's left and right edges are walls; its bottom is open, and so is its top
 * for as far as coordinates are safe. */
#pragma once

#include "bits.h"
#include "side.h"

#include <kodama/sim/world.h>

#include <stddef.h>

typedef struct {
    const Stage *stage;
    const uint64_t *gone; /* World.gone, or NULL for the stage as it starts */
    const Fight *fight;   /* whose arena's sides are walls, however high; may be NULL */
} Terrain;

/* Which planks hold a box that moves down. They never block any other way. */
typedef enum { PLANKS_NONE, PLANKS_ALL, PLANKS_BELOW_FEET } Planks;

typedef struct {
    bool blocked;   /* something is within the distance asked for, or exactly at it */
    bool slope;     /* a sideways sweep met only the face of a slope */
    Fixed distance; /* how far the box can go */
} TerrainHit;

/* The cells that a box overlaps, clipped to the stage; both corners are included. */
typedef struct {
    Cell first, last;
} CellRange;

static inline Terrain stage_terrain(const Stage *stage)
{
    return (Terrain){.stage = stage};
}

static inline Terrain world_terrain(const World *world, const Stage *stage)
{
    return (Terrain){stage, world->gone, &world->run.fight};
}

static inline Tile terrain_tile(Terrain terrain, Cell cell)
{
    Tile tile = stage_tile(terrain.stage, cell);
    bool can_go = tile == TILE_BREAKABLE || tile == TILE_CRUMBLING;
    if (can_go && terrain.gone &&
        bits_has(terrain.gone, cell.y * terrain.stage->columns + cell.x)) {
        return TILE_AIR;
    }
    return tile;
}

static inline Tile terrain_tile_at(Terrain terrain, Vec point)
{
    return terrain_tile(terrain, (Cell){fixed_to_cell(point.x), fixed_to_cell(point.y)});
}

CellRange terrain_cells(Terrain terrain, Box box);

/* Examines every cell on the way, so nothing tunnels at any distance. */
TerrainHit terrain_sweep(Terrain terrain, Box box, Side side, Fixed distance, Planks planks);

bool terrain_overlaps(Terrain terrain, Box box);

/* Whether the box stands on a tile. */
bool terrain_holds(Terrain terrain, Box box);

/* Whether all that the box stands on is ice. */
bool terrain_is_icy(Terrain terrain, Box box);

bool terrain_thorns_touch(Terrain terrain, Box box);

/* Moves a character that is wider than its cell aside, if that takes it out of a wall. False if it
 * is still inside one. */
bool terrain_make_room(Terrain terrain, Character *character);
