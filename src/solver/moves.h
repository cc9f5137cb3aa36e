/* What a pilot presses in each kind of situation. Each function returns the buttons, and may set
 * how long the pilot keeps them. They need only be likely to help: the search keeps what works. */
#pragma once

#include "pilot.h"
#include "senses.h"

/* In percent. */
enum { RARELY = 15, SOMETIMES = 35, EVENLY = 50, OFTEN = 70, USUALLY = 85 };

Buttons moves_walk(Pilot *pilot, const Senses *senses);
Buttons moves_fly(Pilot *pilot, const Senses *senses);
Buttons moves_swim(Pilot *pilot, const Senses *senses);
Buttons moves_ride(Pilot *pilot, const Senses *senses, const Character *carrier);
Buttons moves_leap_off(Pilot *pilot);

/* Steers to come down on the quarry, and bounces off it if it is not for riding. */
Buttons moves_hunt(Pilot *pilot, const Senses *senses, const Character *quarry);

/* Slashes, throws and plants for no reason, which is how uses for them are found. */
Buttons moves_whims(Pilot *pilot, const Senses *senses);

static inline bool pilot_chance(Pilot *pilot, int32_t percent)
{
    return dice_chance(&pilot->dice, percent);
}
