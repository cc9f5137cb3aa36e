/* The stage as a grid of places for the hero's feet, and distances across it. The chart has one row
 * above the stage, which stands for the whole sky, and one below it. Distances only steer the
 * search: nothing is proved from them. They count the ticks that running would take. */
#pragma once

#include <kodama/sim/hints.h>

#include <stddef.h>

enum {
    TICKS_A_CELL = 8,
    NO_DOOR = 0,
};

typedef struct {
    const Stage *stage;
    int32_t columns, rows;
    uint8_t *terrain; /* what makes each place hard to enter */
    int32_t needed;   /* how many of them a distance may be asked of */
    uint8_t *doors;   /* the number, from 1, of the door in each place */
} Chart;

/* How far each place is from a destination, and the first door on the way. A place deep in a wall
 * may be left out, unless a character starts there. */
typedef struct {
    int32_t *distances;
    uint8_t *doors;
} Field;

void chart_init(Chart *chart, const Stage *stage, int32_t abilities);
void chart_free(Chart *chart);

/* The destination is wherever the hero would touch one of the boxes. With `weighs_gravity`, a way
 * that the hero's own jumps cannot follow counts as much longer. */
void field_init(Field *field, const Chart *chart, const Box *boxes, int32_t count,
                bool weighs_gravity);
void field_free(Field *field);

void chart_add_door(Chart *chart, Box box, int32_t number);

/* Whether the hero's feet fit in the cell, with room for its head and nothing to break. */
bool chart_is_open(const Stage *stage, Cell cell);

/* A chart that only numbers the places. */
static inline Chart chart_grid(const Stage *stage)
{
    return (Chart){.stage = stage, .columns = stage->columns, .rows = stage->rows + 2};
}

static inline size_t chart_size(const Chart *chart)
{
    return (size_t)chart->columns * (size_t)chart->rows;
}

static inline Cell chart_cell(const Chart *chart, int32_t index)
{
    return (Cell){index % chart->columns, index / chart->columns - 1};
}

static inline int32_t chart_index(const Chart *chart, Cell cell)
{
    int32_t row = int_clamp(cell.y + 1, 0, chart->rows - 1);
    return row * chart->columns + int_clamp(cell.x, 0, chart->columns - 1);
}

/* Finer than a cell along x. */
int32_t field_distance(const Field *field, const Chart *chart, Vec feet);

/* Which way the destination lies from here: each of x and y is -1, 0 or 1. */
Cell field_heading(const Field *field, const Chart *chart, Vec feet);

/* The cells that a box overlaps; both corners are included. */
typedef struct {
    Cell first, last;
} Patch;

static inline Patch patch_under(Box box)
{
    return (Patch){{fixed_to_cell(box.left), fixed_to_cell(box.top)},
                   {fixed_to_cell(box.right - 1), fixed_to_cell(box.bottom - 1)}};
}
