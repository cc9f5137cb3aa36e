#include "simplify.h"

#include <kodama/os/memory.h>
#include <kodama/sim/snapshot.h>

#include <stdlib.h>
#include <string.h>

enum {
    /* The budget, in ticks simulated. */
    LEAST_BUDGET = 100000,
    BUDGET_A_TICK = 100,
    MAX_BUDGET = 600000,
    STRAY_TICKS = 70, /* an edit is dropped if the hero is off the old track for longer */
    LONGEST_JITTER = 10,
    LONGEST_DETOUR = 900,
    SHORTEST_DETOUR = 12,
    DETOUR_TRIES = 4,
    PASSES = 2,
};

static const Fixed SAME_PLACE = PX(6);
static const Fixed ON_TRACK = PX(20);

/* The hero before one tick of the route. */
typedef struct {
    Vec position, velocity;
    int32_t footing;
    int32_t wounds; /* so far */
} Sample;

typedef struct {
    Route route;
    Sample *samples; /* one more than there are ticks */
} Trace;

typedef struct {
    const Task *task;
    Game *game; /* before the tick that is being edited */
    Game *edited_game;
    uint8_t *packed;
    int32_t packed_tick;
    Trace kept, tried;
    int64_t simulated, budget;
} Simplifier;

/* Replaces `removed` ticks with `added` ticks, which are already in the tried trace. */
typedef struct {
    int32_t tick, removed, added;
} Edit;

static Sample sample_of(const Game *game, int32_t wounds)
{
    const Character *hero = world_hero(&game->world);
    return (Sample){hero->position, hero->velocity, hero->footing,
                    wounds + events_include(&game->events, EVENT_HURT)};
}

static bool is_near(const Sample *a, const Sample *b, Fixed distance)
{
    return int_abs(a->position.x - b->position.x) <= distance &&
           int_abs(a->position.y - b->position.y) <= distance;
}

static void return_to(Simplifier *simplifier, int32_t tick)
{
    if (simplifier->packed_tick != tick) {
        world_pack(&simplifier->game->world, simplifier->game->stage, simplifier->packed);
        simplifier->packed_tick = tick;
    }
    world_unpack(&simplifier->edited_game->world, simplifier->edited_game->stage,
                 simplifier->edited_game->workspace, simplifier->packed);
}

/* Plays the tried trace on from the edit. True if it arrives no later and with no more wounds. */
static bool edit_works(Simplifier *simplifier, Edit edit)
{
    Trace *tried = &simplifier->tried;
    const Sample *old = simplifier->kept.samples + edit.removed - edit.added;
    int32_t most_wounds = simplifier->kept.samples[simplifier->kept.route.ticks].wounds;
    int32_t on_track_at = edit.tick + edit.added;
    return_to(simplifier, edit.tick);
    tried->samples[edit.tick] = simplifier->kept.samples[edit.tick];
    for (int32_t tick = edit.tick; tick < tried->route.ticks && tick - on_track_at < STRAY_TICKS;) {
        StepResult state =
            task_step(simplifier->task, simplifier->edited_game, tried->route.held[tick++]);
        simplifier->simulated++;
        tried->samples[tick] = sample_of(simplifier->edited_game, tried->samples[tick - 1].wounds);
        if (state != STEP_CONTINUES || tried->samples[tick].wounds > most_wounds) {
            tried->route.ticks = tick;
            return state == STEP_ARRIVED && tried->samples[tick].wounds <= most_wounds;
        }
        if (tick > on_track_at && is_near(&tried->samples[tick], &old[tick], ON_TRACK)) {
            on_track_at = tick;
        }
    }
    return false;
}

static bool try_edit(Simplifier *simplifier, Edit edit)
{
    Trace *kept = &simplifier->kept;
    Trace *tried = &simplifier->tried;
    int32_t rest = kept->route.ticks - edit.tick - edit.removed;
    memcpy(tried->route.held, kept->route.held, (size_t)edit.tick * sizeof(Buttons));
    memcpy(tried->route.held + edit.tick + edit.added, kept->route.held + edit.tick + edit.removed,
           (size_t)rest * sizeof(Buttons));
    tried->route.ticks = edit.tick + edit.added + rest;
    if (!task_allows_pace(simplifier->task, &tried->route) || !edit_works(simplifier, edit)) {
        return false;
    }
    memcpy(tried->samples, kept->samples, (size_t)edit.tick * sizeof(Sample));
    Trace replaced = *kept;
    *kept = *tried;
    *tried = replaced;
    return true;
}

/* For how many ticks from this one the buttons in the mask stay as they are. */
static int32_t steady_ticks(const Route *route, int32_t tick, Buttons mask)
{
    int32_t end = tick;
    while (end < route->ticks && !((route->held[end] ^ route->held[tick]) & mask)) {
        end++;
    }
    return end - tick;
}

/* If the hero later stands here again at the same speed, tries to cut out all that lies between. */
static bool cut_detour(Simplifier *simplifier, int32_t tick)
{
    const Sample *samples = simplifier->kept.samples;
    int32_t tries = 0;
    for (int32_t later = int_min(tick + LONGEST_DETOUR, simplifier->kept.route.ticks - 1);
         later >= tick + SHORTEST_DETOUR && tries < DETOUR_TRIES; later--) {
        if (samples[tick].footing != FOOTING_AIR &&
            samples[later].footing == samples[tick].footing &&
            is_near(&samples[tick], &samples[later], SAME_PLACE) &&
            int_abs(samples[later].velocity.x - samples[tick].velocity.x) <= SAME_PLACE) {
            if (try_edit(simplifier, (Edit){tick, later - tick, 0})) {
                return true;
            }
            tries++;
            later -= SHORTEST_DETOUR;
        }
    }
    return false;
}

/* Tries to drop a press that starts on this tick, or to close a short gap in one. */
static bool undo_change(Simplifier *simplifier, int32_t tick, Buttons mask)
{
    const Route *route = &simplifier->kept.route;
    Buttons before = tick > 0 ? route->held[tick - 1] & mask : 0;
    Buttons now = route->held[tick] & mask;
    bool steers = mask & BUTTON_LEFT;
    if (now == before || (now == 0 && !steers && mask != BUTTON_DOWN)) {
        return false;
    }
    int32_t ticks = steady_ticks(route, tick, mask);
    if ((now == 0 || steers) && ticks > LONGEST_JITTER) {
        return false;
    }
    for (int32_t i = tick; i < tick + ticks; i++) {
        simplifier->tried.route.held[i] = (Buttons)((route->held[i] & ~mask) | before);
    }
    /* A hero that runs on through a pause gets ahead of its old track, unless the pause is cut. */
    return try_edit(simplifier, (Edit){tick, ticks, ticks}) ||
           (steers && try_edit(simplifier, (Edit){tick, ticks, 0}));
}

static void simplify_at(Simplifier *simplifier, int32_t tick)
{
    static const Buttons MASKS[] = {
        BUTTON_ATTACK, BUTTON_THROW, BUTTON_PLANT, BUTTON_DASH,
        BUTTON_UP,     BUTTON_DOWN,  BUTTON_JUMP,  BUTTON_LEFT | BUTTON_RIGHT};
    const Route *route = &simplifier->kept.route;
    if (tick > 0 && route->held[tick] == route->held[tick - 1]) {
        return;
    }
    cut_detour(simplifier, tick);
    for (int i = 0; i < COUNT_OF(MASKS); i++) {
        undo_change(simplifier, tick, MASKS[i]);
    }
}

static bool has_budget(const Simplifier *simplifier)
{
    return simplifier->simulated < simplifier->budget &&
           task_interruption(simplifier->task) == REASON_NONE;
}

static void play_through(Simplifier *simplifier, const uint8_t *origin, bool editing)
{
    Game *game = simplifier->game;
    world_unpack(&game->world, game->stage, game->workspace, origin);
    game->events.count = 0;
    simplifier->packed_tick = -1;
    simplifier->kept.samples[0] = sample_of(game, 0);
    for (int32_t tick = 0; tick < simplifier->kept.route.ticks; tick++) {
        if (editing && has_budget(simplifier)) {
            simplify_at(simplifier, tick);
        }
        game_step(game, simplifier->kept.route.held[tick]);
        simplifier->kept.samples[tick + 1] = sample_of(game, simplifier->kept.samples[tick].wounds);
    }
    simplifier->simulated += simplifier->kept.route.ticks;
}

int64_t simplify_route(const Task *task, Route *route)
{
    size_t length = (size_t)route->ticks + 1;
    uint8_t *origin = memory_alloc(world_pack_bound(task->stage));
    Simplifier simplifier = {
        .task = task,
        .game = task_new_game(task),
        .edited_game = task_new_game(task),
        .packed = memory_alloc(world_pack_bound(task->stage)),
        .kept = {*route, memory_array(length, sizeof(Sample))},
        .tried = {{memory_array(length, sizeof(Buttons)), 0}, memory_array(length, sizeof(Sample))},
        .budget = LEAST_BUDGET +
                  (int64_t)BUDGET_A_TICK * int_min(route->ticks, MAX_BUDGET / BUDGET_A_TICK),
    };
    world_pack(task->origin, task->stage, origin);
    for (int pass = 0; pass <= PASSES && has_budget(&simplifier); pass++) {
        play_through(&simplifier, origin, pass > 0);
    }
    *route = simplifier.kept.route;
    free(origin);
    game_destroy(simplifier.game);
    game_destroy(simplifier.edited_game);
    free(simplifier.packed);
    free(simplifier.kept.samples);
    free(simplifier.tried.route.held);
    free(simplifier.tried.samples);
    return simplifier.simulated;
}
