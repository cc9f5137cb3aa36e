/* The solver in a background job, so that play goes on while it looks for a route. */
#pragma once

#include <kodama/solver/solver.h>
#include <kodama/stage/input.h>

typedef struct {
    Verdict verdict;
    Cell farthest;
    Input route; /* if solved */
} RouteSearchResult;

typedef struct RouteSearch RouteSearch;

/* From the stage's own start; if the proof clears it, that is the route. The stage and the proof
 * must outlive the search. */
RouteSearch *route_search_stage(const Stage *stage, const Input *proof);

/* From a copy of the world as it is now. */
RouteSearch *route_search_onward(const Stage *stage, const World *world);

/* Once the search has ended: destroys it, hands over what it found, and is true. NULL has
 * ended, and has found nothing. */
bool route_search_finish(RouteSearch **search, RouteSearchResult *found);

/* Stops it, and waits the moment that this takes. NULL is fine. */
void route_search_cancel(RouteSearch **search);
