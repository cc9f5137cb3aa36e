/* Each floor has a budget of danger. The rooms spend some of it, and the rest buys enemies. */
#pragma once

#include "generator.h"

int32_t danger_budget(const Generator *generator);

/* Places lanterns, hearts, enemies, and waypoints for the solver. */
void populate_cave(Generator *generator, CaveRng *rng);
