/* A review under way: its findings so far, and what is left of its ticks and its time. */
#pragma once

#include "floors.h"

#include <kodama/review/review.h>
#include <kodama/sim/game.h>
#include <kodama/sim/hints.h>

/* Where a leg starts. */
typedef struct {
    int32_t lantern; /* its slot, or 0 for the stage's start */
    int32_t tick;    /* at which the way passes it */
} LegStart;

typedef struct {
    const Stage *stage;
    const ReviewOptions *options;
    Review *review;
    Floors floors;
    Game *game;                   /* for any part to play on */
    Route way;                    /* the route that is studied: a slow hand's, if one was found */
    LegStart *starts;             /* one for each leg */
    uint64_t lasting[SLOT_WORDS]; /* the senders that turn something on for good */
    int64_t started_ns;
    int64_t last_tick; /* `simulated` at which the present part must end */
    double last_second, reported_at;
} Reviewer;

void reviewer_find_lasting(Reviewer *reviewer);

/* The part may use this share of what is left. */
void reviewer_begin(Reviewer *reviewer, ReviewPart part, int32_t percent);

/* One of so many equal shares of the ticks that the part has left, within these bounds. */
int64_t reviewer_share(const Reviewer *reviewer, int32_t shares, int64_t least, int64_t most);

/* False once the part has used its share, which also marks it as cut short. */
bool reviewer_may_go_on(Reviewer *reviewer);

/* Options for a search of at most this many ticks, whose route is left as it is found. */
SolverOptions reviewer_search_options(Reviewer *reviewer, int64_t max_ticks);

/* Searches from the game's world, and counts the ticks. */
Solution reviewer_solve(Reviewer *reviewer, const Game *from, const SolverOptions *options);

/* Plays a tick, and counts it. */
static inline void reviewer_step(Reviewer *reviewer, Game *game, Buttons held)
{
    game_step(game, held);
    reviewer->review->simulated++;
}

/* Starts the reviewer's game again, and plays the first ticks of the route. */
void reviewer_play(Reviewer *reviewer, const Route *route, int32_t ticks);

/* Tells the caller of a new finding. */
void reviewer_report(Reviewer *reviewer);

/* The index of the leg that the way is on at this tick. */
int reviewer_leg_at(const Reviewer *reviewer, int32_t tick);

/* The solver's target at the end of the leg. */
int32_t reviewer_leg_target(const Reviewer *reviewer, int leg);

/* Whether a route to the end of the leg has the abilities and the signals that the way has there.
 */
bool reviewer_ends_leg_like_way(Reviewer *reviewer, int leg, const Route *route);
