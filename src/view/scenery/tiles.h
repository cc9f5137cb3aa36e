/* Every tile but rock, as it is in the world now: one sprite or animation a cell. */
#pragma once

#include "planks.h"

enum { TILE_VARIANTS = 4, NEIGHBOUR_SETS = 16 };

typedef enum { POOL_FULL, POOL_SLOPE_UP, POOL_SLOPE_DOWN, POOL_SHAPE_COUNT } PoolShape;

/* The sprites that a tile's look and traits call for. The rest are NULL. */
typedef struct {
    const Sprite *whole[NEIGHBOUR_SETS * TILE_VARIANTS];
    const Sprite *top, *bottom; /* the ends of a column */
    const Sprite *gone;         /* marks the place of a tile that will come back */
} TileSprites;

typedef struct {
    TileSprites sprites[TILE_COUNT];
    PlankLooks plank;
    const Animation *water[POOL_SHAPE_COUNT], *water_surface[POOL_SHAPE_COUNT];
} Tiles;

bool tiles_load(Tiles *tiles, const Theme *theme, Problems *problems);
void tiles_draw(const Tiles *tiles, const SceneryFrame *frame);
