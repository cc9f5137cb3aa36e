/* The floor's budget of danger, and what it buys once the rooms have had their share. */
#pragma once

#include "cavern.h"

int32_t stock_budget(const Cavern *cavern);

/* Lanterns, hearts, enemies, and waypoints for the solver. */
void stock_cave(Cavern *cavern, Chance *chance);
