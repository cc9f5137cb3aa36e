#include "traps.h"

#include "route.h"

#include <kodama/os/memory.h>
#include <kodama/sim/signals.h>

#include <stdlib.h>

enum {
    STRAY_EVERY_TICKS = 4 * TICKS_PER_SECOND,
    LEAST_STRAYS = 3,
    RESTING_TICKS = 20,
    STRAY_TICKS = 80000,
    /* The goal is looked for this long, as far as the ticks allow, before a place is called a trap.
     */
    LEAST_PATIENCE = 100000,
    MOST_PATIENCE = 1200000,
    PATIENT_SEARCHES = 7, /* that the part's ticks should be enough for */
    QUICK_SHARE = 8,      /* of that patience, to find the next lantern in */
    CONTROL_SHARE = 2,    /* of it, in which the way itself must lead on */
};

/* A place, or the loss of a mount, after one lantern. */
typedef struct {
    int32_t floor; /* its number; 0 for a loss */
    int32_t lost_mount;
    int32_t lantern;
    int32_t losses;    /* how many mounts its world has lost */
    int32_t earliness; /* the first tick at which the way is on its floor, or near it */
    int32_t gains;     /* how many abilities and lasting signals it has */
    int leg;
    Cell cell;
    Route route;
    bool is_settled;
} Suspect;

typedef struct {
    Reviewer *reviewer;
    Suspect *suspects;
    int count, capacity;
    int32_t stray_tick;               /* of the way, where the present exploration began */
    uint64_t lost_on_way[SLOT_WORDS]; /* the mounts that the way had lost by then */
    int32_t *first_ticks;             /* for each floor, when the way first stands on it; or 0 */
    int64_t patience;
} TrapSearch;

static int32_t gains_of(const TrapSearch *search, const World *world)
{
    int32_t gains = __builtin_popcount((unsigned)world->run.hero.has.abilities);
    FOR_EACH_BIT (slot, search->reviewer->lasting, SLOT_WORDS) {
        gains += signal_holds(world, slot);
    }
    return gains;
}

static Suspect describe(const TrapSearch *search, const World *world)
{
    const Reviewer *reviewer = search->reviewer;
    Suspect suspect = {.lantern = world->run.lantern,
                       .leg = reviewer_leg_at(reviewer, search->stray_tick),
                       .cell = floors_standing_cell(&reviewer->floors, world)};
    suspect.gains = gains_of(search, world);
    suspect.floor = floors_at(&reviewer->floors, suspect.cell);
    int32_t first_tick = search->first_ticks[suspect.floor];
    suspect.earliness = first_tick != 0 ? first_tick : search->stray_tick + STRAY_EVERY_TICKS;
    FOR_EACH_BIT (slot, world->touched, SLOT_WORDS) {
        if (world_has_lost_mount(world, reviewer->stage, slot) &&
            !bits_has(search->lost_on_way, slot)) {
            suspect.lost_mount = slot;
            suspect.losses++;
        }
    }
    for (int leg = suspect.leg; leg < reviewer->review->leg_count; leg++) {
        suspect.leg = reviewer->starts[leg].lantern == suspect.lantern ? leg : suspect.leg;
    }
    return suspect;
}

/* A loss is tried at one place, and a place with as few losses as were seen there. */
static Suspect *find_like(const TrapSearch *search, const Suspect *suspect, bool as_loss)
{
    for (int i = 0; i < search->count; i++) {
        Suspect *known = &search->suspects[i];
        bool is_like = as_loss ? known->lost_mount == suspect->lost_mount && known->floor == 0
                               : known->floor == suspect->floor;
        if (is_like && known->lantern == suspect->lantern) {
            return known;
        }
    }
    return NULL;
}

/* A mount is missed most by a hero who has not yet ridden it anywhere, and a place is worst for one
 * who has passed by the most. */
static bool is_better(const Suspect *suspect, const Suspect *known)
{
    if (!known) {
        return true;
    }
    if (known->floor == 0 && suspect->earliness != known->earliness) {
        return suspect->earliness < known->earliness;
    }
    return suspect->losses != known->losses ? suspect->losses < known->losses
                                            : suspect->gains < known->gains;
}

static bool wants(void *context, const World *world)
{
    const TrapSearch *search = context;
    Suspect suspect = describe(search, world);
    /* A hero on a floor that gives way is not yet anywhere. */
    Tile below = stage_tile(search->reviewer->stage, (Cell){suspect.cell.x, suspect.cell.y + 1});
    return suspect.floor != 0 && !tile_has(below, TRAIT_CRUMBLES) &&
           world->run.fight.state == FIGHT_NONE &&
           (is_better(&suspect, find_like(search, &suspect, false)) ||
            (suspect.losses > 0 && is_better(&suspect, find_like(search, &suspect, true))));
}

static void keep(TrapSearch *search, Suspect suspect, bool as_loss, const Route *route)
{
    Suspect *known = find_like(search, &suspect, as_loss);
    if (!is_better(&suspect, known)) {
        return;
    }
    if (!known) {
        search->suspects =
            array_reserve(search->suspects, &search->capacity, search->count + 1, sizeof suspect);
        known = &search->suspects[search->count++];
    }
    route_free(&known->route);
    *known = suspect;
    known->floor = as_loss ? 0 : suspect.floor;
    known->route = route_head(&search->reviewer->way, search->stray_tick);
    route_append(&known->route, route->held, route->ticks);
}

/* A hero that is about to slide off its floor, or to be hit, is not yet anywhere either. */
static bool comes_to_rest(Reviewer *reviewer, const World *world)
{
    Game *game = game_create_at(reviewer->stage, world);
    Support floor = floors_support(&reviewer->floors, world, NULL);
    bool rests = true;
    for (int32_t tick = 0; tick < RESTING_TICKS && rests; tick++) {
        reviewer_step(reviewer, game, 0);
        rests = game->world.run.state == STATE_PLAYING &&
                !events_include(&game->events, EVENT_HURT) &&
                support_equals(floor, floors_support(&reviewer->floors, &game->world, NULL));
    }
    game_destroy(game);
    return rests;
}

static void take(void *context, const World *world, const Route *route)
{
    TrapSearch *search = context;
    if (!comes_to_rest(search->reviewer, world)) {
        return;
    }
    Suspect suspect = describe(search, world);
    keep(search, suspect, false, route);
    if (suspect.losses > 0) {
        keep(search, suspect, true, route);
    }
}

static int32_t *find_first_ticks(Reviewer *reviewer)
{
    int32_t *first_ticks = memory_array((size_t)reviewer->floors.count, sizeof *first_ticks);
    Game *game = reviewer->game;
    game_restart(game, (Start){0});
    for (int32_t tick = 0; tick < reviewer->way.ticks; tick++) {
        Support support = floors_support(&reviewer->floors, &game->world, NULL);
        if (support.type == SUPPORT_FLOOR && first_ticks[support.id] == 0) {
            first_ticks[support.id] = tick + 1;
        }
        reviewer_step(reviewer, game, reviewer->way.held[tick]);
    }
    return first_ticks;
}

static void stray(TrapSearch *search)
{
    Reviewer *reviewer = search->reviewer;
    Game *game = reviewer->game;
    int32_t strays = int_max(LEAST_STRAYS, reviewer->way.ticks / STRAY_EVERY_TICKS);
    /* A third of the part's ticks go to this. */
    int64_t share = reviewer_share(reviewer, 3 * strays, 1, STRAY_TICKS);
    game_restart(game, (Start){0});
    for (int32_t i = 0; i < strays && reviewer_may_go_on(reviewer); i++) {
        for (; search->stray_tick < (int64_t)reviewer->way.ticks * i / strays;
             search->stray_tick++) {
            reviewer_step(reviewer, game, reviewer->way.held[search->stray_tick]);
        }
        FOR_EACH_BIT (slot, game->world.touched, SLOT_WORDS) {
            if (world_has_lost_mount(&game->world, game->stage, slot)) {
                bits_add(search->lost_on_way, slot);
            }
        }
        SolverOptions options = reviewer_search_options(reviewer, share);
        reviewer->review->simulated +=
            solver_explore(game->stage, &game->world, &options, (Visitor){wants, take, search});
    }
}

/* `route` leads to the game's world. */
static bool rejoins_way(Reviewer *reviewer, int leg, const Game *from, const Route *route,
                        int64_t ticks)
{
    SolverOptions options = reviewer_search_options(reviewer, ticks);
    options.target = reviewer_leg_target(reviewer, leg);
    if (options.target == TARGET_CLEAR) {
        return false;
    }
    Solution solution = reviewer_solve(reviewer, from, &options);
    Route whole = route_head(route, route->ticks);
    route_append(&whole, solution.route.held, solution.route.ticks);
    bool rejoins =
        solution.verdict == VERDICT_SOLVED && reviewer_ends_leg_like_way(reviewer, leg, &whole);
    route_free(&whole);
    solution_free(&solution);
    return rejoins;
}

static bool was_reached(const Stage *stage, const bool *reached, Cell cell)
{
    return stage_contains(stage, cell) && reached[cell.y * stage->columns + cell.x];
}

/* Getting back onto the way is quicker to find than the goal, so it is tried first, and again at
 * length if the search for a far goal came by the next lantern. The caller frees the answer. */
static Solution look_for_way_on(const TrapSearch *search, int leg, const Route *route)
{
    Reviewer *reviewer = search->reviewer;
    reviewer_play(reviewer, route, route->ticks);
    Game *there = game_create_at(reviewer->stage, &reviewer->game->world);
    Solution solution = {.verdict = VERDICT_SOLVED};
    if (!rejoins_way(reviewer, leg, there, route, search->patience / QUICK_SHARE)) {
        SolverOptions options = reviewer_search_options(reviewer, search->patience);
        solution = reviewer_solve(reviewer, there, &options);
    }
    if (solution.verdict == VERDICT_UNKNOWN &&
        was_reached(reviewer->stage, solution.reached, reviewer->review->legs[leg].to) &&
        rejoins_way(reviewer, leg, there, route, search->patience)) {
        solution.verdict = VERDICT_SOLVED;
    }
    game_destroy(there);
    return solution;
}

/* A failed search means little unless a shorter one, from the way itself, gets where it did not. */
static bool is_patient_enough(const TrapSearch *search, int leg, const Solution *failed)
{
    Reviewer *reviewer = search->reviewer;
    reviewer_play(reviewer, &reviewer->way, reviewer->starts[leg].tick);
    SolverOptions options = reviewer_search_options(reviewer, search->patience / CONTROL_SHARE);
    options.target = was_reached(reviewer->stage, failed->reached, reviewer->review->legs[leg].to)
                         ? TARGET_CLEAR
                         : reviewer_leg_target(reviewer, leg);
    Solution solution = reviewer_solve(reviewer, reviewer->game, &options);
    bool is_enough = solution.verdict == VERDICT_SOLVED;
    solution_free(&solution);
    reviewer->review->cut_short[REVIEW_TRAPS] |= !is_enough;
    return is_enough;
}

/* A search that was cut short says nothing of the place. */
static bool found_none(const TrapSearch *search, int leg, const Solution *solution)
{
    return solution->verdict == VERDICT_IMPOSSIBLE ||
           (solution->verdict == VERDICT_UNKNOWN && reviewer_may_go_on(search->reviewer) &&
            is_patient_enough(search, leg, solution));
}

/* The places that the failed search got to are parts of the same trap. */
static void settle_same(TrapSearch *search, const Suspect *trapped, const bool *reached)
{
    const Stage *stage = search->reviewer->stage;
    for (int i = 0; i < search->count; i++) {
        Suspect *other = &search->suspects[i];
        other->is_settled |= other->lantern == trapped->lantern &&
                             was_reached(stage, reached, other->cell) &&
                             (trapped->losses == 0 || other->lost_mount == trapped->lost_mount);
    }
}

static void add_trap(Reviewer *reviewer, Trap trap)
{
    Review *review = reviewer->review;
    for (int i = 0; i < review->trap_count; i++) {
        Trap *known = &review->traps[i];
        if (known->lost_mount == trap.lost_mount && known->retry_frees == trap.retry_frees &&
            (trap.lost_mount != 0 || floors_at(&reviewer->floors, known->cell) ==
                                         floors_at(&reviewer->floors, trap.cell))) {
            route_free(&trap.route);
            return;
        }
    }
    review->traps =
        array_reserve(review->traps, &review->trap_capacity, review->trap_count + 1, sizeof trap);
    review->traps[review->trap_count++] = trap;
    reviewer_report(reviewer);
}

static bool retry_frees(const TrapSearch *search, const Suspect *suspect)
{
    /* With no lantern lit, a retry is the stage's own start, which is known to be beatable. */
    if (suspect->lantern == 0) {
        return true;
    }
    Route retried = route_head(&suspect->route, suspect->route.ticks);
    route_append(&retried, &(Buttons){BUTTON_RETRY}, 1);
    Solution onward = look_for_way_on(search, suspect->leg, &retried);
    bool frees = !found_none(search, suspect->leg, &onward);
    solution_free(&onward);
    route_free(&retried);
    return frees;
}

static void examine(TrapSearch *search, const Suspect *suspect)
{
    Solution onward = look_for_way_on(search, suspect->leg, &suspect->route);
    if (found_none(search, suspect->leg, &onward)) {
        settle_same(search, suspect, onward.reached);
        bool frees = retry_frees(search, suspect);
        add_trap(search->reviewer,
                 (Trap){suspect->cell, suspect->lost_mount, onward.verdict == VERDICT_IMPOSSIBLE,
                        frees, route_head(&suspect->route, suspect->route.ticks)});
    }
    solution_free(&onward);
}

void traps_find(Reviewer *reviewer)
{
    TrapSearch search = {.reviewer = reviewer, .first_ticks = find_first_ticks(reviewer)};
    search.patience = reviewer_share(reviewer, PATIENT_SEARCHES, LEAST_PATIENCE, MOST_PATIENCE);
    stray(&search);
    /* Places come first, so that a loss is not blamed for a pit. */
    for (int losses = 0; losses <= 1; losses++) {
        for (int i = 0; i < search.count; i++) {
            const Suspect *suspect = &search.suspects[i];
            if (!suspect->is_settled && (suspect->losses > 0) == losses &&
                reviewer_may_go_on(reviewer)) {
                examine(&search, suspect);
            }
        }
    }
    for (int i = 0; i < search.count; i++) {
        route_free(&search.suspects[i].route);
    }
    free(search.suspects);
    free(search.first_ticks);
}
