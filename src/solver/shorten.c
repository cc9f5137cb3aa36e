/* The route is cut into legs at the lanterns that it lights. Each leg is solved with several seeds
 * from where the last one ended, and the fastest is kept. Wherever that has fallen behind the known
 * route, or finds no way on, the known route's beginning takes its place. */
#include <kodama/solver/shorten.h>

#include "simplify.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* A leg with no way yet may take this many shares, since failing loses all that was gained. */
enum { SHARES_TO_FIND_ONE = 3, MOST_SEEDS = 64 };

typedef struct {
    const Stage *stage;
    const SolverOptions *options;
    const Route *known;
    Route route; /* with room for the known one and a hold more */
    Game *game;  /* at the end of `route` */
    int64_t simulated;
} Shortener;

typedef struct {
    int32_t target;
    int32_t from, to; /* ticks of the known route */
} Leg;

bool solver_accepts(const Stage *stage, const Route *route, const SolverOptions *options)
{
    Game *start = game_create(stage, (Start){0});
    Task task = task_make(stage, &start->world, options);
    bool accepts = route->ticks > 0 && task_arrival(&task, route) == route->ticks;
    game_destroy(start);
    return accepts;
}

/* Whether the buttons may change after the route's first ticks. */
static bool may_change(const Route *route, int32_t ticks, int32_t hold)
{
    int32_t steady = 1;
    while (steady < hold && steady < ticks &&
           route->held[ticks - 1 - steady] == route->held[ticks - 1]) {
        steady++;
    }
    return steady >= hold;
}

static int list_legs(const Shortener *shortener, Leg *legs)
{
    const Route *known = shortener->known;
    Game *game = game_create(shortener->stage, (Start){0});
    int count = 0;
    Leg last = {0};
    for (int32_t tick = 1; tick < known->ticks; tick++) {
        game_step(game, known->held[tick - 1]);
        int32_t lantern = game->world.run.lantern;
        if (lantern != last.target && may_change(known, tick, shortener->options->hold)) {
            legs[count++] = last = (Leg){lantern, last.to, tick};
        }
    }
    legs[count++] = (Leg){TARGET_CLEAR, last.to, known->ticks};
    game_destroy(game);
    return count;
}

static void press(Shortener *shortener, Buttons held)
{
    shortener->route.held[shortener->route.ticks++] = held;
    game_step(shortener->game, held);
}

static void fall_back(Shortener *shortener, int32_t ticks)
{
    game_restart(shortener->game, (Start){0});
    shortener->route.ticks = 0;
    for (int32_t tick = 0; tick < ticks; tick++) {
        press(shortener, shortener->known->held[tick]);
    }
}

/* Empty if no way is found. */
static Route fastest_way(Shortener *shortener, Leg leg)
{
    SolverOptions options = *shortener->options;
    int64_t share = options.max_ticks * (leg.to - leg.from) / shortener->known->ticks;
    options.target = leg.target;
    options.as_found = options.no_retry = true;
    Task task = task_make(shortener->stage, &shortener->game->world, &options);

    /* The known buttons often still work after an earlier arrival. */
    Route known = {shortener->known->held + leg.from, leg.to - leg.from};
    Route best = {memory_copy(known.held, (size_t)known.ticks * sizeof(Buttons)),
                  task_arrival(&task, &known)};
    int64_t spent = 0;
    for (int seed = 0; seed < MOST_SEEDS && task_interruption(&task) == REASON_NONE; seed++) {
        options.max_ticks = share * (best.ticks > 0 ? 1 : SHARES_TO_FIND_ONE) - spent;
        if (options.max_ticks <= 0) {
            break;
        }
        options.seed = shortener->options->seed * MOST_SEEDS + (uint64_t)seed;
        Solution found = solver_solve_from(shortener->stage, task.origin, &options);
        spent += found.progress.simulated;
        if (found.verdict == VERDICT_SOLVED && (!best.ticks || found.route.ticks < best.ticks)) {
            Route beaten = best;
            best = found.route;
            found.route = beaten;
        }
        solution_free(&found);
    }
    shortener->simulated += spent + (best.ticks > 0 ? simplify_route(&task, &best) : 0);
    return best;
}

static void add_leg(Shortener *shortener, Leg leg)
{
    Route *route = &shortener->route;
    const Run *run = &shortener->game->world.run;
    Route way = fastest_way(shortener, leg);
    bool is_ahead = way.ticks > 0 && route->ticks + way.ticks < leg.to;
    for (int32_t tick = 0; is_ahead && tick < way.ticks; tick++) {
        press(shortener, way.held[tick]);
    }
    while (is_ahead && run->state == STATE_PLAYING &&
           !may_change(route, route->ticks, shortener->options->hold)) {
        press(shortener, route->held[route->ticks - 1]);
    }
    if (!is_ahead || run->state == STATE_DEAD) {
        fall_back(shortener, leg.to);
    }
    free(way.held);
}

int64_t solver_shorten(const Stage *stage, Route *route, const SolverOptions *options)
{
    Shortener shortener = {
        .stage = stage,
        .options = options,
        .known = route,
        .route.held = memory_array((size_t)route->ticks + SOLVER_MAX_HOLD, sizeof(Buttons)),
        .game = game_create(stage, (Start){0}),
    };
    Leg *legs = memory_array((size_t)route->ticks, sizeof *legs);
    int count = list_legs(&shortener, legs);
    for (int i = 0; i < count; i++) {
        add_leg(&shortener, legs[i]);
    }
    Route unused = shortener.route;
    if (unused.ticks < route->ticks && solver_accepts(stage, &unused, options)) {
        unused = *route;
        *route = shortener.route;
    }
    free(unused.held);
    free(legs);
    game_destroy(shortener.game);
    return shortener.simulated;
}
