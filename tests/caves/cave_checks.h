/* Checks on a cave's file that share no code with the generator. */
#pragma once

#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>

/* With the game's own assets. False, with the problems printed, if it has any, warnings too. */
bool cave_loads_cleanly(StageFile *file, Bytes text);

/* Whether every cell that is not rock joins the start, edge to edge. */
bool cave_is_connected(const Stage *stage);

/* Whether a fresh search clears it. */
bool cave_is_solved(const Stage *stage);

/* Puts the hero on firm ground or in water, at a place that `pick` chooses. True if the solver
 * clears the stage from there with no retry. */
bool cave_is_solved_from_drop(const Stage *stage, uint32_t pick, Cell *place);
