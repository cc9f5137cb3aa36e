/* Putting routes together. Every route here is on the heap. */
#pragma once

#include <kodama/solver/solver.h>

/* A copy of the first ticks of the route. */
Route route_head(const Route *route, int32_t ticks);

void route_append(Route *route, const Buttons *held, int32_t ticks);
void route_free(Route *route);
