/* Corridors. Each runs from one door, through a waypoint, to another, along lines whose cells meet
 * edge to edge. Where the doors are too far apart in height for a slope, the waypoint is a shaft.
 */
#pragma once

#include "cavern.h"

enum {
    SHAFT_WIDTH = 6,
    SHAFT_LEG = 4, /* the least level way between a door and a shaft */
};

typedef struct {
    Cell from, to;   /* its first and last cells, each just outside a door */
    int32_t heading; /* on leaving `from` */
    Cell waypoint;   /* of a shaft, the nearest column, at the height of `from` */
    bool has_shaft;
    int32_t joins[2]; /* the pieces at its two ends */
} Corridor;

/* The next cell of a line: it shares an edge with `at`. */
Cell corridor_step(Cell from, Cell to, Cell at);

/* Digs a new piece. False if it is too near another, and then the cavern is of no more use. */
bool corridor_dig(Cavern *cavern, Chance *chance, const Corridor *corridor);
