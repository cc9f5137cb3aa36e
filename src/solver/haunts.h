/* The cells that wandering characters could get to before the hero has met any of them. Once it
 * has, little can be ruled out: it can steer one, carry one on its head, or park one on the stump.
 */
#pragma once

#include "chart.h"
#include "task.h"

/* A flag for each place of a chart's grid. The caller frees it. */
bool *haunts_find(const Task *task);

bool haunts_touch(const bool *haunted, const Chart *grid, Box box);

bool stage_has_wanderers(const Stage *stage);
