#include "collision/grid.h"

#include <string.h>

enum { END = -1 };

/* A row of squares in the high half, and a column in the low. The offset makes every coordinate
 * positive, above the stage too. */
static uint32_t grid_square(const Grid *grid, Vec point)
{
    const uint32_t offset = UINT32_C(1) << 28;
    return ((uint32_t)point.y + offset) >> grid->shift << 16 |
           ((uint32_t)point.x + offset) >> grid->shift;
}

static uint32_t bucket_of(uint32_t square)
{
    return (square + (square >> 16) * 3121) % GRID_BUCKETS;
}

void grid_init(Grid *grid, int32_t shift)
{
    grid->shift = shift;
    grid->largest = vec(0, 0);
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

void grid_put(Grid *grid, int32_t slot, Box box)
{
    grid->largest.x = int_max(grid->largest.x, box.right - box.left);
    grid->largest.y = int_max(grid->largest.y, box.bottom - box.top);
    uint32_t square = grid_square(grid, vec(box.left, box.top));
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

int32_t grid_overlaps(const Grid *grid, const Box *boxes, Box area, int32_t *slots)
{
    if (grid->count == 0) {
        return 0;
    }
    uint32_t first = grid_square(grid, vec_sub(vec(area.left, area.top), grid->largest));
    uint32_t last = grid_square(grid, vec(area.right, area.bottom));
    uint32_t columns = (uint16_t)(last - first) + 1U;
    int32_t count = 0;
    if ((uint64_t)columns * (((last - first) >> 16) + 1) >= (uint64_t)grid->count) {
        for (int32_t i = 0; i < grid->count; i++) {
            if (box_overlaps(area, boxes[grid->members[i]])) {
                slots[count++] = grid->members[i];
            }
        }
        return count;
    }
    for (uint32_t row = first; row <= last; row += 1 << 16) {
        for (uint32_t square = row; square < row + columns; square++) {
            for (int32_t slot = grid->first[bucket_of(square)]; slot != END && count < grid->count;
                 slot = grid->next[slot]) {
                /* With no branch: in a heap, whether the next one overlaps is a coin's toss. */
                const Box *box = &boxes[slot];
                slots[count] = slot;
                count += (area.left < box->right) & (box->left < area.right) &
                         (area.top < box->bottom) & (box->top < area.bottom) &
                         (grid->square[slot] == square);
            }
        }
    }
    return count;
}
