/* What a beaten enemy drops. */
#pragma once

#include "step.h"

/* Drops the coins of an enemy of this class, and now and then a heart, from its box. */
void loot_drop(Step *step, const CharacterClass *class, Box box);
