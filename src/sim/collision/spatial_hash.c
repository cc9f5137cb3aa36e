#include "collision/spatial_hash.h"

#include <string.h>

enum { END = -1 };

/* The square that holds a point, with its row in the high half and its column in the low. The
 * offset makes every coordinate positive, even above the stage. */
static uint32_t square_of(const SpatialHash *hash, Vec point)
{
    const uint32_t offset = UINT32_C(1) << 28;
    return ((uint32_t)point.y + offset) >> hash->shift << 16 |
           ((uint32_t)point.x + offset) >> hash->shift;
}

static uint32_t bucket_of(uint32_t square)
{
    return (square + (square >> 16) * 3121) % SPATIAL_HASH_BUCKETS;
}

void spatial_hash_init(SpatialHash *hash, int32_t shift)
{
    hash->shift = shift;
    hash->largest = vec(0, 0);
    hash->count = 0;
    memset(hash->place, END, sizeof hash->place);
    memset(hash->first, END, sizeof hash->first);
}

static void unlink_slot(SpatialHash *hash, int32_t slot)
{
    int16_t next = hash->next[slot];
    int16_t previous = hash->previous[slot];
    if (previous == END) {
        hash->first[bucket_of(hash->square[slot])] = next;
    } else {
        hash->next[previous] = next;
    }
    if (next != END) {
        hash->previous[next] = previous;
    }
}

void spatial_hash_remove(SpatialHash *hash, int32_t slot)
{
    if (hash->place[slot] == END) {
        return;
    }
    unlink_slot(hash, slot);
    int32_t last = hash->members[--hash->count];
    hash->members[hash->place[slot]] = last;
    hash->place[last] = hash->place[slot];
    hash->place[slot] = END;
}

void spatial_hash_put(SpatialHash *hash, int32_t slot, Box box)
{
    hash->largest.x = int_max(hash->largest.x, box.right - box.left);
    hash->largest.y = int_max(hash->largest.y, box.bottom - box.top);
    uint32_t square = square_of(hash, vec(box.left, box.top));
    if (hash->place[slot] == END) {
        hash->place[slot] = (int16_t)hash->count;
        hash->members[hash->count++] = slot;
    } else if (hash->square[slot] == square) {
        return;
    } else {
        unlink_slot(hash, slot);
    }
    int16_t *first = &hash->first[bucket_of(square)];
    hash->square[slot] = square;
    hash->previous[slot] = END;
    hash->next[slot] = *first;
    if (*first != END) {
        hash->previous[*first] = (int16_t)slot;
    }
    *first = (int16_t)slot;
}

int32_t spatial_hash_overlaps(const SpatialHash *hash, const Box *boxes, Box area, int32_t *slots)
{
    if (hash->count == 0) {
        return 0;
    }
    uint32_t first = square_of(hash, vec_sub(vec(area.left, area.top), hash->largest));
    uint32_t last = square_of(hash, vec(area.right, area.bottom));
    uint32_t columns = (uint16_t)(last - first) + 1U;
    int32_t count = 0;
    if ((uint64_t)columns * (((last - first) >> 16) + 1) >= (uint64_t)hash->count) {
        for (int32_t i = 0; i < hash->count; i++) {
            if (box_overlaps(area, boxes[hash->members[i]])) {
                slots[count++] = hash->members[i];
            }
        }
        return count;
    }
    for (uint32_t row = first; row <= last; row += 1 << 16) {
        for (uint32_t square = row; square < row + columns; square++) {
            for (int32_t slot = hash->first[bucket_of(square)]; slot != END && count < hash->count;
                 slot = hash->next[slot]) {
                /* This has no branch, because in a crowd the processor cannot predict which boxes
                 * overlap. */
                const Box *box = &boxes[slot];
                slots[count] = slot;
                count += (area.left < box->right) & (box->left < area.right) &
                         (area.top < box->bottom) & (box->top < area.bottom) &
                         (hash->square[slot] == square);
            }
        }
    }
    return count;
}
