#include "impossibility.h"
#include "search.h"
#include "simplify.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* After a proof, a short search still shows the author where the hero gets stuck. */
enum { SHORT_SEARCH_TICKS = 300000 };

/* Plays the route from the origin, so that the verdict does not rest on the search's own records.
 */
static bool route_works(const Task *task, const Route *route)
{
    return route->ticks > 0 && task_arrival(task, route) == route->ticks;
}

static void answer(const Task *task, Solution *solution)
{
    int64_t max_ticks = task->options.max_ticks;
    Reason proved = impossibility_prove(task);
    if (proved != REASON_NONE && (max_ticks == 0 || max_ticks > SHORT_SEARCH_TICKS)) {
        max_ticks = SHORT_SEARCH_TICKS;
    }
    solution->reason = search_run(task, max_ticks, solution);
    if (solution->reason == REASON_NONE) {
        solution->progress.simulated +=
            task->options.as_found ? 0 : simplify_route(task, &solution->route);
        solution->reason = route_works(task, &solution->route) ? REASON_NONE : REASON_OUT_OF_IDEAS;
        solution->verdict = solution->reason == REASON_NONE ? VERDICT_SOLVED : VERDICT_UNKNOWN;
    } else if (proved != REASON_NONE) {
        solution->verdict = VERDICT_IMPOSSIBLE;
        solution->reason = proved;
    }
}

Solution solver_solve_from(const Stage *stage, const World *world, const SolverOptions *options)
{
    Task task = task_make(stage, world, options);
    Solution solution = {
        .progress.farthest = cell_of_feet(world_hero(world)->position),
        .obstacle.cell = cell_of_feet(world_hero(world)->position),
        .reached = memory_array((size_t)stage->columns * (size_t)stage->rows, sizeof(bool)),
    };
    if (options->target < 0 || options->target >= stage->placement_count) {
        solution.verdict = VERDICT_IMPOSSIBLE;
        solution.reason = REASON_NO_TARGET;
    } else if (task_is_done(&task, world)) {
        solution.verdict = VERDICT_SOLVED;
    } else if (task_interruption(&task) != REASON_NONE) {
        solution.reason = task_interruption(&task);
    } else {
        answer(&task, &solution);
    }
    solution.progress.seconds = task_seconds(&task);
    return solution;
}

Solution solver_solve(const Stage *stage, Start start, const SolverOptions *options)
{
    World *world = memory_alloc(sizeof *world);
    world_init(world, stage, start);
    Solution solution = solver_solve_from(stage, world, options);
    free(world);
    return solution;
}

int64_t solver_explore(const Stage *stage, const World *world, const SolverOptions *options,
                       Visitor visitor)
{
    Task task = task_make(stage, world, options);
    task.explores = true;
    task.options.no_retry = true;
    return search_explore(&task, visitor);
}

void solution_free(Solution *solution)
{
    free(solution->route.held);
    free(solution->reached);
    *solution = (Solution){0};
}

const char *verdict_name(Verdict verdict)
{
    static const char *const NAMES[] = {[VERDICT_UNKNOWN] = "unknown",
                                        [VERDICT_SOLVED] = "solved",
                                        [VERDICT_IMPOSSIBLE] = "impossible"};
    return NAMES[verdict];
}

const char *reason_text(Reason reason)
{
    static const char *const TEXTS[] = {
        [REASON_NONE] = "",
        [REASON_NO_TARGET] = "the stage has no such character",
        [REASON_SEALED_OFF] = "walls close every way there",
        [REASON_OUT_OF_REACH] = "every way there is too high or too far for the hero's moves",
        [REASON_OUT_OF_TIME] = "the time ran out",
        [REASON_OUT_OF_TICKS] = "the ticks to try ran out",
        [REASON_OUT_OF_IDEAS] = "nothing was left to try",
        [REASON_CANCELLED] = "the search was interrupted",
    };
    return TEXTS[reason];
}

const char *obstacle_cause_name(ObstacleCause cause)
{
    static const char *const NAMES[] = {[OBSTACLE_OTHER] = "other",
                                        [OBSTACLE_WALL] = "wall",
                                        [OBSTACLE_GAP] = "gap",
                                        [OBSTACLE_LOW_ROOF] = "low_roof",
                                        [OBSTACLE_GATE] = "gate"};
    return NAMES[cause];
}
