/* How hard each cell is for the hero's feet to enter, and where doors lead. The grid has one row
 * above the stage, which stands for the whole sky, and one row below it. */
#pragma once

#include <kodama/sim/hints.h>

#include <stddef.h>

enum {
    MAX_GATES = 64,
    NO_GATE = 0, /* a gate's number is its index in gates.h, plus 1 */
};

/* A bit for each gate's index. */
typedef uint64_t GateSet;

/* A way from one cell to another that is far from it. */
typedef struct {
    int32_t slot;
    int32_t from, to; /* the indexes of the cells */
    int32_t gate;     /* the number of its lock */
} NavDoor;

/* The flags in NavGrid.terrain. */
enum {
    WALLED = 1 << 0,
    REMOVABLE_BLOCK = 1 << 1, /* the hero fits only once a block has gone */
    TOO_HIGH = 1 << 2,        /* no jump from a foothold rises into it */
    TOO_FAR = 1 << 3,         /* no jump from a foothold gets there at all */
    THORNY = 1 << 4,
    FIRST_COLUMN = 1 << 5,
    LAST_COLUMN = 1 << 6,
    NEEDED = 1 << 7,
    BARRIER = 1 << 8, /* the gate in it blocks, and does not merely fail to help */
    DOOR_IN = 1 << 9,
    DOOR_OUT = 1 << 10,
    LOW_ROOF = 1 << 11, /* with WALLED: the feet would fit */
};

typedef struct {
    const Stage *stage;
    int32_t columns, rows;
    uint16_t *terrain; /* flags for what makes each cell hard to enter */
    int32_t needed;    /* how many cells a distance may be asked for */
    uint8_t *gates;    /* the number of the gate in each cell */
    NavDoor *doors;    /* sorted by `to` */
    int32_t door_count;
} NavGrid;

void nav_grid_init(NavGrid *grid, const Stage *stage, int32_t abilities);
void nav_grid_free(NavGrid *grid);

/* These give a gate's number to what it blocks, to where it would help, or to a door. */
void nav_grid_add_barrier(NavGrid *grid, Box box, int32_t gate);
void nav_grid_add_help(NavGrid *grid, int32_t slot, int32_t gate);
void nav_grid_lock_door(NavGrid *grid, int32_t slot, int32_t gate);

/* The door that feet in this cell stand in front of, or NULL. */
const NavDoor *nav_grid_door_at(const NavGrid *grid, Cell cell);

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

/* The cells that a box overlaps. */
static inline CellRange cells_under(Box box)
{
    return (CellRange){{fixed_to_cell(box.left), fixed_to_cell(box.top)},
                       {fixed_to_cell(box.right - 1), fixed_to_cell(box.bottom - 1)}};
}

/* The same, cut to the grid, since an area may be far larger than its stage. */
static inline CellRange nav_grid_cells_under(const NavGrid *grid, Box box)
{
    CellRange range = cells_under(box);
    return (CellRange){nav_grid_cell(grid, nav_grid_index(grid, range.first)),
                       nav_grid_cell(grid, nav_grid_index(grid, range.last))};
}
