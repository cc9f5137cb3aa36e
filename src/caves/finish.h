/* Turns the generator's design into one that is fit to save and to edit. */
#pragma once

#include "generator.h"

/* Names the stage, lists its characters room by room, and cuts off the rock that was not needed.
 * The generator's regions and spots no longer match the design, so this is the last step. */
void finish_design(Generator *generator);
