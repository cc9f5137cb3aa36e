/* Those that can act and are in or near a region: all that a tick need look at, to see who wakes.
 * One that has since left it, or died, may still be listed. */
#pragma once

#include "slot_list.h"

#include <kodama/sim/bits.h>

/* Zeroed, it covers nothing. */
typedef struct {
    Box region;
    SlotList list;
    uint64_t listed[SLOT_WORDS];
} Muster;

static inline void muster_reset(Muster *muster, Box region)
{
    while (muster->list.count > 0) {
        bits_remove(muster->listed, muster->list.slots[--muster->list.count]);
    }
    muster->region = region;
}

/* For one that is new, or may now be anywhere in another range. */
static inline void muster_follow(Muster *muster, int32_t slot, Box range)
{
    if (!bits_has(muster->listed, slot) && box_overlaps(muster->region, range)) {
        bits_add(muster->listed, slot);
        muster->list.slots[muster->list.count++] = slot;
    }
}
