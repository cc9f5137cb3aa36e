/* Rooms that are crossed on a mount. */
#include "room_types.h"

/* Blocks at the rider's height, to slash or to jump. Thorns never put the hero back on one. */
static void place_hurdle(Room *room, int32_t u, int32_t h)
{
    room_fill(room, u, u, h, h, TILE_BREAKABLE);
    room_coins(room, u - 1, h + 2, u + 1, h + 2, 3, 1);
}

/* One stretch of a thorn field, from `u`. Returns the `u` after it. */
static int32_t lay_thorn_stretch(Room *room, int32_t u, int32_t *h, int32_t variant)
{
    enum { LOW_ROOF, MOUND, STEP_DOWN, ARCH, HURDLE, STRETCH = 7 };
    room_thorns(room, u, u + STRETCH - 1, *h);
    switch (variant) {
    case LOW_ROOF:
        room_hang_rock(room, u + 3, u + 4, *h + 3);
        room_coins(room, u + 2, *h + 1, u + 5, *h + 1, 4, 0);
        break;
    case MOUND:
        room_thorns(room, room_ramp(room, u + 1, *h, *h + 1), u + 4, *h + 1);
        room_ramp(room, u + 5, *h + 1, *h);
        room_coins(room, u + 2, *h + 3, u + 4, *h + 3, 3, 0);
        break;
    case STEP_DOWN:
        room_thorns(room, u + 3, u + STRETCH - 1, --*h);
        room_coins(room, u + 1, *h + 2, u + 5, *h + 1, 3, 0);
        break;
    case ARCH:
        room_coins(room, u + 1, *h + 2, u + 5, *h + 2, 5, 2);
        break;
    default:
        place_hurdle(room, u + 3, *h + 1);
        break;
    }
    return u + STRETCH;
}

void build_thorn_field(Room *room)
{
    int32_t stretches = 3 + (room->difficulty >= 3) + (room->difficulty >= 8);
    room_carve(room, 0, -1, 9 + 7 * stretches, HALL_HEIGHT);
    room_ground(room, 0, 2, 0);
    room_ground(room, 3, 5, -1);
    room_sign(room, 0, 0, "On a cap, hold {down} for the reins");
    int32_t u = 6;
    int32_t h = -1;
    for (int32_t i = 0, variant = room_random(room, 0, 3); i < stretches; i++) {
        bool hurdle =
            i > 0 && room->difficulty >= 2 && room_percent(room, 25 + 3 * room->difficulty);
        variant = (variant + room_random(room, 1, 3)) % 4;
        if (i % 2 == 1 && room->difficulty >= 3) {
            room_add_enemy_spot(room, SPOT_AIR, u + 6, h + 4);
        }
        u = lay_thorn_stretch(room, u, &h, hurdle ? 4 : variant);
    }
    room->rise = h + 1;
    room_ground(room, u, room->length - 1, room->rise);
    room_place_burrow(room, KIND_WALKER, 3, -1, u, room->rise);
}

/* A glide down a line of coins. A hero who misses it lands in the lake. */
void build_falls(Room *room)
{
    enum { BRINK = 8 };
    int32_t drop = 4 * room_random(room, 2, 3);
    int32_t glide = drop * 7 / 4;
    int32_t shore = BRINK + glide + 1;
    room_carve(room, 0, 0, BRINK + 4, HEADROOM);
    room_carve(room, BRINK, -drop - 2, glide / 2 + 2, drop + 6);
    room_carve(room, BRINK + glide / 2, -drop - 2, glide / 2 + 4, drop / 2 + CORE_CELLS);
    room->rise = -drop;
    room_ground(room, 0, 1, 0);
    room_ground(room, 2, BRINK - 1, -1);
    room_ground(room, shore, room->length - 1, -drop);
    room_flood(room, BRINK, shore - 1, -drop - 1);
    room_sign(room, 0, 0, "Hold {down} all the way");
    room_place_burrow(room, KIND_WALKER, 2, -1, shore, -drop);
    room_coins(room, BRINK + 1, 0, BRINK + glide - 1, 1 - drop, glide / 2, 0);
    for (Cell cell = room_cell(room, BRINK + 1, -drop);
         generator_tile(room->generator, cell) == TILE_AIR; cell.y--) {
        decorate_cell(room->generator, cell, DECOR_WATERFALL);
    }
    room_add_enemy_spot(room, SPOT_WATER, shore - 5, -drop - 1);
    room_add_enemy_spot(room, SPOT_AIR, shore - 3, 5 - drop);
}

/* Only a statue's seeds cross the thorns. They burst against a step on the far bank. */
void build_statue_chasm(Room *room)
{
    enum { BANK = 4, LANDING = 3, STATUE_RANGE = 99 };
    int32_t spans = 1 + (room->difficulty >= 6);
    int32_t width = room_random(room, 13, 16);
    room_carve(room, 0, -2, spans * (BANK + width + LANDING), HALL_HEIGHT + spans);
    room_sign(room, 0, 0, "{jump} onto a seed");
    int32_t u = 0;
    for (int32_t h = 0; h < spans; h++, u += BANK + width + LANDING) {
        int32_t far = u + BANK + width;
        room_ground(room, u, u + BANK - 1, h);
        room_thorns(room, u + BANK, far - 1, h - 2);
        room_ground(room, far, far + LANDING - 1, h);
        placement_set_option(room_place_burrow(room, KIND_SPITTER, u + BANK - 1, h, far, h),
                             "range", STATUE_RANGE);
        room_coins(room, u + BANK + 2, h + 1, u + BANK + 4, h + 1, 2, 0);
        room_coins(room, far - 4, h + 1, far - 2, h + 1, 2, 0);
        if (room->difficulty >= 4 && room_percent(room, 60)) {
            place_hurdle(room, u + BANK + width / 2, h + 1);
        } else {
            room_hang_rock(room, u + BANK + width / 2, u + BANK + width / 2 + 1, h + 3);
        }
    }
    room->rise = spans;
    room_ground(room, u, room->length - 1, spans);
}

/* Walls, burrs and thorns are slow to cross on foot, and a boar charges through them. */
void build_boar_run(Room *room)
{
    enum { WALL, BURRS, THORNS, SLOPE, VARIANTS, STRETCH = 6, START = 9 };
    int32_t stretches = 5 + int_min(room->difficulty / 3, 2);
    room_carve(room, 0, -2, START + STRETCH * stretches + 2, HALL_HEIGHT);
    room_ground(room, 0, 2, 0);
    room_ground(room, 3, START - 1, -2);
    room_sign(room, 0, 0, "{jump} onto its back");
    int32_t u = START;
    int32_t h = -2;
    for (int32_t i = 0, variant = WALL; i < stretches; i++, u += STRETCH) {
        room_ground(room, u, u + STRETCH - 1, h);
        if (variant == WALL || i == stretches - 1) {
            room_hang_rock(room, u + 2, u + 3, h + 3);
            room_fill(room, u + 2, u + 3, h, h + 2, TILE_BREAKABLE);
        } else if (variant == BURRS) {
            room_place(room, KIND_SPIKY, u + 1, h, -1);
            room_place(room, KIND_SPIKY, u + 4, h, 1);
        } else if (variant == THORNS) {
            room_thorns(room, u + 1, u + 4, h);
        } else {
            room_ground(room, room_ramp(room, u + 1, h, h - 1), u + STRETCH - 1, h - 1);
            h--;
        }
        room_coins(room, u, h + 1, u + STRETCH - 1, h + 1, 2, 0);
        variant = i == 0 ? BURRS : (variant + room_random(room, 1, VARIANTS - 1)) % VARIANTS;
    }
    room->rise = h + 1;
    room_ground(room, u, room->length - 1, room->rise);
    room_place_burrow(room, KIND_CHARGER, 4, -2, u, room->rise);
}

/* The crow sinks, and the thorns fall away beneath it. */
void build_crow_crossing(Room *room)
{
    enum { BRINK = 6, STAIR = 6 };
    int32_t stairs = 3 + (room->difficulty >= 6) + (room->difficulty >= 10);
    int32_t far = BRINK + STAIR * stairs;
    room_carve(room, 0, -2, far + 2, CORE_CELLS);
    room_ground(room, 0, BRINK - 1, 0);
    for (int32_t i = 0; i < stairs; i++) {
        room_thorns(room, BRINK + STAIR * i, BRINK + STAIR * (i + 1) - 1, -2 - i);
    }
    room->rise = -stairs;
    room_ground(room, far, room->length - 1, room->rise);
    room_sign(room, 0, 0, "Hold {down} and steer with {left} {right}");
    room_place_burrow(room, KIND_FLYER, BRINK - 1, 0, far, room->rise);
    room_coins(room, BRINK + 3, 1, far - 2, 1 - stairs / 2, 2 * stairs, 0);
    room_hang_rock(room, far - STAIR - 2, far - STAIR - 1, 3);
    room_add_enemy_spot(room, SPOT_AIR, far - 2, 1);
}

/* The guard's shield stops what the statue spits at its rider. */
void build_gallery(Room *room)
{
    enum { TRENCH = -2, START = 7 };
    int32_t far = START + room_random(room, 16, 18) + room->difficulty / 3;
    room_carve(room, 0, TRENCH, far + 5, HALL_HEIGHT);
    room_ground(room, 0, 2, 0);
    room_ground(room, 3, START - 1, TRENCH);
    room_thorns(room, START, far - 1, TRENCH);
    room_ground(room, far, room->length - 1, 0);
    for (int32_t u = START + 3; u < far - 5; u += 7) {
        room_hang_rock(room, u, u + 2, 2);
        room_coins(room, u, 0, u + 2, 0, 3, 0);
    }
    room_sign(room, 0, 0, "{jump} onto its hat");
    room_place_burrow(room, KIND_GUARD, 4, TRENCH, far, 0);
    DesignPlacement *statue = room_place(room, KIND_SPITTER, far + 2, 0, -1);
    placement_set_option(statue, "range", far - START);
    placement_set_option(statue, "every", 130 - 4 * room->difficulty);
}
