/* The few members of a grid that are in or near a region. While the hero stays there, a query
 * inside it looks at those alone, which is several times quicker than looking up squares. */
#pragma once

#include "bits.h"

#include <kodama/sim/world.h>

enum { VICINITY_CAPACITY = 24 };

/* Zeroed, it covers nothing. A member that has since left the region may still be listed. */
typedef struct {
    Box region;
    bool crowded; /* the region holds too many to list */
    int32_t count;
    int32_t slots[VICINITY_CAPACITY];
    uint64_t listed[SLOT_WORDS];
} Vicinity;

void vicinity_fill(Vicinity *vicinity, Box region, const int32_t *slots, int32_t count);
void vicinity_add(Vicinity *vicinity, int32_t slot);
void vicinity_remove(Vicinity *vicinity, int32_t slot);

/* For a member whose box has changed. */
static inline void vicinity_follow(Vicinity *vicinity, int32_t slot, const Box *box)
{
    if (!bits_has(vicinity->listed, slot) && !vicinity->crowded &&
        box_overlaps(vicinity->region, *box)) {
        vicinity_add(vicinity, slot);
    }
}

static inline bool vicinity_covers(const Vicinity *vicinity, Box area)
{
    const Box *region = &vicinity->region;
    return area.left > region->left && area.right < region->right && area.top > region->top &&
           area.bottom < region->bottom;
}

/* As grid_overlaps; or -1 if it cannot say. */
static inline int32_t vicinity_overlaps(const Vicinity *vicinity, const Box *boxes, Box area,
                                        int32_t *slots)
{
    if (vicinity->crowded || !vicinity_covers(vicinity, area)) {
        return -1;
    }
    int32_t count = 0;
    for (int32_t i = 0, end = vicinity->count; i < end; i++) {
        int32_t slot = vicinity->slots[i];
        /* Most are off to one side, and one comparison shows that of either side. */
        const Box *box = &boxes[slot];
        if (((area.left - box->right) & (box->left - area.right)) < 0 && area.top < box->bottom &&
            box->top < area.bottom) {
            slots[count++] = slot;
        }
    }
    return count;
}
