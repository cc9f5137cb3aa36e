#include "collision/grid.h"

#include <string.h>

enum { END = -1 };

/* Makes every coordinate positive, above the stage too. */
static const uint32_t ORIGIN = UINT32_C(1) << 28;

static uint32_t square_along(const Grid *grid, Fixed coordinate)
{
    return ((uint32_t)coordinate + ORIGIN) >> grid->shift;
}

static uint32_t square_at(uint32_t x, uint32_t y)
{
    return y << 16 | x;
}

static uint32_t bucket_of(uint32_t square)
{
    return (square + (square >> 16) * 3121) % GRID_BUCKETS;
}

void grid_init(Grid *grid, int32_t shift)
{
    grid->shift = shift;
    grid->count = 0;
    memset(grid->place, END, sizeof grid->place);
    memset(grid->first, END, sizeof grid->first);
}

static void unlink_slot(Grid *grid, int32_t slot)
{
    int16_t next = grid->next[slot];
    int16_t previous = grid->previous[slot];
    if (previous == END) {
        grid->first[bucket_of(grid->square[slot])] = next;
    } else {
        grid->next[previous] = next;
    }
    if (next != END) {
        grid->previous[next] = previous;
    }
}

void grid_remove(Grid *grid, int32_t slot)
{
    if (grid->place[slot] == END) {
        return;
    }
    unlink_slot(grid, slot);
    int32_t last = grid->members[--grid->count];
    grid->members[grid->place[slot]] = last;
    grid->place[last] = grid->place[slot];
    grid->place[slot] = END;
}

void grid_put(Grid *grid, int32_t slot, Vec point)
{
    uint32_t square = square_at(square_along(grid, point.x), square_along(grid, point.y));
    if (grid->place[slot] == END) {
        grid->place[slot] = (int16_t)grid->count;
        grid->members[grid->count++] = slot;
    } else if (grid->square[slot] == square) {
        return;
    } else {
        unlink_slot(grid, slot);
    }
    int16_t *first = &grid->first[bucket_of(square)];
    grid->square[slot] = square;
    grid->previous[slot] = END;
    grid->next[slot] = *first;
    if (*first != END) {
        grid->previous[*first] = (int16_t)slot;
    }
    *first = (int16_t)slot;
}

int32_t grid_collect(const Grid *grid, Box area, int32_t *slots)
{
    uint32_t left = square_along(grid, area.left);
    uint32_t right = square_along(grid, area.right);
    uint32_t top = square_along(grid, area.top);
    uint32_t bottom = square_along(grid, area.bottom);
    if ((uint64_t)(right - left + 1) * (bottom - top + 1) > (uint64_t)grid->count) {
        memcpy(slots, grid->members, (size_t)grid->count * sizeof *slots);
        return grid->count;
    }
    int32_t count = 0;
    for (uint32_t y = top; y <= bottom; y++) {
        for (uint32_t x = left; x <= right; x++) {
            uint32_t square = square_at(x, y);
            for (int32_t slot = grid->first[bucket_of(square)]; slot != END;
                 slot = grid->next[slot]) {
                if (grid->square[slot] == square) {
                    slots[count++] = slot;
                }
            }
        }
    }
    return count;
}
