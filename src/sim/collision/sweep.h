/* How far a body can move one way, against tiles and other bodies. Nothing is changed. */
#pragma once

#include "step.h"

enum { MAX_HIT_BODIES = 8 };

/* The nearest obstacles: several, if they are equally near. */
typedef struct {
    bool blocked;   /* something is within the distance asked for, or exactly at it */
    Fixed distance; /* how far the box can go */
    bool tile;
    bool slope; /* a sideways sweep met only the face of a slope */
    int32_t body_count;
    int32_t bodies[MAX_HIT_BODIES]; /* slots, the lowest body first, then from the left */
    int32_t overlapped;             /* a body that the box is inside and moves deeper into, or -1 */
} Hit;

/* Sweeps `box` as if it were the mover's. Bodies that it already overlaps do not block it, so that
 * characters placed inside each other can part. */
Hit sweep(Step *step, const Character *mover, Box box, Side side, Fixed distance);

Hit sweep_body(Step *step, const Character *mover, Side side, Fixed distance);

/* A short cut for the usual case: true only if a sweep would find nothing at all. */
bool sweep_is_surely_clear(Step *step, const Character *mover, Side side, Fixed distance);

/* A short cut that is true only if a tile holds the mover up, when part of its sole is at this
 * point. */
static inline bool sweep_is_surely_held(const Step *step, const Character *mover, Vec sole)
{
    Tile tile = terrain_tile_at(step->terrain, sole);
    return (mover->body & BODY_LOOSE) &&
           (tile_is_block(tile) || (tile_has(tile, TRAIT_ONE_WAY) && sole.y % CELL == 0 &&
                                    !(mover->body & BODY_DROPPING)));
}

/* A sweep against tiles alone. */
TerrainHit sweep_tiles(const Step *step, const Character *mover, Box box, Side side,
                       Fixed distance);
