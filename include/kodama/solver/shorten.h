/* Looks for a faster way through a stage than one that is known. */
#pragma once

#include <kodama/solver/solver.h>

/* Whether the route clears the stage from its start, by the main exit and on its last tick, and
 * keeps to the options' `hold` and `no_damage`. */
bool solver_accepts(const Stage *stage, const Route *route, const SolverOptions *options);

/* Replaces a route that solver_accepts with another such, if it finds a faster one. The searches
 * share the options' `max_ticks`, which must be given. Returns the ticks simulated. */
int64_t solver_shorten(const Stage *stage, Route *route, const SolverOptions *options);
