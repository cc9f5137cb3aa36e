/* The few members of a grid that are in or near a region, each with a seat: one bit of a word. A
 * word for each column of 64 px says who may be in it, and so does one for each row. While the hero
 * stays in the region, a query is a few ORs and one AND, however many are seated. */
#pragma once

#include <kodama/sim/character.h>

enum {
    NEAR_INDEX_SHIFT = 14,
    NEAR_INDEX_STRIPS = 256, /* farther columns and rows share these */
    NEAR_INDEX_ENTRIES = 64,
    NO_ENTRY = 0, /* its bit is never set */
};

/* Zeroed, it covers nothing. */
typedef struct {
    Box region;
    Box covered; /* the region; or nothing, if it holds too many to seat */
    uint64_t taken;
    uint64_t columns[NEAR_INDEX_STRIPS], rows[NEAR_INDEX_STRIPS];
    int32_t slots[NEAR_INDEX_ENTRIES];
    Box extents[NEAR_INDEX_ENTRIES];
    uint8_t entries[MAX_CHARACTERS];
    /* Parts of members' ranges that no other's range reaches; empty once one does. */
    Box free_boxes[MAX_CHARACTERS];
} NearIndex;

/* All that a box can cover while its top left corner stays in one column and row. */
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

/* For a member that is new, or whose range has changed. */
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

/* The seats of those that may overlap an area, which must be within `known`. */
static inline uint64_t near_index_candidates(const NearIndex *index, Box area)
{
    return near_index_in_strips(index->columns, area.left, area.right) &
           near_index_in_strips(index->rows, area.top, area.bottom);
}

/* True only if no member but this one overlaps `path`. Then the part of `wish` that is in its range
 * becomes its room, if it can. */
bool near_index_path_is_clear(NearIndex *index, const Box *boxes, int32_t slot, Box path, Box open);

/* As spatial_hash_overlaps; or -1 if it cannot say. */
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
