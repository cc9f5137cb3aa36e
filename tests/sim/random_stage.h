/* Seeded stages that draw from every tile, kind and option, and seeded buttons to play them with.
 */
#pragma once

#include <kodama/sim/world.h>

typedef struct {
    uint64_t state;
} Random;

/* From `low` to `high`, both included. */
int32_t random_range(Random *random, int32_t low, int32_t high);

/* Finished and ready to play. No two solid bodies, and no two of a kind, start overlapped. */
void random_stage(Stage *stage, Random *random);

/* The same, but so long that most of it is far from the hero. */
void random_long_stage(Stage *stage, Random *random);

/* Adds a few zones, keys and doors to a finished stage, and links its characters at random. */
void random_wiring(Stage *stage, Random *random);

/* Adds many things that move and hurt. Call random_wiring afterwards for paths and signals. */
void random_hazards(Stage *stage, Random *random);

/* Adds hunters near the hero, with a mount to steal and a brazier to light. */
void random_hunt(Stage *stage, Random *random);

/* Puts the hero on a mount, with enemies near for its attack. */
void random_ride(Stage *stage, Random *random);

/* A value that the option allows in this stage. */
int32_t random_option(const Stage *stage, Random *random, const OptionSpec *spec);

/* For one seed in two, any set of amulets and any extra hearts. It draws on no other Random, so a
 * seed's stage and buttons do not depend on it. */
Start random_purchases(uint64_t seed);

/* Buttons change now and then, as a player's do. */
Buttons random_buttons(Random *random, Buttons last);
