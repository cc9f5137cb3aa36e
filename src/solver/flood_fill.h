/* Every place that a hero could get to, if it could do somewhat more than the real one.
 *
 * The flood moves the feet through spots a third of a cell wide: the width at which the hero's box
 * starts or stops overlapping a column. Each spot holds two bounds on how high the feet can still
 * get, one from the height of a leap and one from its length. Any foothold renews both. */
#pragma once

#include "task.h"

typedef struct Flood Flood;

typedef struct {
    int32_t abilities;
    bool with_gravity;
    /* If this is not 0, every leap is this much higher and of any length, which allows for all that
     * the stage's one enemy can do. Otherwise meeting an enemy ends a flood with gravity. */
    Fixed enemy_lift;
} FloodRules;

Flood *flood_create(const Task *task, FloodRules rules);
void flood_destroy(Flood *flood);

/* Makes a wall of the whole cells in the box. Call it before flood_start_at. */
void flood_add_wall(Flood *flood, Box box);

/* In a flood with gravity, call these two before flood_start_at. */
void flood_add_foothold(Flood *flood, Box area);
void flood_add_launch(Flood *flood, Box from, Fixed top); /* `top` may be NO_CEILING */

enum { NO_CEILING = INT32_MIN / 2 };

/* True if that adds anything. */
bool flood_start_at(Flood *flood, Vec feet);

/* Spreads as far as it can. False if it meets a wanderer or takes too long, and then the flood
 * proves nothing. */
bool flood_spread(Flood *flood);

bool flood_touches(const Flood *flood, Box box);
