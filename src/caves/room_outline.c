#include "room_outline.h"

#include <kodama/sim/geometry.h>

enum { ROUGH_PERCENT = 58, ROUNDED_PERCENT = 97 };

bool room_outline_has(const RoomOutline *outline, int32_t x, int32_t y)
{
    return x >= 0 && x < outline->columns && y >= 0 && y < outline->rows && outline->open[y][x];
}

/* How many steps, edge to edge, a unit is from the core. */
static int32_t steps_from_core(const RoomOutline *outline, int32_t x, int32_t y)
{
    int32_t across = int_max(FRINGE_UNITS - x, x - (outline->columns - 1 - FRINGE_UNITS));
    int32_t down = int_max(FRINGE_UNITS - y, y - (outline->rows - 1 - FRINGE_UNITS));
    return int_max(across, 0) + int_max(down, 0);
}

static bool is_in_ellipse(const RoomOutline *outline, int32_t x, int32_t y)
{
    int32_t across = (2 * x + 1 - outline->columns) * outline->rows;
    int32_t down = (2 * y + 1 - outline->rows) * outline->columns;
    int32_t radius = outline->columns * outline->rows;
    return across * across + down * down <= radius * radius;
}

/* Only a unit nearer the core counts, so no side of the room is favoured by the order of visits. */
static bool touches_room(const RoomOutline *outline, int32_t x, int32_t y)
{
    static const Cell SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        Cell next = {x + SIDES[i].x, y + SIDES[i].y};
        if (room_outline_has(outline, next.x, next.y) &&
            steps_from_core(outline, next.x, next.y) < steps_from_core(outline, x, y)) {
            return true;
        }
    }
    return false;
}

static bool joins(const RoomOutline *outline, CaveRng *rng, int32_t x, int32_t y, bool rounded)
{
    return touches_room(outline, x, y) && (!rounded || is_in_ellipse(outline, x, y)) &&
           cave_rng_percent(rng, rounded ? ROUNDED_PERCENT : ROUGH_PERCENT);
}

void room_outline_make(RoomOutline *outline, CaveRng *rng, int32_t core_columns, int32_t core_rows,
                       bool rounded)
{
    *outline = (RoomOutline){.columns = int_min(core_columns + 2 * FRINGE_UNITS, MAX_UNITS),
                             .rows = int_min(core_rows + 2 * FRINGE_UNITS, MAX_UNITS)};
    for (int32_t steps = 0; steps <= 2 * FRINGE_UNITS; steps++) {
        for (int32_t y = 0; y < outline->rows; y++) {
            for (int32_t x = 0; x < outline->columns; x++) {
                if (steps_from_core(outline, x, y) == steps) {
                    outline->open[y][x] = steps == 0 || joins(outline, rng, x, y, rounded);
                }
            }
        }
    }
}
