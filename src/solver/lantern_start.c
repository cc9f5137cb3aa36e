/* Solving a stage from a lantern. What a player has there depends on the way that it came, so this
 * file searches for real routes to the lantern, retries at the end of each, and solves from there.
 */
#include "impossibility.h"
#include "search.h"

#include <kodama/os/memory.h>
#include <kodama/sim/signals.h>

#include <stdlib.h>

/* If no way round a scroll is found in this many ticks, the scroll counts as unavoidable. */
enum { MAX_ARRIVAL_TICKS = 1500000 };

enum { GEAR_SETS = 1 << GEAR_COUNT };

typedef struct {
    Task task;             /* from the stage's start to the lantern */
    Game *game;            /* for playing routes */
    LanternTerms expected; /* the gates that the known route has opened by the lantern */
    Gear expected_gear;
    int32_t sources[GEAR_COUNT]; /* the slot that gave the known route each piece of gear */
    /* Worlds just after a retry at the lantern, each with different gear. */
    World *arrivals[GEAR_SETS];
    int32_t arrival_count;
    int64_t simulated;
} Approach;

static void note_sources(Approach *approach)
{
    const Events *events = &approach->game->events;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_LEARN || event->type == EVENT_EQUIP) {
            int32_t first = event->type == EVENT_EQUIP ? ABILITY_COUNT : 0;
            approach->sources[first + __builtin_ctz((unsigned)event->value)] = event->slot;
        }
    }
}

static bool was_cancelled(const Approach *approach)
{
    return task_interruption(&approach->task) == REASON_CANCELLED;
}

static bool is_lit(const Approach *approach)
{
    return approach->game->world.run.lantern == approach->task.options.target;
}

static void play(Approach *approach, const Route *route, int32_t ticks)
{
    game_restart(approach->game, (Start){0});
    for (int32_t tick = 0; tick < ticks && !was_cancelled(approach); tick++) {
        game_step(approach->game, route->held[tick]);
    }
}

/* Plays the route until it lights the lantern. False if it never does, and then the game is left
 * where the route passes nearest. */
static bool play_to_lantern(Approach *approach, const Route *route)
{
    Vec lantern = approach->task.stage->start[approach->task.options.target].position;
    const Character *hero = world_hero(&approach->game->world);
    Fixed least = INT32_MAX;
    int32_t nearest_tick = 0;
    for (int32_t tick = 0; tick < route->ticks && !was_cancelled(approach); tick++) {
        game_step(approach->game, route->held[tick]);
        note_sources(approach);
        if (is_lit(approach)) {
            return true;
        }
        Fixed distance = vec_both_sides(vec_sub(lantern, hero->position));
        if (distance < least) {
            least = distance;
            nearest_tick = tick + 1;
        }
    }
    play(approach, route, nearest_tick);
    return false;
}

/* Moves the hero straight to the lantern and lights it, since no real way there is known yet. */
static void carry_to_lantern(Approach *approach)
{
    Game *game = approach->game;
    int32_t lantern = approach->task.options.target;
    if (game_move_hero(game, game->stage->start[lantern].position)) {
        game_step(game, 0);
    }
    if (!is_lit(approach)) {
        game_restart(game,
                     (Start){.lantern = lantern, .abilities = game->world.run.hero.has.abilities});
    }
}

static World *retry(Approach *approach)
{
    game_step(approach->game, BUTTON_RETRY);
    return memory_copy(&approach->game->world, sizeof(World));
}

static void expect_like(Approach *approach, const World *world)
{
    const Stage *stage = approach->task.stage;
    LanternTerms *expected = &approach->expected;
    approach->expected_gear = world_gear(world);
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if ((kind_info(stage->placements[slot].kind)->roles & (ROLE_NEEDS_PARENT | ROLE_DOOR)) &&
            signal_sender_count(stage, slot, SENDERS_ON) > 0 &&
            signal_list_holds(world, stage, slot, SENDERS_ON) && expected->gate_count < MAX_GATES) {
            expected->gates[expected->gate_count++] = slot;
        }
    }
}

/* The world after a retry at the end of a route that meets the terms; NULL if none is found. */
static World *search_for_arrival(Approach *approach, const LanternTerms *terms)
{
    const Stage *stage = approach->task.stage;
    Task task = task_make(stage, approach->task.origin, &approach->task.options);
    task.terms = terms;
    if (impossibility_prove(&task) != REASON_NONE) {
        return NULL;
    }
    Solution solution = {.reached = memory_array((size_t)stage->columns, (size_t)stage->rows)};
    World *arrival = NULL;
    if (search_run(&task, task.options.max_ticks, &solution) == REASON_NONE) {
        play(approach, &solution.route, solution.route.ticks);
        arrival = retry(approach);
    }
    approach->simulated += solution.progress.simulated;
    solution_free(&solution);
    return arrival;
}

static bool has_expected_keys(const Approach *approach, const World *world)
{
    for (int32_t i = 0; i < approach->expected.gate_count; i++) {
        if (!gate_is_open(world, approach->task.stage, approach->expected.gates[i])) {
            return false;
        }
    }
    return true;
}

/* Adds an arrival without the gear. It has the expected keys if they can be had without it. */
static bool add_arrival(Approach *approach, Gear forbidden)
{
    World *arrival = search_for_arrival(approach, &(LanternTerms){.forbidden = forbidden});
    if (!arrival) {
        return false;
    }
    if (!has_expected_keys(approach, arrival)) {
        approach->expected.forbidden = forbidden;
        World *with_keys = search_for_arrival(approach, &approach->expected);
        if (with_keys) {
            free(arrival);
            arrival = with_keys;
        }
    }
    approach->arrivals[approach->arrival_count++] = arrival;
    return true;
}

static bool has_arrival_without(const Approach *approach, Gear gear)
{
    for (int32_t i = 0; i < approach->arrival_count; i++) {
        if (!(world_gear(approach->arrivals[i]) & gear)) {
            return true;
        }
    }
    return false;
}

/* Tries to do without every set of the gear that the first arrival picked up on its way. */
static void add_poorer_arrivals(Approach *approach)
{
    Gear picked_up = world_gear(approach->arrivals[0]) & ~world_gear(approach->task.origin);
    bool needed[GEAR_SETS] = {0};
    for (Gear set = 1; set <= picked_up; set++) {
        if (set & ~picked_up) {
            continue;
        }
        /* If part of the set cannot be passed by, neither can the whole. */
        for (int i = 0; i < GEAR_COUNT; i++) {
            needed[set] |= needed[set & ~(1 << i)];
        }
        if (!needed[set] && !has_arrival_without(approach, set)) {
            needed[set] = !add_arrival(approach, set);
        }
    }
}

static void find_arrivals(Approach *approach, const Route *route)
{
    bool is_on_route = play_to_lantern(approach, route);
    if (!is_on_route) {
        carry_to_lantern(approach);
    }
    World *expected = retry(approach);
    expect_like(approach, expected);
    if (!is_on_route && add_arrival(approach, 0)) {
        free(expected);
        add_poorer_arrivals(approach);
        return;
    }
    approach->arrivals[approach->arrival_count++] = expected;
    if (is_on_route) {
        add_poorer_arrivals(approach);
    }
}

/* Whether another arrival has only part of this one's gear, and so is the harder case. */
static bool has_poorer_arrival(const Approach *approach, const World *arrival)
{
    for (int32_t i = 0; i < approach->arrival_count; i++) {
        Gear other = world_gear(approach->arrivals[i]);
        if (other != world_gear(arrival) && !(other & ~world_gear(arrival))) {
            return true;
        }
    }
    return false;
}

static void skip(Skipped *skipped, int32_t slot)
{
    for (int32_t i = 0; i < skipped->count; i++) {
        if (skipped->slots[i] == slot) {
            return;
        }
    }
    if (skipped->count < MAX_SKIPPED) {
        skipped->slots[skipped->count++] = slot;
    }
}

static Skipped skipped_by(const Approach *approach, const World *arrival)
{
    const Stage *stage = approach->task.stage;
    Skipped skipped = {0};
    for (int i = 0; i < GEAR_COUNT; i++) {
        if ((approach->expected_gear & ~world_gear(arrival)) >> i & 1) {
            skip(&skipped, approach->sources[i]);
        }
    }
    for (int32_t i = 0; i < approach->expected.gate_count; i++) {
        int32_t gate = approach->expected.gates[i];
        for (int32_t j = 0; j < signal_sender_count(stage, gate, SENDERS_ON); j++) {
            int32_t sender = signal_sender(stage, gate, SENDERS_ON, j);
            if (!gate_is_open(arrival, stage, gate) && sender != NO_SENDER &&
                !signal_holds(arrival, sender)) {
                skip(&skipped, sender);
            }
        }
    }
    return skipped;
}

/* Any player may get to the lantern, so the way there ignores `hold` and `no_damage`. */
static SolverOptions arrival_options(SolverOptions options, int32_t lantern)
{
    options.target = lantern;
    options.hold = 0;
    options.no_damage = false;
    if (options.max_ticks == 0 || options.max_ticks > MAX_ARRIVAL_TICKS) {
        options.max_ticks = MAX_ARRIVAL_TICKS;
    }
    return options;
}

Solution solver_solve_from_lantern(const Stage *stage, const Route *route, int32_t lantern,
                                   const SolverOptions *options, Skipped *skipped)
{
    Game *start = game_create(stage, (Start){0});
    SolverOptions to_lantern = arrival_options(*options, lantern);
    Approach approach = {.task = task_make(stage, &start->world, &to_lantern),
                         .game = game_create(stage, (Start){0})};
    find_arrivals(&approach, route);

    Solution solution = {.verdict = VERDICT_SOLVED};
    *skipped = (Skipped){0};
    for (int32_t i = 0; i < approach.arrival_count && solution.verdict == VERDICT_SOLVED; i++) {
        const World *arrival = approach.arrivals[i];
        if (!has_poorer_arrival(&approach, arrival)) {
            solution_free(&solution);
            solution = solver_solve_from(stage, arrival, options);
            approach.simulated += solution.progress.simulated;
            if (solution.verdict != VERDICT_SOLVED) {
                *skipped = skipped_by(&approach, arrival);
            }
        }
    }
    solution.progress.simulated = approach.simulated;
    solution.progress.seconds = task_seconds(&approach.task);

    for (int32_t i = 0; i < approach.arrival_count; i++) {
        free(approach.arrivals[i]);
    }
    game_destroy(approach.game);
    game_destroy(start);
    return solution;
}
