/* The cells that can disappear during play. A breakable one is gone once it is broken. A crumbling
 * one comes back by itself, so that no route is lost for good. */
#pragma once

#include "step.h"

/* Breaks every breakable cell that the box overlaps. True if there was one. */
bool cells_break(Step *step, Box box);

/* The same, but it breaks hard cells too. */
void cells_smash(Step *step, Box box);

/* Removes the cell if it is one that burns. */
void cells_burn_away(Step *step, Cell cell);

/* Starts the crumbling cells that the box stands on. */
void cells_step_on(Step *step, Box box);

void cells_tick(Step *step);
