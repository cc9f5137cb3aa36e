/* Corridors. Each runs from one door, through a waypoint, to another, along lines whose cells meet
 * edge to edge. Where the doors are too far apart in height for a slope, the waypoint is a shaft.
 */
#pragma once

#include "generator.h"

enum {
    SHAFT_WIDTH = 6,
    SHAFT_LEG = 4, /* the shortest level passage between a door and a shaft */
};

typedef struct {
    Cell from, to;   /* its first and last cells, each just outside a door */
    int32_t heading; /* on leaving `from` */
    Cell waypoint;   /* with a shaft, its nearest column, at the height of `from` */
    bool has_shaft;
    int32_t joins[2]; /* the regions at its two ends */
} Corridor;

/* The next cell of a line: it shares an edge with `at`. */
Cell corridor_step(Cell from, Cell to, Cell at);

/* Digs a new region. False if it is too near another, and must be rolled back. */
bool corridor_dig(Generator *generator, CaveRng *rng, const Corridor *corridor);
