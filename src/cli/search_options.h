/* The limits of a search, which `solve`, `review` and `pack` all take. */
#pragma once

#include "command.h"

#include <kodama/solver/solver.h>

#define THREADS_FLAG                                                                            \
    {                                                                                           \
        "--threads", FLAG_COUNT, "how many to use (default: one for each core, up to 8)", false \
    }

/* Checks `--ticks` and `--threads`, and explains a wrong one. */
bool search_options_are_valid(const Arguments *arguments);

/* From `--ticks`, `--seconds` and `--threads`. From now on Ctrl-C cancels the search. */
SolverOptions search_options(const Arguments *arguments, double default_seconds);
