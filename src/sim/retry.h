/* Lanterns, and starting again from the last one.
 *
 * A retry puts every character and cell back as the stage starts, and then applies what the lantern
 * kept: the hero's belongings, each slot's DONE_ flags, and the broken blocks. So a kind that does
 * something for good needs only to set a flag in its `done`, and to read it back from there. */
#pragma once

#include "step.h"

/* Makes this lantern the place to retry from, and keeps all that has been done so far. */
void retry_keep(Step *step, Character *lantern);

/* Starts again from the last lantern. */
void retry_now(Step *step);

/* Puts the characters, the cells and the hero back as the last lantern kept them. */
void retry_restore(Step *step);

/* Puts a fresh hero at the run's lantern, or at the stage's start. */
void retry_place_hero(World *world, const Stage *stage);
