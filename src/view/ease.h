#pragma once

#include <kodama/sim/geometry.h>

/* One tick toward the goal: one part in `parts` of what is left. */
static inline Fixed ease(Fixed value, Fixed goal, int32_t parts)
{
    return int_approach(value, goal, int_max(int_abs(goal - value) / parts, FIXED_ONE / 4));
}
