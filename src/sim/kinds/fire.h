/* Fire on paper, for whatever else burns. */
#pragma once

#include "step.h"

/* Lights each cell of paper that the box overlaps, unless it is alight or under water. */
void fire_light(Step *step, Box box);
