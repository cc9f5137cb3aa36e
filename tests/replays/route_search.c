#include "route_search.h"

#include <kodama/os/memory.h>
#include <kodama/sim/game.h>
#include <kodama/solver/solver.h>

#include <stdlib.h>

enum { ATTEMPTS = 16, LEG_BUDGET_TICKS = 10000000, THREADS = 2 };

/* Where none is required, the attempts take turns at these. A slow player rides more. */
static const int HOLDS[] = {12, 8, 4, 1};

/* One try at a route. It is made of legs: one to each target, and one to the end. */
typedef struct {
    Game *game;
    int hold;
    Input route;
    Buttons held;
    int held_ticks;
} Attempt;

static void press(Attempt *attempt, Buttons held)
{
    attempt->held_ticks = held == attempt->held ? attempt->held_ticks + 1 : 1;
    attempt->held = held;
    input_append(&attempt->route, held, 1);
    game_step(attempt->game, held);
}

/* The solver gives one answer to one question, so each attempt first waits a little longer. */
static Attempt attempt_begin(const Stage *stage, const Requirements *required, int number)
{
    Attempt attempt = {.game = game_create(stage, (Start){0}),
                       .hold = required->hold ? required->hold : HOLDS[number % COUNT_OF(HOLDS)]};
    for (int tick = 0; number > 0 && tick < attempt.hold + number; tick++) {
        press(&attempt, 0);
    }
    return attempt;
}

static bool add_leg(Attempt *attempt, int32_t target)
{
    SolverOptions options = {.target = target,
                             .hold = attempt->hold,
                             .no_damage = true,
                             .no_retry = true,
                             .max_ticks = LEG_BUDGET_TICKS,
                             .threads = THREADS};
    Solution solution = solver_solve_from(attempt->game->stage, &attempt->game->world, &options);
    bool solved = solution.verdict == VERDICT_SOLVED;
    for (int32_t tick = 0; solved && tick < solution.route.ticks; tick++) {
        press(attempt, solution.route.held[tick]);
    }
    solution_free(&solution);
    /* The next leg may begin with other buttons. */
    while (solved && attempt->game->world.run.state == STATE_PLAYING &&
           attempt->held_ticks % attempt->hold != 0) {
        press(attempt, attempt->held);
    }
    return solved;
}

typedef struct {
    int32_t slot;
    int32_t tick; /* on which a plain route comes nearest to it */
    Fixed distance;
} Target;

static int by_tick(const void *a, const void *b)
{
    const Target *first = a;
    const Target *second = b;
    return first->tick != second->tick ? first->tick - second->tick : first->slot - second->slot;
}

/* What must be taken or mounted, in the order in which a plain route passes it. */
static int list_targets(const Stage *stage, const Requirements *required, Target *targets)
{
    int count = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        Kind kind = stage->placements[slot].kind;
        if (required->counts[MEASURE_TAKE][kind] > 0 || required->counts[MEASURE_MOUNT][kind] > 0) {
            targets[count++] = (Target){slot, 0, INT32_MAX};
        }
    }
    if (count == 0) {
        return 0;
    }
    Solution plain = solver_solve(
        stage, (Start){0}, &(SolverOptions){.max_ticks = LEG_BUDGET_TICKS, .threads = THREADS});
    Game *game = game_create(stage, (Start){0});
    for (int32_t tick = 0; tick < plain.route.ticks; tick++) {
        game_step(game, plain.route.held[tick]);
        for (Target *target = targets; target < targets + count; target++) {
            Fixed distance = vec_both_sides(
                vec_sub(stage->start[target->slot].position, world_hero(&game->world)->position));
            if (distance < target->distance) {
                *target = (Target){target->slot, tick, distance};
            }
        }
    }
    game_destroy(game);
    solution_free(&plain);
    qsort(targets, (size_t)count, sizeof *targets, by_tick);
    return count;
}

static int32_t exit_target(const Stage *stage, Exit exit)
{
    for (int32_t slot = 0; slot < stage->placement_count && exit == EXIT_SECRET; slot++) {
        if (stage_is_secret_exit(stage, slot)) {
            return slot;
        }
    }
    return TARGET_CLEAR;
}

static char *add_legs(Attempt *attempt, const Target *targets, int count, Exit exit)
{
    for (int i = 0; i < count; i++) {
        if (!add_leg(attempt, targets[i].slot)) {
            const Placement *missed = &attempt->game->stage->placements[targets[i].slot];
            return string_format("the solver finds no way to the %s at %d,%d",
                                 kind_name(missed->kind), missed->cell.x, missed->cell.y);
        }
    }
    return add_leg(attempt, exit_target(attempt->game->stage, exit))
               ? NULL
               : string_copy("the solver finds no way to the end");
}

char *route_search(const Stage *stage, const Requirements *required, Input *route)
{
    Target *targets = memory_array((size_t)stage->placement_count, sizeof *targets);
    int target_count = list_targets(stage, required, targets);
    char *shortfall = NULL;
    for (int number = 0; number == 0 || (shortfall && number < ATTEMPTS); number++) {
        free(shortfall);
        input_free(route);
        Attempt attempt = attempt_begin(stage, required, number);
        shortfall = add_legs(&attempt, targets, target_count, required->exit);
        if (!shortfall) {
            shortfall = requirements_check(required, stage, &attempt.route);
        }
        if (shortfall) {
            printf("    attempt %d: %s\n", number + 1, shortfall);
        }
        *route = attempt.route;
        game_destroy(attempt.game);
    }
    free(targets);
    return shortfall;
}
