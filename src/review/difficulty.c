#include "difficulty.h"

#include "blind_spots.h"
#include "hard_spots.h"
#include "player_model.h"
#include "route.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* A window under this, or more tries, may be the solver's stunt, and not the way that the leg is
 * meant. */
enum { DOUBTFUL_WINDOW = 16, LEAST_TICKS = 50000, MOST_TICKS = 400000 };
static const double DOUBTFUL_TRIES = 1.05;

/* The slower the hand, the plainer its route. */
static const int32_t HOLDS[] = {16, 12, 8, 8};

typedef struct {
    Route route; /* from the stage's start to the leg's end */
    Moves moves; /* those of the leg */
    Rating rating;
} Passage;

/* It takes the route. */
static Passage *passage_create(Reviewer *reviewer, int leg, Route route)
{
    Passage *passage = memory_alloc(sizeof *passage);
    passage->route = route;
    passage->moves = moves_find(reviewer, &passage->route, reviewer->starts[leg].tick);
    passage->rating = hard_spots_rate(reviewer, &passage->moves);
    return passage;
}

static void passage_destroy(Passage *passage)
{
    rating_free(&passage->rating);
    free(passage->moves.items);
    route_free(&passage->route);
    free(passage);
}

static bool is_doubtful(const Passage *passage)
{
    for (int i = 0; i < passage->rating.count; i++) {
        if (passage->rating.spots[i].window < DOUBTFUL_WINDOW) {
            return true;
        }
    }
    return passage->rating.tries > DOUBTFUL_TRIES;
}

/* A move that is under way at the lantern belongs to the leg that it began in. */
static void add_landing(Reviewer *reviewer, Route *route, const Buttons *held, int32_t ticks)
{
    Game *game = reviewer->game;
    for (int32_t tick = 0;
         tick < ticks && floors_support(&reviewer->floors, &game->world, NULL).type == SUPPORT_NONE;
         tick++) {
        reviewer_step(reviewer, game, held[tick]);
        route_append(route, &held[tick], 1);
    }
}

static Route way_through(Reviewer *reviewer, int leg)
{
    const Route *way = &reviewer->way;
    int32_t end =
        leg + 1 < reviewer->review->leg_count ? reviewer->starts[leg + 1].tick : way->ticks;
    Route route = route_head(way, end);
    reviewer_play(reviewer, way, end);
    add_landing(reviewer, &route, way->held + end, way->ticks - end);
    return route;
}

/* Empty if none is found that ends with all that the way has there. */
static Route other_route_through(Reviewer *reviewer, int leg, int attempt)
{
    Route route = route_head(&reviewer->way, reviewer->starts[leg].tick);
    reviewer_play(reviewer, &route, route.ticks);
    SolverOptions options = reviewer_search_options(
        reviewer, reviewer_share(reviewer, 2 * COUNT_OF(HOLDS), LEAST_TICKS, MOST_TICKS));
    options.target = reviewer_leg_target(reviewer, leg);
    options.hold = HOLDS[attempt];
    options.seed = (uint64_t)attempt + 1;
    options.no_damage = true;
    options.as_found = false;
    Solution solution = reviewer_solve(reviewer, reviewer->game, &options);
    route_append(&route, solution.route.held, solution.route.ticks);
    if (solution.verdict != VERDICT_SOLVED || !reviewer_ends_leg_like_way(reviewer, leg, &route)) {
        route_free(&route);
    }
    solution_free(&solution);
    return route;
}

static Passage *most_forgiving(Reviewer *reviewer, int leg, Passage *best)
{
    for (int i = 0; i < COUNT_OF(HOLDS) && is_doubtful(best) && reviewer_may_go_on(reviewer); i++) {
        Route route = other_route_through(reviewer, leg, i);
        if (route.held) {
            Passage *other = passage_create(reviewer, leg, route);
            bool is_easier =
                other->rating.tries < best->rating.tries && reviewer_may_go_on(reviewer);
            passage_destroy(is_easier ? best : other);
            best = is_easier ? other : best;
        }
    }
    return best;
}

static void add_hard_spot(Review *review, HardSpot spot)
{
    review->hard_spots = array_reserve(review->hard_spots, &review->hard_spot_capacity,
                                       review->hard_spot_count + 1, sizeof spot);
    int at = review->hard_spot_count++;
    for (; at > 0 && review->hard_spots[at - 1].window > spot.window; at--) {
        review->hard_spots[at] = review->hard_spots[at - 1];
    }
    review->hard_spots[at] = spot;
}

/* Frees the passage, and returns the tries that it is expected to cost. */
static double publish(Reviewer *reviewer, int leg, Passage *passage)
{
    double lost = passage->rating.tries - 1;
    for (int i = 0; i < passage->rating.count; i++) {
        add_hard_spot(reviewer->review, passage->rating.spots[i]);
    }
    passage->rating.count = 0;
    blind_spots_find(reviewer, &passage->moves);
    reviewer->review->legs[leg].difficulty = difficulty_of(lost);
    reviewer_report(reviewer);
    passage_destroy(passage);
    return lost;
}

void difficulty_rate(Reviewer *reviewer)
{
    int count = reviewer->review->leg_count;
    Passage **doubtful = memory_array((size_t)count, sizeof(Passage *));
    double lost = 0;
    for (int leg = 0; leg < count && reviewer_may_go_on(reviewer); leg++) {
        Passage *passage = passage_create(reviewer, leg, way_through(reviewer, leg));
        if (is_doubtful(passage)) {
            doubtful[leg] = passage;
        } else {
            lost += publish(reviewer, leg, passage);
        }
    }
    for (int leg = 0; leg < count; leg++) {
        if (doubtful[leg]) {
            lost += publish(reviewer, leg, most_forgiving(reviewer, leg, doubtful[leg]));
        }
    }
    reviewer->review->difficulty = difficulty_of(lost);
    free(doubtful);
}
