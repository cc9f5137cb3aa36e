/* Rooms whose exit is above their entry. A fall in one costs only the climb. */
#include "room_types.h"

/* Steps of `width` by `height`, each under a roof of its own. */
static void lay_stairs(Room *room, int32_t steps, int32_t width, int32_t height)
{
    for (int32_t i = 0; i < steps; i++) {
        room_carve(room, i * width, i * height, width + 4, height + 5);
    }
    for (int32_t i = 0; i <= steps; i++) {
        room_ground(room, i * width, int_min((i + 1) * width, room->length) - 1, i * height);
    }
    room->rise = steps * height;
}

/* Too high for a jump, but not for a jump from the stump. */
void build_terraces(Room *room)
{
    enum { WIDTH = 6 };
    int32_t steps = 2 + (room->difficulty >= 5);
    int32_t height = room_random(room, 4, room->difficulty >= 2 ? 5 : 4);
    lay_stairs(room, steps, WIDTH, height);
    room_sign(room, 2, 0, "{jump}, then {plant} and {jump} again");
    for (int32_t i = 1; i <= steps; i++) {
        room_coins(room, i * WIDTH - 2, i * height - 2, i * WIDTH, i * height + 1, 3, 1);
    }
    room_add_enemy_spot(room, SPOT_GROUND, steps * WIDTH + 3, room->rise);
    room_add_enemy_spot(room, SPOT_AIR, WIDTH + 1, 2 * height + 1);
}

/* Too high even with the stump, but not from the top of a frog's leap. */
void build_frog_well(Room *room)
{
    enum { WIDTH = 10, HEIGHT = 7 };
    int32_t steps = 1 + (room->difficulty >= 2) + (room->difficulty >= 8);
    lay_stairs(room, steps, WIDTH, HEIGHT);
    room_sign(room, 0, 0, "{jump} at the top of its leap");
    for (int32_t i = 0; i < steps; i++) {
        int32_t wall = (i + 1) * WIDTH;
        int32_t h = i * HEIGHT;
        if (room_percent(room, 50)) {
            room_fill(room, wall - 7, wall - 5, h - 2, h - 1, TILE_WATER);
        }
        room_place_burrow(room, KIND_HOPPER, wall - 2, h, wall, h + HEIGHT)->facing *= -1;
        room_coins(room, wall - 2, h + 3, wall - 2, h + HEIGHT, 3, 0);
        room_place(room, KIND_COIN, wall, h + HEIGHT + 1, 0);
    }
}

/* A shelf of rock on the near wall, or on the far one, for the hero to stand on at `h`. */
static void lay_shelf(Room *room, bool near, int32_t h, int32_t width)
{
    for (int32_t down = 1; down <= 3; down++) {
        int32_t reach = width - 2 * (down - 1);
        int32_t u = near ? -DOORWAY : room->length - reach;
        room_fill(room, u, u + reach + DOORWAY - 1, h - down, h - down, TILE_SOLID);
    }
}

/* Each lantern rises nearly to the next shelf, on the other wall. */
void build_lantern_lift(Room *room)
{
    enum { LENGTH = 12, STOREY = 8, SHELF = 4 };
    int32_t storeys = 2 + (room->difficulty >= 6);
    room_carve(room, 0, 0, LENGTH, storeys * STOREY + 4);
    room_ground(room, 0, LENGTH - 1, 0);
    room_sign(room, 0, 0, "{jump} onto the lantern");
    room->rise = storeys * STOREY;
    for (int32_t i = 1, from = LENGTH / 2; i <= storeys; i++) {
        bool near = (storeys - i) % 2 == 1;
        int32_t h = i * STOREY;
        int32_t lip = near ? SHELF - 1 : LENGTH - SHELF;
        lay_shelf(room, near, h, SHELF);
        room_place_burrow(room, KIND_FLOATER, from, h - STOREY, lip, h);
        room_coins(room, from, h - STOREY + 4, near ? lip + 2 : lip - 2, h, 3, 0);
        from = lip;
    }
    room_add_enemy_spot(room, SPOT_AIR, 2, room->rise + 1);
}
