/* Units of the rules. Lengths are fixed point, in 1/256 px, so that every compiler and system
 * computes the same game. Y grows downward. Boxes that only touch do not overlap. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Fixed;

enum {
    TICKS_PER_SECOND = 60,
    FIXED_ONE = 256,
    CELL_PX = 48,
    CELL = CELL_PX * FIXED_ONE,
};

#define PX(pixels) ((Fixed)((pixels)*FIXED_ONE))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    Fixed x, y;
} Vec;

typedef struct {
    int32_t x, y;
} Cell;

/* Both corners are included. */
typedef struct {
    Cell first, last;
} CellRange;

typedef struct {
    Fixed left, top, right, bottom;
} Box;

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* Moves `value` toward `target` by at most `step`. */
static inline int32_t int_approach(int32_t value, int32_t target, int32_t step)
{
    return value + int_clamp(target - value, -step, step);
}

/* Division that rounds down, below zero too. The divisor is positive. */
static inline int32_t floor_div(int32_t value, int32_t divisor)
{
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

static inline int32_t fixed_to_px(Fixed value)
{
    return floor_div(value, FIXED_ONE);
}

static inline int32_t fixed_to_cell(Fixed value)
{
    /* Adding a whole number of cells first makes the division unsigned, which is faster. */
    const uint32_t cells = INT32_MAX / CELL;
    return (int32_t)(((uint32_t)value + cells * CELL) / CELL) - (int32_t)cells;
}

static inline Vec vec(Fixed x, Fixed y)
{
    return (Vec){x, y};
}

/* Two measures of length that need no square root. */
static inline Fixed vec_longer_side(Vec way)
{
    return int_max(int_abs(way.x), int_abs(way.y));
}

static inline Fixed vec_both_sides(Vec way)
{
    return int_abs(way.x) + int_abs(way.y);
}

static inline Vec vec_add(Vec a, Vec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

/* Where the feet of a character that stands in the cell are: the middle of its bottom edge. */
static inline Vec cell_feet(Cell cell)
{
    return vec(cell.x * CELL + CELL / 2, (cell.y + 1) * CELL);
}

/* The cell that holds these feet. */
static inline Cell cell_of_feet(Vec feet)
{
    return (Cell){fixed_to_cell(feet.x), fixed_to_cell(feet.y - 1)};
}

static inline Box cell_box(Cell cell)
{
    return (Box){cell.x * CELL, cell.y * CELL, (cell.x + 1) * CELL, (cell.y + 1) * CELL};
}

static inline Box box_on_feet(Vec feet, Vec size)
{
    Fixed half = (Fixed)((uint32_t)size.x / 2);
    return (Box){feet.x - half, feet.y - size.y, feet.x + half, feet.y};
}

static inline Vec box_centre(Box box)
{
    return vec((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

static inline Box box_moved(Box box, Vec by)
{
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline Box box_grown(Box box, Fixed x, Fixed y)
{
    return (Box){box.left - x, box.top - y, box.right + x, box.bottom + y};
}

static inline Box box_around(Box a, Box b)
{
    return (Box){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                 int_max(a.bottom, b.bottom)};
}

/* Where both are; inside out if they are apart. */
static inline Box box_common(Box a, Box b)
{
    return (Box){int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
                 int_min(a.bottom, b.bottom)};
}

static inline bool box_contains(Box outer, Box inner)
{
    return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top &&
           inner.bottom <= outer.bottom;
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
