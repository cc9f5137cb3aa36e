#include "task.h"

#include <kodama/os/clock.h>
#include <kodama/sim/signals.h>

Task task_make(const Stage *stage, const World *origin, const SolverOptions *options)
{
    Task task = {
        .stage = stage, .origin = origin, .options = *options, .started_ns = clock_now_ns()};
    task.options.threads = int_clamp(options->threads, 1, SOLVER_MAX_THREADS);
    task.options.hold = int_clamp(options->hold, 0, SOLVER_MAX_HOLD);
    return task;
}

Game *task_new_game(const Task *task)
{
    return game_create_at(task->stage, task->origin);
}

bool gate_is_open(const World *world, const Stage *stage, int32_t slot)
{
    const Character *gate = world_find(world, (Handle){slot, 1});
    return !gate || receiver_is_on(world, stage, slot);
}

static bool meets_terms(const Task *task, const World *world)
{
    bool meets = world->run.lantern == task->options.target;
    for (int32_t i = 0; i < task->terms->gate_count && meets; i++) {
        meets = gate_is_open(world, task->stage, task->terms->gates[i]);
    }
    return meets;
}

bool task_is_done(const Task *task, const World *world)
{
    int32_t slot = task->options.target;
    if (task->explores) {
        return false;
    }
    if (slot == TARGET_CLEAR) {
        return world->run.state == STATE_CLEARED && world->run.exit == EXIT_MAIN;
    }
    if (world->run.state == STATE_DEAD || (task->terms && !meets_terms(task, world))) {
        return false;
    }
    /* A pickup is gone by the end of the tick on which it is touched. */
    const Character *target = world_find(world, (Handle){slot, 1});
    if (!target && (world->characters[slot].done & DONE_COLLECTED)) {
        return true;
    }
    if (receiver_is_awaited(world, task->stage, slot) ||
        (target && (target->body & BODY_ARRIVING))) {
        return false;
    }
    target = target ? target : &task->stage->start[slot];
    /* A solid body can only be met, never overlapped. */
    Fixed margin = target->body & BODY_SOLID ? 1 : 0;
    return box_overlaps(box_grown(character_box(target), margin, margin),
                        character_box(world_hero(world)));
}

StepResult task_step(const Task *task, Game *game, Buttons held)
{
    const World *world = &game->world;
    bool off_the_ledge =
        world_hero(world)->footing == FOOTING_AIR && !hero_is_held(&world->run.hero);
    game_step(game, held);
    if ((task->options.no_damage && events_include(&game->events, EVENT_HURT)) ||
        (task->options.hold > 0 && off_the_ledge && events_include(&game->events, EVENT_JUMP)) ||
        (task->terms && (world_gear(world) & task->terms->forbidden))) {
        return STEP_FAILED;
    }
    if (task_is_done(task, world)) {
        return STEP_ARRIVED;
    }
    bool yet_to_retry =
        task->origin->run.state == STATE_DEAD && world->run.retries == task->origin->run.retries;
    return world->run.state == STATE_PLAYING || yet_to_retry ? STEP_CONTINUES : STEP_FAILED;
}

bool task_allows_pace(const Task *task, const Route *route)
{
    int32_t last_change = 0;
    for (int32_t tick = 1; tick < route->ticks; tick++) {
        if (route->held[tick] != route->held[tick - 1]) {
            if (tick - last_change < task->options.hold) {
                return false;
            }
            last_change = tick;
        }
    }
    return true;
}

int32_t task_arrival(const Task *task, const Route *route)
{
    Game *game = task_new_game(task);
    StepResult state = STEP_CONTINUES;
    int32_t tick = 0;
    while (tick < route->ticks && state == STEP_CONTINUES) {
        state = task_step(task, game, route->held[tick++]);
    }
    game_destroy(game);
    return state == STEP_ARRIVED && task_allows_pace(task, &(Route){route->held, tick}) ? tick : 0;
}

bool task_aims_at(const Task *task, int32_t slot)
{
    if (task->options.target != TARGET_CLEAR) {
        return slot == task->options.target;
    }
    return stage_ends_at(task->stage, slot) && !stage_is_secret_exit(task->stage, slot);
}

bool task_aims_at_edge(const Task *task)
{
    return task->options.target == TARGET_CLEAR && task->stage->edge_clears;
}

double task_seconds(const Task *task)
{
    return (double)(clock_now_ns() - task->started_ns) / (double)NS_PER_SECOND;
}

Reason task_interruption(const Task *task)
{
    if (task->options.cancel && *task->options.cancel) {
        return REASON_CANCELLED;
    }
    bool late = task->options.seconds > 0 && task_seconds(task) >= task->options.seconds;
    return late ? REASON_OUT_OF_TIME : REASON_NONE;
}
