/* The parts of a review, in their order, and the share of the work that each may use. */
#include "difficulty.h"
#include "fastest.h"
#include "legs.h"
#include "pace.h"
#include "route.h"
#include "traps.h"

#include <kodama/os/clock.h>

#include <stdlib.h>

/* Each in percent of what the parts before it have left. */
enum {
    FAIR_SHARE = 15,
    HARD_SPOTS_SHARE = 40,
    TRAPS_SHARE = 60,
    LEGS_SHARE = 85,
    FASTEST_SHARE = 40,
    WHOLE = 100
};

enum { SLOW_HAND_TICKS = 8, FAIR_TICKS = 3000000 };

static bool clears(Reviewer *reviewer, Route *route)
{
    Game *game = reviewer->game;
    game_restart(game, (Start){0});
    int32_t tick = 0;
    while (tick < route->ticks && game->world.run.state != STATE_CLEARED) {
        reviewer_step(reviewer, game, route->held[tick++]);
    }
    route->ticks = tick;
    return game->world.run.state == STATE_CLEARED && game->world.run.exit == EXIT_MAIN;
}

static void find_route(Reviewer *reviewer)
{
    Review *review = reviewer->review;
    Route known = reviewer->options->known;
    if (clears(reviewer, &known)) {
        review->verdict = VERDICT_SOLVED;
        review->fastest = route_head(&known, known.ticks);
        return;
    }
    reviewer_begin(reviewer, REVIEW_ROUTE, WHOLE);
    game_restart(reviewer->game, (Start){0});
    SolverOptions options = reviewer_search_options(reviewer, INT64_MAX);
    Solution solution = reviewer_solve(reviewer, reviewer->game, &options);
    review->verdict = solution.verdict;
    if (solution.verdict == VERDICT_SOLVED) {
        review->fastest = route_head(&solution.route, solution.route.ticks);
    } else {
        review->reason = solution.reason;
        review->obstacle = solution.obstacle;
    }
    solution_free(&solution);
}

/* The way is the route nearest to a person's: unhurt and with a slow hand, as far as can be. */
static void find_way(Reviewer *reviewer)
{
    const int32_t holds[] = {SLOW_HAND_TICKS, 0};
    const Route *fastest = &reviewer->review->fastest;
    for (int i = 0; i < COUNT_OF(holds) && !reviewer->way.held; i++) {
        reviewer_begin(reviewer, REVIEW_ROUTE, FAIR_SHARE);
        game_restart(reviewer->game, (Start){0});
        SolverOptions options = reviewer_search_options(reviewer, FAIR_TICKS);
        options.hold = holds[i];
        options.no_damage = true;
        options.as_found = false;
        Solution solution = reviewer_solve(reviewer, reviewer->game, &options);
        if (solution.verdict == VERDICT_SOLVED) {
            reviewer->way = route_head(&solution.route, solution.route.ticks);
        }
        solution_free(&solution);
    }
    reviewer->way = reviewer->way.held ? reviewer->way : route_head(fastest, fastest->ticks);
    if (reviewer->way.ticks < fastest->ticks) {
        route_free(&reviewer->review->fastest);
        reviewer->review->fastest = route_head(&reviewer->way, reviewer->way.ticks);
    }
}

static void study(Reviewer *reviewer)
{
    find_way(reviewer);
    legs_cut(reviewer);
    pace_watch_way(reviewer);
    reviewer_begin(reviewer, REVIEW_HARD_SPOTS, HARD_SPOTS_SHARE);
    difficulty_rate(reviewer);
    if (reviewer->options->difficulty_only) {
        return;
    }
    reviewer_begin(reviewer, REVIEW_TRAPS, TRAPS_SHARE);
    traps_find(reviewer);
    reviewer_begin(reviewer, REVIEW_LEGS, LEGS_SHARE);
    legs_find_needs(reviewer);
    reviewer_begin(reviewer, REVIEW_FASTEST, FASTEST_SHARE);
    fastest_improve(reviewer);
    pace_measure_wait(reviewer);
}

Review review_stage(const Stage *stage, const ReviewOptions *options)
{
    Review review = {0};
    Reviewer reviewer = {.stage = stage,
                         .options = options,
                         .review = &review,
                         .floors = floors_find(stage),
                         .game = game_create(stage, (Start){0}),
                         .started_ns = clock_now_ns()};
    reviewer_find_lasting(&reviewer);
    find_route(&reviewer);
    if (review.verdict == VERDICT_SOLVED) {
        study(&reviewer);
    }
    review.part = REVIEW_DONE;
    reviewer_report(&reviewer);
    free(reviewer.starts);
    route_free(&reviewer.way);
    game_destroy(reviewer.game);
    floors_free(&reviewer.floors);
    return review;
}

void review_free(Review *review)
{
    for (int i = 0; i < review->trap_count; i++) {
        route_free(&review->traps[i].route);
    }
    for (int i = 0; i < review->hard_spot_count; i++) {
        route_free(&review->hard_spots[i].route);
    }
    for (int i = 0; i < review->blind_spot_count; i++) {
        route_free(&review->blind_spots[i].route);
    }
    for (int n = 0; n < review->leg_count; n++) {
        Leg *leg = &review->legs[n];
        for (int i = 0; i < leg->bypass_count; i++) {
            route_free(&leg->bypasses[i].route);
        }
        free(leg->bypasses);
    }
    route_free(&review->fastest);
    free(review->traps);
    free(review->hard_spots);
    free(review->blind_spots);
    free(review->legs);
    *review = (Review){0};
}

int review_dead_end_count(const Review *review)
{
    int count = 0;
    for (int i = 0; i < review->trap_count; i++) {
        count += !review->traps[i].retry_frees;
    }
    return count;
}

const char *review_part_name(ReviewPart part)
{
    static const char *const NAMES[] = {[REVIEW_ROUTE] = "a route",
                                        [REVIEW_HARD_SPOTS] = "hard spots",
                                        [REVIEW_TRAPS] = "traps",
                                        [REVIEW_LEGS] = "what each leg needs",
                                        [REVIEW_FASTEST] = "a faster route",
                                        [REVIEW_DONE] = ""};
    return NAMES[part];
}
