/* The bodies near the hero that move or can be moved: what it may ride, dodge or wait for. */
#pragma once

#include <kodama/sim/world.h>

enum { MAX_NEIGHBOURS = 6 };

/* The nearest first. The hero's own stump is not among them. */
typedef struct {
    int32_t count;
    int32_t slots[MAX_NEIGHBOURS];
    Fixed distances[MAX_NEIGHBOURS];
} Neighbours;

Neighbours neighbours_find(const Stage *stage, const World *world, Fixed within);
