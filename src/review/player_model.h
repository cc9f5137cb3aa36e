/* A model of a person at one take-off. It has not been checked against people.
 *
 * The person aims at the middle of the window, and is early or late by an error of 2 to 4 ticks, or
 * now and then by a whole reaction. Each later change of buttons has an error too. After a reaction
 * the person sees how the jump is going, and takes the best way to save it. */
#pragma once

#include "timing_window.h"

/* The share of tries that are lost here. A miss that does no harm counts as part of one. */
double player_miss_chance(Reviewer *reviewer, const Approach *approach, const Aim *aim,
                          const Window *window);

/* From 0 to MAX_DIFFICULTY, in tenths, for a player who expects to lose this many tries. */
double difficulty_of(double lost_tries);
