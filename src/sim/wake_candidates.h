/* The characters that can act and are in or near a region round the hero. A tick looks only at
 * these to see who wakes. One that has since died or left the region may still be listed. */
#pragma once

#include "slot_list.h"

#include <kodama/sim/bits.h>

/* A zeroed one covers nothing. */
typedef struct {
    Box region;
    SlotList list;
    uint64_t listed[SLOT_WORDS];
} WakeCandidates;

static inline void wake_candidates_reset(WakeCandidates *candidates, Box region)
{
    while (candidates->list.count > 0) {
        bits_remove(candidates->listed, candidates->list.slots[--candidates->list.count]);
    }
    candidates->region = region;
}

/* Call this for a character that is new, or whose extent has changed: see near_index_extent. */
static inline void wake_candidates_follow(WakeCandidates *candidates, int32_t slot, Box extent)
{
    if (!bits_has(candidates->listed, slot) && box_overlaps(candidates->region, extent)) {
        bits_add(candidates->listed, slot);
        candidates->list.slots[candidates->list.count++] = slot;
    }
}
