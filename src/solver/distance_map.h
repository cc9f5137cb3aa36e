/* Distances across the stage, counted in the ticks that running would take. They only steer the
 * search, and nothing is proved from them. */
#pragma once

#include "nav_grid.h"

enum { TICKS_A_CELL = 8 };

/* How far each cell is from one destination, and the first gate on the way there. A cell deep in a
 * wall may be left out, unless a character starts in it. */
typedef struct {
    int32_t *distances;
    uint8_t *gates;
    uint8_t gate_after[MAX_GATES + 1]; /* for each gate's number, the next gate on the way */
} DistanceMap;

/* What makes a way count as much longer. */
typedef struct {
    bool gravity; /* that the hero's own jumps cannot follow it */
    GateSet shut; /* that it leads through one of these */
    /* An opening one cell high counts as a hard way, and not as a wall. */
    bool squeezes;
} MapCosts;

/* The destination is wherever the hero would touch one of the boxes. */
void distance_map_init(DistanceMap *map, const NavGrid *grid, const Box *boxes, int32_t count,
                       MapCosts costs);
void distance_map_free(DistanceMap *map);

/* Returns the distance from these feet. Along x it is finer than a cell. */
int32_t distance_map_at(const DistanceMap *map, const NavGrid *grid, Vec feet);

/* Which way the destination lies from here: each of x and y is -1, 0 or 1. */
Cell distance_map_heading(const DistanceMap *map, const NavGrid *grid, Vec feet);

/* The next cell of the way, which may be in a wall or beyond a door; or at its end, the same. */
Cell distance_map_next(const DistanceMap *map, const NavGrid *grid, Cell cell);
