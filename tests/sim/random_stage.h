/* Seeded stages that draw from every tile, kind and option, and seeded buttons to play them with.
 */
#pragma once

#include <kodama/sim/world.h>

typedef struct {
    uint64_t state;
} Dice;

/* From `low` to `high`, both included. */
int32_t dice_roll(Dice *dice, int32_t low, int32_t high);

/* Finished and ready to play. No two solid bodies, and no two of a kind, start overlapped. */
void random_stage(Stage *stage, Dice *dice);

/* The same, but so long that most of it is far from the hero. */
void random_long_stage(Stage *stage, Dice *dice);

/* A value that the option allows in this stage. */
int32_t random_option(const Stage *stage, Dice *dice, const OptionSpec *spec);

/* Buttons change now and then, as a hand's do. */
Buttons random_buttons(Dice *dice, Buttons last);
