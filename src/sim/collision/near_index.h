/* A quick index of the few characters in or near a region round the hero. Each has an entry, which
 * is one bit of a 64-bit word. The region is cut into strips 64 px wide, both upright and level,
 * and each strip has a word that says who may be in it. A query is then a few ORs and one AND.
 *
 * The index also gives each member a free box: a space with no blocking tile and no other member in
 * it, inside which that member can move with no query at all. */
#pragma once

#include <kodama/sim/character.h>

enum {
    NEAR_INDEX_SHIFT = 14,
    NEAR_INDEX_STRIPS = 256, /* strips farther apart than this share a word */
    NEAR_INDEX_ENTRIES = 64,
    NO_ENTRY = 0, /* this entry is never used */
};

/* A zeroed one covers nothing. */
typedef struct {
    Box region;
    Box covered; /* the region, or an empty box if that holds too many characters */
    uint64_t taken;
    uint64_t columns[NEAR_INDEX_STRIPS], rows[NEAR_INDEX_STRIPS];
    int32_t slots[NEAR_INDEX_ENTRIES];
    Box extents[NEAR_INDEX_ENTRIES];
    uint8_t entries[MAX_CHARACTERS];
    /* A free box is part of its owner's extent. It is emptied when another's extent reaches it. */
    Box free_boxes[MAX_CHARACTERS];
} NearIndex;

/* A box's extent is all that it can cover while its top left corner stays in the same two strips.
 * Members are indexed by their extents, so most moves change nothing here. */
static inline Box near_index_extent(Box box)
{
    const Fixed rest = (1 << NEAR_INDEX_SHIFT) - 1;
    return (Box){box.left & ~rest, box.top & ~rest, (box.left | rest) + box.right - box.left,
                 (box.top | rest) + box.bottom - box.top};
}

static inline bool near_index_same_extent(Box before, Box after)
{
    return (uint32_t)((before.left ^ after.left) | (before.top ^ after.top)) >> NEAR_INDEX_SHIFT ==
           0;
}

/* Empties it, to be filled by near_index_follow. */
void near_index_reset(NearIndex *index, Box region);

/* Call this for a member that is new, or whose extent has changed. */
void near_index_follow(NearIndex *index, int32_t slot, Box extent);
void near_index_remove(NearIndex *index, int32_t slot);

static inline uint32_t near_index_strip(Fixed at)
{
    return ((uint32_t)at >> NEAR_INDEX_SHIFT) % NEAR_INDEX_STRIPS;
}

static inline uint64_t near_index_in_strips(const uint64_t *strips, Fixed from, Fixed to)
{
    uint64_t entries = strips[near_index_strip(from)] | strips[near_index_strip(to)];
    for (Fixed at = from + (1 << NEAR_INDEX_SHIFT); at < to; at += 1 << NEAR_INDEX_SHIFT) {
        entries |= strips[near_index_strip(at)];
    }
    return entries;
}

/* The entries of the members that may overlap an area, which must lie within `covered`. */
static inline uint64_t near_index_candidates(const NearIndex *index, Box area)
{
    return near_index_in_strips(index->columns, area.left, area.right) &
           near_index_in_strips(index->rows, area.top, area.bottom);
}

/* True only if no other member overlaps `path`. It then also gives this member a free box, cut from
 * `open`, which is a box with no blocking tile. */
bool near_index_path_is_clear(NearIndex *index, const Box *boxes, int32_t slot, Box path, Box open);

/* The same as spatial_hash_overlaps, but it returns -1 if the index does not cover the area. */
__attribute__((always_inline)) static inline int32_t
near_index_overlaps(const NearIndex *index, const Box *boxes, Box area, int32_t *slots)
{
    if (!box_contains(index->covered, area)) {
        return -1;
    }
    int32_t count = 0;
    for (uint64_t near = near_index_candidates(index, area); near != 0; near &= near - 1) {
        int32_t slot = index->slots[__builtin_ctzll(near)];
        if (box_overlaps(area, boxes[slot])) {
            slots[count++] = slot;
        }
    }
    return count;
}
