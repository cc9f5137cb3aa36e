#include "fastest.h"

#include "route.h"

enum { POINTS = 12, PASSES = 3, SEARCH_TICKS = 400000 };

/* Keeps the route's first ticks, and replaces the rest if a quicker one is found. */
static void solve_again(Reviewer *reviewer, int32_t tick, uint64_t seed, bool simplifies)
{
    Route *fastest = &reviewer->review->fastest;
    reviewer_play(reviewer, fastest, tick);
    SolverOptions options = reviewer_search_options(reviewer, SEARCH_TICKS);
    options.seed = seed;
    options.as_found = !simplifies;
    Solution solution = reviewer_solve(reviewer, reviewer->game, &options);
    if (solution.verdict == VERDICT_SOLVED && tick + solution.route.ticks < fastest->ticks) {
        fastest->ticks = tick;
        route_append(fastest, solution.route.held, solution.route.ticks);
        reviewer_report(reviewer);
    }
    solution_free(&solution);
}

void fastest_improve(Reviewer *reviewer)
{
    Review *review = reviewer->review;
    uint64_t seed = 0;
    for (int32_t pass = 0; pass < PASSES; pass++) {
        for (int32_t point = 0; point < POINTS && reviewer_may_go_on(reviewer); point++) {
            int64_t tick =
                (int64_t)review->fastest.ticks * (point * PASSES + pass) / (POINTS * PASSES);
            solve_again(reviewer, (int32_t)tick, ++seed, point >= POINTS / 2);
        }
    }
    /* There is always a faster route to look for, so running out is how this part ends. */
    review->cut_short[REVIEW_FASTEST] = false;
}
