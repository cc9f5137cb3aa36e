/* Rates each move of the way, and from those each leg and the stage. */
#pragma once

#include "moves.h"

void hard_spots_find(Reviewer *reviewer, const Moves *moves);
