#include "search_options.h"

#include "arguments.h"

#include <kodama/csv/words.h>
#include <kodama/os/team.h>
#include <kodama/os/terminal.h>

#include <float.h>

enum { MOST_DEFAULT_THREADS = 8 };

bool search_options_are_valid(const Arguments *arguments)
{
    return arguments_in_range(arguments, "--threads", 1, SOLVER_MAX_THREADS) &&
           arguments_in_range(arguments, "--ticks", 1, INT32_MAX);
}

SolverOptions search_options(const Arguments *arguments, double default_seconds)
{
    /* A budget in ticks gives the same answer on every machine, unless a clock cuts it short. */
    double seconds = arguments_text(arguments, "--ticks") ? 0 : default_seconds;
    const char *given = arguments_text(arguments, "--seconds");
    if (given && word_number(given, &seconds) && seconds == 0) {
        seconds = DBL_MIN;
    }
    return (SolverOptions){
        .max_ticks = arguments_count(arguments, "--ticks", 0),
        .seconds = seconds,
        .threads = arguments_count(arguments, "--threads",
                                   int_min(team_core_count(), MOST_DEFAULT_THREADS)),
        .cancel = terminal_catch_interrupt(),
    };
}
