/* Has the solver find a route that meets a stage's requirements. */
#pragma once

#include <stages/requirements.h>

/* Fills an empty `route`, and returns NULL. If no attempt succeeds, it returns how the last one
 * fell short, from malloc. Every budget is in ticks, so each machine finds the same route. */
char *route_search(const Stage *stage, const Requirements *required, Input *route);
