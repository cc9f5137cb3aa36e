/* One wave on its way, for whatever sends one out or floats on one. */
#pragma once

#include "step.h"

enum { BREAKER_MOST_CELLS = 3 };

typedef struct {
    Fixed height, speed;
    Fixed range;  /* that it rolls in all */
    Fixed run_up; /* how far it gets over land */
} BreakerShape;

/* Starts one on the water or the ground that is within a cell or so of the place. It swells where
 * it is before it rolls. False if there is nothing there to roll on. */
bool breaker_send(Step *step, Vec place, int32_t facing, BreakerShape shape);

typedef struct {
    Fixed surface;  /* the y of the water, as the breaker has raised it */
    Fixed push;     /* the speed at which it takes a floating thing along */
    int32_t uphill; /* -1, 0 or 1: the side on which the water is higher */
} Swell;

/* The highest swell at a place on the water. False if no breaker is near. */
bool breaker_swell_at(const Step *step, Vec place, Swell *swell);
