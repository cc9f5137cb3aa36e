/* The few members of a grid that are in or near a region, each with a seat: one bit of a word. A
 * word for each column of 64 px says who may be in it, and so does one for each row. While the hero
 * stays in the region, a query is a few ORs and one AND, however many are seated. */
#pragma once

#include <kodama/sim/character.h>

enum {
    VICINITY_SHIFT = 14,
    VICINITY_LANES = 256, /* farther columns and rows share these */
    VICINITY_SEATS = 64,
    NO_SEAT = 0, /* its bit is never set */
};

/* Zeroed, it covers nothing. */
typedef struct {
    Box region;
    Box known; /* the region; or nothing, if it holds too many to seat */
    uint64_t taken;
    uint64_t columns[VICINITY_LANES], rows[VICINITY_LANES];
    int32_t slots[VICINITY_SEATS];
    Box ranges[VICINITY_SEATS];
    uint8_t seats[MAX_CHARACTERS];
    /* Parts of members' ranges that no other's range reaches; empty once one does. */
    Box rooms[MAX_CHARACTERS];
} Vicinity;

/* All that a box can cover while its top left corner stays in one column and row. */
static inline Box vicinity_range(Box box)
{
    const Fixed rest = (1 << VICINITY_SHIFT) - 1;
    return (Box){box.left & ~rest, box.top & ~rest, (box.left | rest) + box.right - box.left,
                 (box.top | rest) + box.bottom - box.top};
}

static inline bool vicinity_same_range(Box before, Box after)
{
    return (uint32_t)((before.left ^ after.left) | (before.top ^ after.top)) >> VICINITY_SHIFT == 0;
}

/* Empties it, to be filled by vicinity_follow. */
void vicinity_reset(Vicinity *vicinity, Box region);

/* For a member that is new, or whose range has changed. */
void vicinity_follow(Vicinity *vicinity, int32_t slot, Box range);
void vicinity_remove(Vicinity *vicinity, int32_t slot);

static inline uint32_t vicinity_lane(Fixed at)
{
    return ((uint32_t)at >> VICINITY_SHIFT) % VICINITY_LANES;
}

static inline uint64_t vicinity_in_lanes(const uint64_t *lanes, Fixed from, Fixed to)
{
    uint64_t seats = lanes[vicinity_lane(from)] | lanes[vicinity_lane(to)];
    for (Fixed at = from + (1 << VICINITY_SHIFT); at < to; at += 1 << VICINITY_SHIFT) {
        seats |= lanes[vicinity_lane(at)];
    }
    return seats;
}

/* The seats of those that may overlap an area, which must be within `known`. */
static inline uint64_t vicinity_near(const Vicinity *vicinity, Box area)
{
    return vicinity_in_lanes(vicinity->columns, area.left, area.right) &
           vicinity_in_lanes(vicinity->rows, area.top, area.bottom);
}

/* True only if no member but this one overlaps `path`. Then the part of `wish` that is in its range
 * becomes its room, if it can. */
bool vicinity_claim(Vicinity *vicinity, const Box *boxes, int32_t slot, Box path, Box wish);

/* As grid_overlaps; or -1 if it cannot say. */
__attribute__((always_inline)) static inline int32_t
vicinity_overlaps(const Vicinity *vicinity, const Box *boxes, Box area, int32_t *slots)
{
    if (!box_contains(vicinity->known, area)) {
        return -1;
    }
    int32_t count = 0;
    for (uint64_t near = vicinity_near(vicinity, area); near != 0; near &= near - 1) {
        int32_t slot = vicinity->slots[__builtin_ctzll(near)];
        if (box_overlaps(area, boxes[slot])) {
            slots[count++] = slot;
        }
    }
    return count;
}
