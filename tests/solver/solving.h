/* Asking the solver in tests. Every budget is in ticks, so no answer depends on the machine. */
#pragma once

#include "sim/scenario.h"

#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>

enum { SMALL_BUDGET = 30000, BUDGET = 1000000 };

/* Fails the test if the file has errors. */
StageFile load_stage(const char *path);
StageFile load_puzzle(const char *name);

/* A game from the stage's start, after the route. It does not use the solver's own check. */
Game *play_route(const Stage *stage, Start start, const Route *route);

/* Fails the test unless the answer is a route that clears the stage. */
Solution solve_and_check(const Stage *stage, SolverOptions options);

/* What the proofs alone say. The search could hide a wrong one, by finding a route. */
Reason proof_of(const Stage *stage, int32_t target);
Reason proof_from(const Game *from, int32_t target);
