/* Blows, and the end of a character. */
#pragma once

#include "step.h"

/* Lets the target answer a blow, and reports a hit or a block at `point`. */
BlowResult harm_strike(Step *step, Character *target, Blow blow, Vec point);

/* Whether a wall stops a blow that goes from this side of `from` to `point` on the target. */
bool harm_is_walled_off(const Step *step, Box from, Side side, Box target, Vec point);

/* Freezes the world for a few ticks, to give a hit its weight. */
void harm_hit_stop(Step *step);

/* Removes a character that has been beaten. */
void harm_defeat(Step *step, Character *character);

/* Removes a character that vanishes unbeaten, such as a shot. */
void harm_pop(Step *step, Character *character);

/* Deals with a character that has been crushed, or has fallen out of the stage. */
void harm_perish(Step *step, Character *character);
