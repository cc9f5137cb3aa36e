/* Distances across the stage, counted in the ticks that running would take. They only steer the
 * search, and nothing is proved from them.
 *
 * A NavGrid says how hard each cell is for the hero's feet to enter. It has one row above the
 * stage, which stands for the whole sky, and one row below it. */
#pragma once

#include <kodama/sim/hints.h>

#include <stddef.h>

enum {
    TICKS_A_CELL = 8,
    NO_GATE = 0,
};

typedef struct {
    const Stage *stage;
    int32_t columns, rows;
    uint8_t *terrain; /* flags for what makes each cell hard to enter */
    int32_t needed;   /* how many cells a distance may be asked for */
    uint8_t *gates;   /* the number, from 1, of the gate in each cell */
} NavGrid;

/* How far each cell is from one destination, and the first gate on the way there. A cell deep in a
 * wall may be left out, unless a character starts in it. */
typedef struct {
    int32_t *distances;
    uint8_t *gates;
} DistanceMap;

void nav_grid_init(NavGrid *grid, const Stage *stage, int32_t abilities);
void nav_grid_free(NavGrid *grid);

/* The destination is wherever the hero would touch one of the boxes. With `weighs_gravity`, a way
 * that the hero's own jumps cannot follow counts as much longer. */
void distance_map_init(DistanceMap *map, const NavGrid *grid, const Box *boxes, int32_t count,
                       bool weighs_gravity);
void distance_map_free(DistanceMap *map);

void nav_grid_add_gate(NavGrid *grid, Box box, int32_t number);

/* Whether the hero's feet fit in the cell, with room for its head and nothing to break. */
bool nav_grid_is_open(const Stage *stage, Cell cell);

/* Returns a grid that can only number its cells. It needs no freeing. */
static inline NavGrid nav_grid_bare(const Stage *stage)
{
    return (NavGrid){.stage = stage, .columns = stage->columns, .rows = stage->rows + 2};
}

static inline size_t nav_grid_size(const NavGrid *grid)
{
    return (size_t)grid->columns * (size_t)grid->rows;
}

static inline Cell nav_grid_cell(const NavGrid *grid, int32_t index)
{
    return (Cell){index % grid->columns, index / grid->columns - 1};
}

static inline int32_t nav_grid_index(const NavGrid *grid, Cell cell)
{
    int32_t row = int_clamp(cell.y + 1, 0, grid->rows - 1);
    return row * grid->columns + int_clamp(cell.x, 0, grid->columns - 1);
}

/* Returns the distance from these feet. Along x it is finer than a cell. */
int32_t distance_map_at(const DistanceMap *map, const NavGrid *grid, Vec feet);

/* Which way the destination lies from here: each of x and y is -1, 0 or 1. */
Cell distance_map_heading(const DistanceMap *map, const NavGrid *grid, Vec feet);

/* The cells that a box overlaps. */
static inline CellRange cells_under(Box box)
{
    return (CellRange){{fixed_to_cell(box.left), fixed_to_cell(box.top)},
                       {fixed_to_cell(box.right - 1), fixed_to_cell(box.bottom - 1)}};
}
