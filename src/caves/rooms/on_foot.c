/* Rooms that are crossed on foot. */
#include "room_types.h"

/* The hero starts on a ledge, which nothing that walks can climb. */
void build_entrance(Room *room)
{
    room_carve(room, 0, -1, CORE_CELLS, CORE_CELLS);
    room_ground(room, 0, 3, 0);
    room_ground(room, 4, 5, -1);
    room->rise = -room_random(room, 1, 2);
    room_ground(room, room_ramp(room, 6, -1, room->rise), CORE_CELLS - 1, room->rise);
    room_place(room, KIND_PLAYER, 1, 0, 1);
    room_decorate(room, DECOR_RUIN, -2, 0);
    room_decorate(room, DECOR_CANDLES, 3, 0);
    decorate_roof(room->generator, room_cell(room, 2, 0), DECOR_LIGHT_SHAFT);
}

void build_shrine(Room *room)
{
    room_carve(room, 0, 0, CORE_CELLS, CORE_CELLS);
    room->rise = room_random(room, 1, 2);
    room_ground(room, 0, 0, 0);
    room_ground(room, room_ramp(room, 1, 0, room->rise), CORE_CELLS - 1, room->rise);
    room_place(room, KIND_GOAL, 6, room->rise, 0);
    room_decorate(room, DECOR_BRAZIER, 4, room->rise);
    room_decorate(room, DECOR_BRAZIER, 8, room->rise);
    room_decorate(room, DECOR_SHRINE, 10, room->rise);
    decorate_roof(room->generator, room_cell(room, 7, room->rise), DECOR_LIGHT_SHAFT);
}

/* Rolling ground, with a high road of planks. */
void build_grotto(Room *room)
{
    room_carve(room, 0, 0, room_random(room, 20, 26), HALL_HEIGHT);
    bool frozen = room->difficulty >= 5 && room_percent(room, 50);
    int32_t h = 0;
    for (int32_t u = 0; u < room->length;) {
        int32_t end = u + room_random(room, 4, 6);
        end = end + 6 >= room->length ? room->length - 1 : end;
        room_ground(room, u, end, h);
        if (u > 0) {
            room_add_enemy_spot(room, SPOT_GROUND, u + 2, h);
            room_fill(room, u + 1, end - 1, h - 1, h - 1, frozen ? TILE_ICE : TILE_SOLID);
        }
        if (u > 0 && h <= 1) {
            room_fill(room, u, u + 4, h + 3, h + 5, TILE_AIR);
            room_fill(room, u + 1, u + 3, h + 2, h + 2, TILE_PLANK);
            room_coins(room, u + 1, h + 3, u + 3, h + 3, 3, 1);
        }
        int32_t change = room_random(room, 1, 2);
        int32_t next = h > 0 || (h == 0 && room_percent(room, 40)) ? h - change : h + change;
        room->rise = h;
        u = end + 1 < room->length ? room_ramp(room, end + 1, h, next) : room->length;
        h = next;
    }
    room_add_enemy_spot(room, SPOT_AIR, room->length / 2 + 2, 4);
}

/* Ride a raft over it, or dive for the coins. */
void build_pool(Room *room)
{
    room_carve(room, 0, -4, room_random(room, 20, 26), 4 + HEADROOM);
    int32_t far = room->length - 2;
    int32_t middle = room->length / 2;
    room_ground(room, 0, 1, 0);
    room_ground(room, far, far + 1, 0);
    room_flood(room, 2, far - 1, -1);
    room_sign(room, 0, 0, "In water, {jump} is a stroke");
    room_place(room, KIND_WALKER, 6, -1, 1);
    if (room_percent(room, 55)) {
        room_hang_rock(room, middle - 1, middle + int_min(room->difficulty / 3, 2), -1);
        room_coins(room, middle - 4, -2, middle + 4, -2, 5, -2);
    } else {
        room_fill(room, middle - 1, middle + 1, 1, 1, TILE_PLANK);
        room_coins(room, middle - 2, 2, middle + 2, 2, 3, 2);
        room_coins(room, middle - 4, -4, middle + 4, -4, 5, 0);
        room_add_enemy_spot(room, SPOT_AIR, middle + 5, 4);
    }
    room_add_enemy_spot(room, SPOT_WATER, far - 3, -1);
    if (room->difficulty >= 4) {
        room_place(room, KIND_SPIKY, middle, room_lowest_open(room, middle, -3), -1);
    }
}

/* Leaps over thorns. The stump rescues one that falls short. */
void build_pillars(Room *room)
{
    enum { PIT = -2, WIDEST = 7 };
    room_carve(room, 0, PIT, 26 + int_min(room->difficulty, 8), HALL_HEIGHT - PIT);
    room_thorns(room, 2, room->length - 1, PIT);
    room_ground(room, 0, 1, 0);
    room_sign(room, 0, 0, "{jump}, then {plant} in the air");
    bool firm = true;
    for (int32_t u = 2, h = 0; u < room->length;) {
        int32_t gap = room_random(room, 3 + (room->difficulty >= 6),
                                  int_min(4 + room->difficulty / 2, WIDEST));
        gap = int_min(gap, room->length - 1 - u);
        int32_t next = gap > 5 ? h : room_random(room, 0, 1);
        int32_t start = u + gap;
        int32_t end = start + (room->difficulty >= 4 && room_percent(room, 50) ? 1 : 2);
        bool last = end + 5 >= room->length;
        end = last ? room->length - 1 : end;
        room_coins(room, u, h + 2, start - 1, next + 2, gap > 4 ? 3 : 2, 1);
        firm = last || !firm || !room_percent(room, 10 * int_min(room->difficulty, 7));
        if (firm) {
            room_ground(room, start, end, next);
        } else {
            room_fill(room, start, end, next - 1, next - 1, TILE_CRUMBLING);
        }
        room->rise = h = next;
        u = end + 1;
    }
    room_add_enemy_spot(room, SPOT_AIR, room->length / 2, 5);
}

/* Places the statue or the switch that opens the gate, and returns its key in the design. */
static int32_t place_gate_opener(Room *room)
{
    if (room->difficulty >= 2 && room_percent(room, 45)) {
        DesignPlacement *statue = room_place(room, KIND_SPITTER, 10, 0, -1);
        placement_set_option(statue, "range", 8);
        placement_set_option(statue, "every", 110 - 5 * room->difficulty);
        int32_t key = statue->key;
        room_coins(room, 4, 2, 8, 2, 3, 1);
        return key;
    }
    if (room->difficulty >= 1 && room_percent(room, 60)) {
        room_fill(room, 3, 7, 2, 2, TILE_PLANK);
        room_place(room, KIND_COIN, 3, 3, 0);
        return room_place(room, KIND_SWITCH, 5, 3, 0)->key;
    }
    room_sign(room, 1, 0, "{plant} on the switch");
    return room_place(room, KIND_SWITCH, 5, 0, 0)->key;
}

/* The stump holds the switch, or shelters the hero from the statue that keeps the gate. */
void build_gatehouse(Room *room)
{
    enum { GATE = 12 };
    room_carve(room, 0, 0, 20, HEADROOM);
    room_ground(room, 0, room->length - 1, 0);
    room_hang_rock(room, GATE - 1, GATE + 1, HEADROOM);
    int32_t opener = place_gate_opener(room);
    generator_link(room->generator, room_place(room, KIND_GATE, GATE, 0, 0)->key, opener);
    room_decorate(room, DECOR_FOX, GATE - 1, 0);
    room_decorate(room, DECOR_FOX, GATE + 1, 0);
    room_coins(room, GATE + 2, 0, GATE + 4, 0, 3, 0);
    /* A step down, so that no enemy wanders on to the switch. */
    room->rise = -1;
    room_ground(room, GATE + 5, room->length - 1, -1);
    room_add_enemy_spot(room, SPOT_GROUND, room->length - 1, -1);
}
