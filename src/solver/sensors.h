/* What a policy can tell of the hero's surroundings. These are rough guesses and not the rules, so
 * a wrong answer only wastes a try. */
#pragma once

#include "nav_grid.h"

typedef struct {
    const Stage *stage;
    const World *world;
    const Workspace *workspace;
    const Character *hero;
    bool slow_hand; /* it may not jump late, and has to see edges coming */
} Sensors;

/* A change in any of these makes a policy decide again. */
enum {
    SENSED_STANDING = 1 << 0,
    SENSED_FALLING = 1 << 1,
    SENSED_BRINK = 1 << 2, /* of thorns; for a slow hand, of a drop too */
    SENSED_WALL = 1 << 3,
    SENSED_WATER = 1 << 4,
    SENSED_DASHING = 1 << 5,
    SENSED_DOOR = 1 << 6,
    SENSED_LADDER = 1 << 7, /* or a rope */
    SENSED_TARGET = 1 << 8, /* only by a policy that fights */
};

int32_t sensors_read(const Sensors *sensors, const NavGrid *grid);

typedef struct {
    const Character *enemy; /* NULL if there is none */
    SlashAim aim;
} Target;

/* An enemy or a pot that a slash would hit if it began now. */
Target sensors_target(const Sensors *sensors);

Tile sensors_tile_below(const Sensors *sensors, Fixed depth);
Tile sensors_tile_ahead(const Sensors *sensors);

/* Whether there is something to land on within a short drop, a little way ahead. */
bool sensors_floor(const Sensors *sensors);

/* Whether a body is in the way, just ahead. */
bool sensors_body(const Sensors *sensors, int32_t way);

/* Returns what carries the hero, or NULL if that is nothing or its own stump. */
const Character *hero_carrier(const World *world);
