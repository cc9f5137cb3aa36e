/* What a theme builds a room with.
 *
 * A theme does not know which way its room runs. `u` counts cells from the near end of the core
 * toward the exit, and `h` counts cells up from where the hero stands on coming in. Ranges include
 * both ends. Outside each end of the core is a porch of level ground, which room_build lays. */
#pragma once

#include "decorate.h"
#include "growth.h"

enum {
    PORCH = FRINGE_UNITS * UNIT_CELLS,
    CORE = CORE_UNITS * UNIT_CELLS,
    HALL = 6,     /* the height of a long core: under a higher one the roof is seldom in view */
    ROOM_GAP = 3, /* the least rock between a room and any piece that it does not join */
};

typedef struct {
    Cavern *cavern;
    Chance *chance;
    Cell origin;
    int32_t heading;
    int32_t level;
    bool rounded;
    int32_t length; /* of the core */
    int32_t rise;   /* the exit's `h`: a theme sets it unless it is 0 */
    Kind prize;     /* for a side room to hold */
} Room;

struct Theme {
    const char *name;
    void (*build)(Room *room);
    int32_t first_floor;
    int32_t danger; /* what it costs of the floor's budget */
    int32_t weight; /* how often it is drawn, beside the others */
    bool is_ride;
    Decoration decorations[THEME_DECORATIONS];
};

/* Digs a new piece. False if it is too near another, and then the cavern is of no more use. */
bool room_build(Cavern *cavern, Chance *chance, const Theme *theme, Cell entry, int32_t heading,
                Kind prize);

Cell room_cell(const Room *room, int32_t u, int32_t h);
int32_t room_roll(Room *room, int32_t low, int32_t high);
bool room_chance(Room *room, int32_t percent);

/* Opens a core with its near bottom corner at (u, h), and grows a fringe round it. The sizes are
 * rounded up to whole units. A room may grow from several cores. */
void room_grow(Room *room, int32_t u, int32_t h, int32_t length, int32_t height);

void room_fill(Room *room, int32_t u0, int32_t u1, int32_t h0, int32_t h1, Tile tile);

/* Rock below `h`, and headroom from there up. */
void room_ground(Room *room, int32_t u0, int32_t u1, int32_t h);
void room_thorns(Room *room, int32_t u0, int32_t u1, int32_t h);

/* A slope that starts at `u`. Returns the `u` after it. */
int32_t room_ramp(Room *room, int32_t u, int32_t from_h, int32_t to_h);

/* Water in all that is open at `h` and below. */
void room_flood(Room *room, int32_t u0, int32_t u1, int32_t h);
int32_t room_bed(const Room *room, int32_t u, int32_t h); /* the lowest open `h` under (u, h) */

/* Rock that hangs from the roof down to `h`, and widens upward. */
void room_hang(Room *room, int32_t u0, int32_t u1, int32_t h);

/* `facing` is 1 for toward the exit, -1 for toward the entry, and 0 for the kind's usual way. */
Thing *room_put(Room *room, Kind kind, int32_t u, int32_t h, int32_t facing);

/* A burrow whose mount takes the hero to (to_u, to_h). */
Thing *room_ride(Room *room, Kind mount, int32_t u, int32_t h, int32_t to_u, int32_t to_h);

/* A line of coins, bowed upward by `bow` cells in its middle. */
void room_coins(Room *room, int32_t u0, int32_t h0, int32_t u1, int32_t h1, int32_t count,
                int32_t bow);

/* Only on the first floors on which the theme can be met. */
void room_sign(Room *room, int32_t u, int32_t h, const char *text);

void room_haunt(Room *room, MarkType type, int32_t u, int32_t h);
void room_decorate(Room *room, Decoration decoration, int32_t u, int32_t h);
