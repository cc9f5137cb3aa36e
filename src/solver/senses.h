/* What a pilot notices round the hero. These are glances, not rules: a wrong one only wastes a try.
 */
#pragma once

#include <kodama/sim/world.h>

typedef struct {
    const Stage *stage;
    const World *world;
    const Character *hero;
    bool slow_hand; /* it may not jump late, and has to see edges coming */
} Senses;

/* A change in any of these makes a pilot think again. */
enum {
    CUE_STANDING = 1 << 0,
    CUE_FALLING = 1 << 1,
    CUE_BRINK = 1 << 2, /* of thorns; for a slow hand, of a drop too */
    CUE_WALL = 1 << 3,
    CUE_WATER = 1 << 4,
    CUE_DASHING = 1 << 5,
};

int32_t senses_cues(const Senses *senses);

Tile senses_tile_below(const Senses *senses, Fixed depth);
Tile senses_tile_ahead(const Senses *senses);

/* Whether there is something to land on within a short drop, a little way ahead. */
bool senses_floor(const Senses *senses);

/* Whether a body is in the way, just ahead. */
bool senses_body(const Senses *senses, int32_t way);

/* What carries the hero, unless that is its own stump. */
const Character *hero_carrier(const World *world);
