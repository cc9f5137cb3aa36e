#include "growth.h"

#include <kodama/sim/geometry.h>

enum { ROUGH_PERCENT = 58, ROUNDED_PERCENT = 97 };

bool growth_has(const Growth *growth, int32_t x, int32_t y)
{
    return x >= 0 && x < growth->columns && y >= 0 && y < growth->rows && growth->open[y][x];
}

/* How many steps, edge to edge, a unit is from the core. */
static int32_t steps_from_core(const Growth *growth, int32_t x, int32_t y)
{
    int32_t across = int_max(FRINGE_UNITS - x, x - (growth->columns - 1 - FRINGE_UNITS));
    int32_t down = int_max(FRINGE_UNITS - y, y - (growth->rows - 1 - FRINGE_UNITS));
    return int_max(across, 0) + int_max(down, 0);
}

static bool is_in_ellipse(const Growth *growth, int32_t x, int32_t y)
{
    int32_t across = (2 * x + 1 - growth->columns) * growth->rows;
    int32_t down = (2 * y + 1 - growth->rows) * growth->columns;
    int32_t radius = growth->columns * growth->rows;
    return across * across + down * down <= radius * radius;
}

/* Only a unit nearer the core counts, so no side of the room is favoured by the order of visits. */
static bool touches_room(const Growth *growth, int32_t x, int32_t y)
{
    static const Cell SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        Cell next = {x + SIDES[i].x, y + SIDES[i].y};
        if (growth_has(growth, next.x, next.y) &&
            steps_from_core(growth, next.x, next.y) < steps_from_core(growth, x, y)) {
            return true;
        }
    }
    return false;
}

static bool joins(const Growth *growth, Chance *chance, int32_t x, int32_t y, bool rounded)
{
    return touches_room(growth, x, y) && (!rounded || is_in_ellipse(growth, x, y)) &&
           chance_of(chance, rounded ? ROUNDED_PERCENT : ROUGH_PERCENT);
}

void growth_make(Growth *growth, Chance *chance, int32_t core_columns, int32_t core_rows,
                 bool rounded)
{
    *growth = (Growth){.columns = int_min(core_columns + 2 * FRINGE_UNITS, MAX_UNITS),
                       .rows = int_min(core_rows + 2 * FRINGE_UNITS, MAX_UNITS)};
    for (int32_t steps = 0; steps <= 2 * FRINGE_UNITS; steps++) {
        for (int32_t y = 0; y < growth->rows; y++) {
            for (int32_t x = 0; x < growth->columns; x++) {
                if (steps_from_core(growth, x, y) == steps) {
                    growth->open[y][x] = steps == 0 || joins(growth, chance, x, y, rounded);
                }
            }
        }
    }
}
