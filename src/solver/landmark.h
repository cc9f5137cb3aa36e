/* A place that the way may lead to, with the distances to it: a waypoint, a sender or the target.
 */
#pragma once

#include "distance_map.h"

typedef struct {
    int32_t slot;
    Vec feet;
    DistanceMap map; /* empty on a stage too large for a map to every sender */
} Landmark;

/* The way there goes through the gates in `shut` only if there is no other. */
Landmark landmark_make(const NavGrid *grid, int32_t slot, GateSet shut);

static inline int32_t landmark_distance(const Landmark *landmark, const NavGrid *grid, Vec feet)
{
    return landmark->map.distances[nav_grid_index(grid, cell_of_feet(feet))];
}

/* Whether one more map is within the bound on their memory and time. */
bool landmark_is_affordable(const NavGrid *grid, int32_t maps_made);
