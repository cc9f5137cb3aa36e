/* Checks on a cave's file that share no code with the generator. */
#pragma once

#include <kodama/csv/csv_writer.h>
#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>

/* With the game's own assets. False, with the problems printed, if it has any, warnings too. */
bool inspect_load(StageFile *file, const CsvWriter *text);

/* Whether every cell that is not rock joins the start, edge to edge. */
bool inspect_is_connected(const Stage *stage);

/* Whether a fresh search clears it. */
bool inspect_is_solved(const Stage *stage);

/* Puts the hero on firm ground or in water, at a place that `pick` chooses. True if the solver
 * clears the stage from there with no retry. */
bool inspect_drop(const Stage *stage, uint32_t pick, Cell *place);
