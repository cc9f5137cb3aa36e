/* The courier on the map, who walks from cell to cell.
 *
 * Of the directions held the newest wins, and letting it go falls back to the one before. Opposite
 * ones cancel. If the way is barred the next newest is tried, so that a diagonal follows a bend. */
#pragma once

#include <kodama/platform/controls.h>
#include <kodama/view/world_map.h>

/* Cells are never wrapped, so that nothing jumps at the map's edge. */
typedef struct {
    Cell cell;   /* that it stands on, or is stepping onto */
    Cell from;   /* the one before */
    Cell behind; /* and the one before that, for whoever follows */
    Heading heading;
    int step_ticks, ticks_left;  /* of the step that it is taking */
    int rest_ticks;              /* left of the short halt at a place */
    int walked_ticks;            /* since it last stood still */
    Heading held[HEADING_COUNT]; /* oldest first */
    int held_count;
    Actions tapped; /* during this step, to be taken after it */
} MapWalker;

MapWalker map_walker_start(Cell cell);

/* `open` has a number for each cell, which is negative where the way is shut. True on the tick on
 * which a step ends. */
bool map_walker_tick(MapWalker *walker, const Campaign *campaign, const int *open, Intent intent);

/* In the map's pixels. `blend` runs from 0, the tick before the last, to 1, the last. */
Point map_walker_position(const MapWalker *walker, float blend);

/* The same for a companion that keeps one cell behind, and the way that it faces. */
Point map_walker_follower(const MapWalker *walker, float blend, Heading *heading);
