#pragma once

#include <kodama/sim/geometry.h>

/* Moves one tick toward the goal, by 1/`parts` of the distance that is left. */
static inline Fixed ease(Fixed value, Fixed goal, int32_t parts)
{
    return int_approach(value, goal, int_max(int_abs(goal - value) / parts, FIXED_ONE / 4));
}
