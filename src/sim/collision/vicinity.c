#include "collision/vicinity.h"

static void flip_lanes(uint64_t *lanes, Fixed from, Fixed to, uint64_t bit)
{
    for (Fixed at = from; at < to; at += 1 << VICINITY_SHIFT) {
        lanes[vicinity_lane(at)] ^= bit;
    }
}

/* Marks a seat's range, or unmarks it. */
static void flip(Vicinity *vicinity, int seat)
{
    Box range = vicinity->ranges[seat];
    flip_lanes(vicinity->columns, range.left, range.right, UINT64_C(1) << seat);
    flip_lanes(vicinity->rows, range.top, range.bottom, UINT64_C(1) << seat);
}

void vicinity_remove(Vicinity *vicinity, int32_t slot)
{
    int seat = vicinity->seats[slot];
    if (seat != NO_SEAT) {
        flip(vicinity, seat);
        vicinity->taken &= ~(UINT64_C(1) << seat);
        vicinity->seats[slot] = NO_SEAT;
        vicinity->rooms[slot] = (Box){0};
    }
}

void vicinity_reset(Vicinity *vicinity, Box region)
{
    while (vicinity->taken != 0) {
        vicinity_remove(vicinity, vicinity->slots[__builtin_ctzll(vicinity->taken)]);
    }
    vicinity->region = vicinity->known = region;
}

static void take_rooms_in(Vicinity *vicinity, Box range)
{
    for (uint64_t near = vicinity_near(vicinity, range); near != 0; near &= near - 1) {
        Box *room = &vicinity->rooms[vicinity->slots[__builtin_ctzll(near)]];
        if (box_overlaps(*room, range)) {
            *room = (Box){0};
        }
    }
}

void vicinity_follow(Vicinity *vicinity, int32_t slot, Box range)
{
    vicinity_remove(vicinity, slot);
    if (!box_overlaps(vicinity->known, range)) {
        return;
    }
    uint64_t vacant = ~vicinity->taken & ~(UINT64_C(1) << NO_SEAT);
    if (vacant == 0) {
        vicinity_reset(vicinity, vicinity->region);
        vicinity->known = (Box){0};
        return;
    }
    take_rooms_in(vicinity, range);
    int seat = __builtin_ctzll(vacant);
    vicinity->taken |= UINT64_C(1) << seat;
    vicinity->seats[slot] = (uint8_t)seat;
    vicinity->slots[seat] = slot;
    vicinity->ranges[seat] = range;
    flip(vicinity, seat);
}

/* The part of the room on the path's side of another box; empty if the path is in that box. */
static Box room_beside(Box room, Box path, Box other)
{
    if (other.right <= path.left) {
        room.left = int_max(room.left, other.right);
    } else if (other.left >= path.right) {
        room.right = int_min(room.right, other.left);
    } else if (other.bottom <= path.top) {
        room.top = int_max(room.top, other.bottom);
    } else if (other.top >= path.bottom) {
        room.bottom = int_min(room.bottom, other.top);
    } else {
        return (Box){0};
    }
    return room;
}

bool vicinity_claim(Vicinity *vicinity, const Box *boxes, int32_t slot, Box path, Box wish)
{
    if (!box_contains(vicinity->known, wish)) {
        return false;
    }
    int own = vicinity->seats[slot];
    Box room = box_common(wish, vicinity->ranges[own]);
    uint64_t others = vicinity_near(vicinity, wish) & ~(UINT64_C(1) << own);
    for (; others != 0; others &= others - 1) {
        int seat = __builtin_ctzll(others);
        if (box_overlaps(path, boxes[vicinity->slots[seat]])) {
            return false;
        }
        room = room_beside(room, path, vicinity->ranges[seat]);
    }
    vicinity->rooms[slot] = room;
    return true;
}
