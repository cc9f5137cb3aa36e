#include "collision/grid.h"

#include "bits.h"

#include <string.h>

enum { END = -1, FEW_MEMBERS = 4 };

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
    memset(grid->members, 0, sizeof grid->members);
    memset(grid->first, END, sizeof grid->first);
}

void grid_remove(Grid *grid, int32_t slot)
{
    if (!bits_has(grid->members, slot)) {
        return;
    }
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
    bits_remove(grid->members, slot);
    grid->count--;
}

void grid_put(Grid *grid, int32_t slot, Vec point)
{
    uint32_t square = square_at(square_along(grid, point.x), square_along(grid, point.y));
    if (bits_has(grid->members, slot) && grid->square[slot] == square) {
        return;
    }
    grid_remove(grid, slot);
    int16_t *first = &grid->first[bucket_of(square)];
    grid->square[slot] = square;
    grid->previous[slot] = END;
    grid->next[slot] = *first;
    if (*first != END) {
        grid->previous[*first] = (int16_t)slot;
    }
    *first = (int16_t)slot;
    bits_add(grid->members, slot);
    grid->count++;
}

int32_t grid_collect_all(const Grid *grid, int32_t *slots)
{
    int32_t slot = -1;
    for (int32_t i = 0; i < grid->count; i++) {
        slot = bits_next(grid->members, SLOT_WORDS, slot + 1);
        slots[i] = slot;
    }
    return grid->count;
}

int32_t grid_collect(const Grid *grid, Box area, int32_t *slots)
{
    uint32_t left = square_along(grid, area.left);
    uint32_t right = square_along(grid, area.right);
    uint32_t top = square_along(grid, area.top);
    uint32_t bottom = square_along(grid, area.bottom);
    if ((uint64_t)(right - left + 1) * (bottom - top + 1) > (uint64_t)grid->count * FEW_MEMBERS) {
        return grid_collect_all(grid, slots);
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
