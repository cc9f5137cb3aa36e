#include "route_search.h"

#include <kodama/os/job.h>
#include <kodama/os/memory.h>
#include <kodama/os/team.h>
#include <kodama/stage/proof.h>

#include <stdlib.h>

enum { SEARCH_SECONDS = 30, MOST_THREADS = 4 };

struct RouteSearch {
    const Stage *stage;
    const Input *proof; /* NULL to search from the world */
    Job *job;
    RouteSearchResult found; /* the thread's own until it has ended */
    World world;
};

static bool take_proof(RouteSearch *search, const atomic_bool *cancelled)
{
    RunResult result = proof_play(search->stage, search->proof, cancelled);
    if (result.state != STATE_CLEARED) {
        return false;
    }
    search->found.route = input_copy(search->proof);
    search->found.verdict = VERDICT_SOLVED;
    return true;
}

static void solve(RouteSearch *search, const atomic_bool *cancelled)
{
    /* One core is left to the game. */
    SolverOptions options = {.seconds = SEARCH_SECONDS,
                             .threads = int_clamp(team_core_count() - 1, 1, MOST_THREADS),
                             .cancel = cancelled};
    Solution solution = search->proof ? solver_solve(search->stage, (Start){0}, &options)
                                      : solver_solve_from(search->stage, &search->world, &options);
    RouteSearchResult *found = &search->found;
    *found =
        (RouteSearchResult){.verdict = solution.verdict, .farthest = solution.progress.farthest};
    if (solution.verdict == VERDICT_SOLVED) {
        found->route = input_from_ticks(solution.route.held, solution.route.ticks);
    }
    solution_free(&solution);
}

static void run(void *context, const atomic_bool *cancelled)
{
    RouteSearch *search = context;
    if (!search->proof || !take_proof(search, cancelled)) {
        solve(search, cancelled);
    }
}

static RouteSearch *start(const Stage *stage, const Input *proof, const World *world)
{
    RouteSearch *search = memory_alloc(sizeof *search);
    search->stage = stage;
    search->proof = proof;
    if (world) {
        search->world = *world;
    }
    search->job = job_start(run, search);
    return search;
}

RouteSearch *route_search_stage(const Stage *stage, const Input *proof)
{
    return start(stage, proof, NULL);
}

RouteSearch *route_search_onward(const Stage *stage, const World *world)
{
    return start(stage, NULL, world);
}

static RouteSearchResult join(RouteSearch **search)
{
    RouteSearchResult found = {0};
    if (*search) {
        job_wait((*search)->job);
        found = (*search)->found;
        free(*search);
        *search = NULL;
    }
    return found;
}

bool route_search_finish(RouteSearch **search, RouteSearchResult *found)
{
    if (*search && !job_is_done((*search)->job)) {
        return false;
    }
    *found = join(search);
    return true;
}

void route_search_cancel(RouteSearch **search)
{
    if (*search) {
        job_cancel((*search)->job);
    }
    RouteSearchResult found = join(search);
    input_free(&found.route);
}
