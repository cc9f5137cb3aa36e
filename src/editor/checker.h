/* `check` and the solver, in a background job, for the file as it would be saved. The editor
 * never waits for them: a newer version stops the older one's search and starts when that has
 * ended.
 */
#pragma once

#include "path_trace.h"

#include <kodama/solver/solver.h>
#include <kodama/stage/document.h>

/* What the solver made of one version. */
typedef struct {
    uint64_t stage_hash;
    Verdict verdict;
    Reason reason;
    Input route; /* to the goal, or as far as it got */
    PathTrace trace;
    bool is_the_proof; /* the route is the file's own */
    Cell farthest;
    Obstacle obstacle;
    bool *reached; /* for each cell, if it was not solved; may be NULL */
    int32_t columns, rows;
} SolverReport;

/* A zeroed Checker is idle. */
typedef struct {
    struct Check *running;
    bool outdated; /* the stage has changed since the last start */
    Problems problems;
    Location locations[2 * MAX_PROBLEMS]; /* where each of them is */
    SolverReport report;
} Checker;

void checker_outdate(Checker *checker);

/* Whether it is outdated, and free to start. */
bool checker_is_ready(const Checker *checker);

/* It takes the written file over. The solver gets so many seconds. */
void checker_start(Checker *checker, Written written, const char *path, const char *assets,
                   int seconds);

/* Takes in what has been found. */
void checker_tick(Checker *checker);

static inline bool checker_is_busy(const Checker *checker)
{
    return checker->outdated || checker->running;
}

/* How many of the problems have a location. */
static inline int checker_location_count(const Checker *checker)
{
    return int_min(checker->problems.count, COUNT_OF(checker->locations));
}

/* A problem's message, without the name of the spreadsheet's cell. */
const char *problem_words(const Problem *problem);

void checker_free(Checker *checker);
