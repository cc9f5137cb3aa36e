/* The tools that a room type builds its room with.
 *
 * A room type does not know which way its room runs. `u` counts cells from the near end of the core
 * toward the exit, and `h` counts cells up from where the hero stands on coming in. Ranges include
 * both ends. Outside each end of the core is a doorway with level ground, which room_build lays. */
#pragma once

#include "decorate.h"
#include "room_outline.h"

enum {
    DOORWAY = FRINGE_UNITS * UNIT_CELLS,
    CORE_CELLS = CORE_UNITS * UNIT_CELLS,
    HALL_HEIGHT = 6, /* of a long core; a higher roof is seldom in view */
    ROOM_GAP = 3,    /* the least rock between a room and any region that it does not join */
};

typedef struct {
    Generator *generator;
    CaveRng *rng;
    Cell origin; /* where `u` and `h` are 0 */
    int32_t heading;
    int32_t difficulty;
    bool rounded;
    int32_t length; /* of the core */
    int32_t rise;   /* the exit's `h`, for the room type to set */
    Kind prize;     /* for a side room to hold */
} Room;

struct RoomType {
    const char *name;
    void (*build)(Room *room);
    int32_t first_floor; /* on which it can appear */
    int32_t danger;      /* what it costs of the floor's budget */
    int32_t weight;      /* how often it is chosen, against the others */
    bool is_ride;        /* it is crossed on a mount */
    Decoration decorations[DECORATION_CHOICES];
};

/* Digs a new region. False if it is too near another, and must be rolled back. */
bool room_build(Generator *generator, CaveRng *rng, const RoomType *type, Cell entry,
                int32_t heading, Kind prize);

Cell room_cell(const Room *room, int32_t u, int32_t h);
int32_t room_random(Room *room, int32_t low, int32_t high);
bool room_percent(Room *room, int32_t percent);

/* Opens a core with its near bottom corner at (u, h), and grows a fringe round it. The sizes are
 * rounded up to whole units. A room may grow from several cores. */
void room_carve(Room *room, int32_t u, int32_t h, int32_t length, int32_t height);

void room_fill(Room *room, int32_t u0, int32_t u1, int32_t h0, int32_t h1, Tile tile);

/* Lays rock below `h`, and clears headroom from there up. */
void room_ground(Room *room, int32_t u0, int32_t u1, int32_t h);

/* The same, with thorns on the ground. */
void room_thorns(Room *room, int32_t u0, int32_t u1, int32_t h);

/* Lays a slope that starts at `u`. Returns the `u` after it. */
int32_t room_ramp(Room *room, int32_t u, int32_t from_h, int32_t to_h);

/* Fills all that is open at `h` and below with water. */
void room_flood(Room *room, int32_t u0, int32_t u1, int32_t h);

/* The `h` of the last open cell straight down from (u, h). */
int32_t room_lowest_open(const Room *room, int32_t u, int32_t h);

/* Hangs rock from the roof down to `h`. It widens upward. */
void room_hang_rock(Room *room, int32_t u0, int32_t u1, int32_t h);

/* `facing` is 1 for toward the exit, -1 for toward the entry, and 0 for the kind's usual way. */
DesignPlacement *room_place(Room *room, Kind kind, int32_t u, int32_t h, int32_t facing);

/* Places a burrow whose mount takes the hero to (to_u, to_h). */
DesignPlacement *room_place_burrow(Room *room, Kind mount, int32_t u, int32_t h, int32_t to_u,
                                   int32_t to_h);

/* Places a line of coins, bowed upward by `bow` cells in its middle. */
void room_coins(Room *room, int32_t u0, int32_t h0, int32_t u1, int32_t h1, int32_t count,
                int32_t bow);

/* Places a sign, but only on the first floors on which the room type can appear. */
void room_sign(Room *room, int32_t u, int32_t h, const char *text);

/* Notes a place where an enemy may be put later, if the budget allows. */
void room_add_enemy_spot(Room *room, SpotType type, int32_t u, int32_t h);
void room_decorate(Room *room, Decoration decoration, int32_t u, int32_t h);
