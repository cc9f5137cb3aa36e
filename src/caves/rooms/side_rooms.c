/* Side rooms: dead ends, each with a prize and a pile of coins. */
#include "room_types.h"

/* Rows of coins that narrow upward. */
static void pile_coins(Room *room, int32_t u, int32_t h, int32_t width)
{
    for (; width > 0; width -= 2, u++, h++) {
        room_coins(room, u, h, u + width - 1, h, width, 0);
    }
}

/* The prize is on a dais, behind an enemy. */
void build_altar(Room *room)
{
    room_carve(room, 0, -1, CORE_CELLS + 4, HALL_HEIGHT);
    room_ground(room, 0, 0, 0);
    room_ground(room, 1, 6, -1);
    room_ground(room, 7, 7, 0);
    room->rise = 1;
    room_ground(room, 8, room->length - 1, 1);
    room_place(room, room->difficulty >= 2 ? KIND_GUARD : KIND_SPIKY, 5, -1, -1);
    room_place(room, room->prize, 10, 1, 0);
    room_decorate(room, DECOR_BRAZIER, 8, 1);
    room_decorate(room, DECOR_SHRINE, 10, 1);
    room_coins(room, 1, 2, 6, 2, 4, 1);
    pile_coins(room, 12, 1, 3);
}

/* The prize is as high as a jump from the stump. */
void build_loft(Room *room)
{
    room_carve(room, 0, 0, CORE_CELLS, CORE_CELLS);
    room_ground(room, 0, CORE_CELLS - 1, 0);
    room_fill(room, 3, 5, 4, 4, TILE_PLANK);
    room_place(room, room->prize, 4, 5, 0);
    room_coins(room, 1, 3, 2, 5, 2, 0);
    room_coins(room, 6, 5, 7, 3, 2, 0);
    pile_coins(room, 6, 0, 5);
    room_place(room, KIND_HEART, 4, 0, 0);
    decorate_roof(room->generator, room_cell(room, 5, 5), DECOR_LIGHT_SHAFT);
}

/* The prize lies at the bottom of a pool. */
void build_cistern(Room *room)
{
    room_carve(room, 0, -4, CORE_CELLS + 4, CORE_CELLS);
    room_ground(room, 0, 0, 0);
    room_flood(room, 1, room->length - 1, -1);
    room_place(room, room->prize, 6, room_lowest_open(room, 6, -1), 0);
    room_coins(room, 2, -2, 10, -2, 5, -1);
    room_place(room, room->difficulty >= 3 ? KIND_HOPPER : KIND_WALKER, 9, -1, -1);
    pile_coins(room, room->length, 0, 3);
}
