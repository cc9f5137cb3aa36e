/* How lively the stage is to play through. */
#pragma once

#include "reviewer.h"

/* Finds the enemies that the way meets, and the share of it with none in view. */
void pace_watch_way(Reviewer *reviewer);

/* Finds the longest wait of the fastest route. */
void pace_measure_wait(Reviewer *reviewer);
