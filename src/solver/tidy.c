#include "tidy.h"

#include <kodama/sim/snapshot.h>

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

enum {
    /* The budget, in ticks simulated. */
    LEAST_BUDGET = 100000,
    BUDGET_A_TICK = 100,
    MAX_BUDGET = 600000,
    STRAY_TICKS = 70, /* an edit is dropped if the hero is off the old track for longer */
    LONGEST_TWITCH = 10,
    LONGEST_DETOUR = 900,
    SHORTEST_DETOUR = 12,
    DETOUR_TRIES = 4,
    PASSES = 2,
};

static const Fixed SAME_PLACE = PX(6);
static const Fixed ON_TRACK = PX(20);

/* The world before one tick of the route. */
typedef struct {
    Vec position, velocity;
    int32_t footing;
    int32_t wounds; /* so far */
} Mark;

typedef struct {
    Route route;
    Mark *marks; /* one more than there are ticks */
} Draft;

typedef struct {
    const Task *task;
    Game *game; /* before the tick that is being edited */
    Game *trial;
    uint8_t *packed;
    int32_t packed_tick;
    Draft kept, tried;
    int64_t simulated, budget;
} Tidy;

/* Replaces `removed` ticks with `added` ticks, which are already in the tried draft. */
typedef struct {
    int32_t tick, removed, added;
} Edit;

static Mark mark_of(const Game *game, int32_t wounds)
{
    const Character *hero = world_hero(&game->world);
    return (Mark){hero->position, hero->velocity, hero->footing,
                  wounds + events_include(&game->events, EVENT_HURT)};
}

static bool is_near(const Mark *a, const Mark *b, Fixed distance)
{
    return int_abs(a->position.x - b->position.x) <= distance &&
           int_abs(a->position.y - b->position.y) <= distance;
}

static void return_to(Tidy *tidy, int32_t tick)
{
    if (tidy->packed_tick != tick) {
        world_pack(&tidy->game->world, tidy->game->stage, tidy->packed);
        tidy->packed_tick = tick;
    }
    world_unpack(&tidy->trial->world, tidy->trial->stage, tidy->trial->workspace, tidy->packed);
}

/* Plays the tried draft on from the edit. True if it arrives no later and no more hurt. */
static bool draft_works(Tidy *tidy, Edit edit)
{
    Draft *tried = &tidy->tried;
    const Mark *old = tidy->kept.marks + edit.removed - edit.added;
    int32_t most_wounds = tidy->kept.marks[tidy->kept.route.ticks].wounds;
    int32_t on_track_at = edit.tick + edit.added;
    return_to(tidy, edit.tick);
    tried->marks[edit.tick] = tidy->kept.marks[edit.tick];
    for (int32_t tick = edit.tick; tick < tried->route.ticks && tick - on_track_at < STRAY_TICKS;) {
        RunState state = task_step(tidy->task, tidy->trial, tried->route.held[tick++]);
        tidy->simulated++;
        tried->marks[tick] = mark_of(tidy->trial, tried->marks[tick - 1].wounds);
        if (state != RUN_GOES_ON || tried->marks[tick].wounds > most_wounds) {
            tried->route.ticks = tick;
            return state == RUN_ARRIVED && tried->marks[tick].wounds <= most_wounds;
        }
        if (tick > on_track_at && is_near(&tried->marks[tick], &old[tick], ON_TRACK)) {
            on_track_at = tick;
        }
    }
    return false;
}

static bool try_edit(Tidy *tidy, Edit edit)
{
    Draft *kept = &tidy->kept;
    Draft *tried = &tidy->tried;
    int32_t rest = kept->route.ticks - edit.tick - edit.removed;
    memcpy(tried->route.held, kept->route.held, (size_t)edit.tick * sizeof(Buttons));
    memcpy(tried->route.held + edit.tick + edit.added, kept->route.held + edit.tick + edit.removed,
           (size_t)rest * sizeof(Buttons));
    tried->route.ticks = edit.tick + edit.added + rest;
    if (!task_allows_pace(tidy->task, &tried->route) || !draft_works(tidy, edit)) {
        return false;
    }
    memcpy(tried->marks, kept->marks, (size_t)edit.tick * sizeof(Mark));
    Draft replaced = *kept;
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

/* Where the hero stands here again later, as it stands now, all that lies between may go. */
static bool cut_detour(Tidy *tidy, int32_t tick)
{
    const Mark *marks = tidy->kept.marks;
    int32_t tries = 0;
    for (int32_t later = int_min(tick + LONGEST_DETOUR, tidy->kept.route.ticks - 1);
         later >= tick + SHORTEST_DETOUR && tries < DETOUR_TRIES; later--) {
        if (marks[tick].footing != FOOTING_AIR && marks[later].footing == marks[tick].footing &&
            is_near(&marks[tick], &marks[later], SAME_PLACE) &&
            int_abs(marks[later].velocity.x - marks[tick].velocity.x) <= SAME_PLACE) {
            if (try_edit(tidy, (Edit){tick, later - tick, 0})) {
                return true;
            }
            tries++;
            later -= SHORTEST_DETOUR;
        }
    }
    return false;
}

/* A press that starts here may do nothing that matters, and a short gap in one may be closed. */
static bool undo_change(Tidy *tidy, int32_t tick, Buttons mask)
{
    const Route *route = &tidy->kept.route;
    Buttons before = tick > 0 ? route->held[tick - 1] & mask : 0;
    Buttons now = route->held[tick] & mask;
    bool steers = mask & BUTTON_LEFT;
    if (now == before || (now == 0 && !steers && mask != BUTTON_DOWN)) {
        return false;
    }
    int32_t ticks = steady_ticks(route, tick, mask);
    if ((now == 0 || steers) && ticks > LONGEST_TWITCH) {
        return false;
    }
    for (int32_t i = tick; i < tick + ticks; i++) {
        tidy->tried.route.held[i] = (Buttons)((route->held[i] & ~mask) | before);
    }
    return try_edit(tidy, (Edit){tick, ticks, ticks});
}

static void tidy_tick(Tidy *tidy, int32_t tick)
{
    static const Buttons MASKS[] = {
        BUTTON_ATTACK, BUTTON_THROW, BUTTON_PLANT, BUTTON_DASH,
        BUTTON_UP,     BUTTON_DOWN,  BUTTON_JUMP,  BUTTON_LEFT | BUTTON_RIGHT};
    const Route *route = &tidy->kept.route;
    if (tick > 0 && route->held[tick] == route->held[tick - 1]) {
        return;
    }
    cut_detour(tidy, tick);
    for (int i = 0; i < COUNT_OF(MASKS); i++) {
        undo_change(tidy, tick, MASKS[i]);
    }
}

static bool has_budget(const Tidy *tidy)
{
    return tidy->simulated < tidy->budget && task_interruption(tidy->task) == REASON_NONE;
}

static void play_through(Tidy *tidy, const uint8_t *origin, bool editing)
{
    Game *game = tidy->game;
    world_unpack(&game->world, game->stage, game->workspace, origin);
    game->events.count = 0;
    tidy->packed_tick = -1;
    tidy->kept.marks[0] = mark_of(game, 0);
    for (int32_t tick = 0; tick < tidy->kept.route.ticks; tick++) {
        if (editing && has_budget(tidy)) {
            tidy_tick(tidy, tick);
        }
        game_step(game, tidy->kept.route.held[tick]);
        tidy->kept.marks[tick + 1] = mark_of(game, tidy->kept.marks[tick].wounds);
    }
    tidy->simulated += tidy->kept.route.ticks;
}

int64_t tidy_route(const Task *task, Route *route)
{
    size_t length = (size_t)route->ticks + 1;
    uint8_t *origin = memory_alloc(world_pack_bound(task->stage));
    Tidy tidy = {
        .task = task,
        .game = task_new_game(task),
        .trial = task_new_game(task),
        .packed = memory_alloc(world_pack_bound(task->stage)),
        .kept = {*route, memory_array(length, sizeof(Mark))},
        .tried = {{memory_array(length, sizeof(Buttons)), 0}, memory_array(length, sizeof(Mark))},
        .budget = LEAST_BUDGET +
                  (int64_t)BUDGET_A_TICK * int_min(route->ticks, MAX_BUDGET / BUDGET_A_TICK),
    };
    world_pack(task->origin, task->stage, origin);
    for (int pass = 0; pass <= PASSES && has_budget(&tidy); pass++) {
        play_through(&tidy, origin, pass > 0);
    }
    *route = tidy.kept.route;
    free(origin);
    game_destroy(tidy.game);
    game_destroy(tidy.trial);
    free(tidy.packed);
    free(tidy.kept.marks);
    free(tidy.tried.route.held);
    free(tidy.tried.marks);
    return tidy.simulated;
}
