/* The outline of a room, in units as tall as the hero: a core that is always open, and round it a
 * fringe in which each unit joins by chance if it touches the room. */
#pragma once

#include "cave_rng.h"

enum {
    UNIT_CELLS = 2,
    CORE_UNITS = 4,   /* each way, unless a room type needs more */
    FRINGE_UNITS = 2, /* on every side: so 8 by 8 at most, round the usual core */
    MAX_UNITS = 32,
};

typedef struct {
    int32_t columns, rows; /* of the core and its fringe */
    bool open[MAX_UNITS][MAX_UNITS];
} RoomOutline;

/* A rounded room's fringe keeps inside an ellipse, and all but fills it. */
void room_outline_make(RoomOutline *outline, CaveRng *rng, int32_t core_columns, int32_t core_rows,
                       bool rounded);

bool room_outline_has(const RoomOutline *outline, int32_t x, int32_t y); /* false outside it */
