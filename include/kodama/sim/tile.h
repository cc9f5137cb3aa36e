/* What a cell of the stage can be. The list's order is part of every stage's hash: append. */
#pragma once

#include <stdbool.h>

#define TILE_LIST(X)                 \
    X(AIR, "air", ".")               \
    X(SOLID, "solid", "X")           \
    X(PLANK, "plank", "T")           \
    X(THORNS, "thorns", "^")         \
    X(SLOPE_UP, "slope_up", "(")     \
    X(SLOPE_DOWN, "slope_down", ")") \
    X(BREAKABLE, "breakable", "B")   \
    X(CRUMBLING, "crumbling", "C")   \
    X(ICE, "ice", "I")               \
    X(WATER, "water", "~")

typedef enum {
#define X(id, name, code) TILE_##id,
    TILE_LIST(X)
#undef X
        TILE_COUNT
} Tile;

const char *tile_name(Tile tile);
const char *tile_code(Tile tile);

/* Fills its whole cell. */
static inline bool tile_is_block(Tile tile)
{
    return tile == TILE_SOLID || tile == TILE_BREAKABLE || tile == TILE_CRUMBLING ||
           tile == TILE_ICE;
}

/* Fills the half of its cell under a diagonal; `slope_up` rises to the right. */
static inline bool tile_is_slope(Tile tile)
{
    return tile == TILE_SLOPE_UP || tile == TILE_SLOPE_DOWN;
}
