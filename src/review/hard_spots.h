/* Finds the most forgiving way to make each move of a route, and rates it. */
#pragma once

#include "moves.h"

typedef struct {
    double tries; /* that the modelled player needs for each one that gets through */
    HardSpot *spots;
    int count, capacity;
} Rating;

Rating hard_spots_rate(Reviewer *reviewer, const Moves *moves);
void rating_free(Rating *rating);
