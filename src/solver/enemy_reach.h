/* The cells that wanderers could get to before the hero has met any of them. A wanderer is a
 * character that can leave its own area: an enemy, or anything that sends one out or can be shoved.
 *
 * Once the hero meets one, little can be ruled out: the hero can steer it, carry it on its head, or
 * leave it on the stump. */
#pragma once

#include "nav_grid.h"
#include "task.h"

/* Returns a flag for each cell of the stage's NavGrid. The caller frees it. */
bool *enemy_reach_find(const Task *task);

bool enemy_reach_touches(const bool *enemy_cells, const NavGrid *grid, Box box);

bool stage_has_wanderers(const Stage *stage);

/* How far to each side of its own box a hero in this stage may take a pickup. */
Fixed stage_fetch_reach(const Stage *stage);

/* The most that the stage's one enemy adds to the height of a leap, or 0 if there is no bound. */
Fixed enemy_lift_bound(const Stage *stage, int32_t abilities);
