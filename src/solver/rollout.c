#include "rollout.h"

#include <kodama/os/memory.h>
#include <kodama/sim/snapshot.h>

#include <stdlib.h>
#include <string.h>

enum {
    SAMPLE_TICKS = 6,          /* between two samples of the world */
    SAMPLES_A_BODY_SAMPLE = 3, /* other bodies move more slowly than the hero */
    OVERTIME_TICKS = 60,       /* to land in, or to go on while it finds new nodes */
    CHANGE_COST = 3,
    WOUND_COST = 900,
    CLOCK_TICKS = 64,
    MAX_SNAPSHOT_BYTES = 512 << 10,
};

void worker_init(Worker *worker, const Task *task)
{
    *worker = (Worker){task_new_game(task), memory_alloc(world_pack_bound(task->stage))};
}

void worker_free(Worker *worker)
{
    game_destroy(worker->game);
    free(worker->packed);
}

SavedState *worker_save_state(Worker *worker, const Heuristic *heuristic, PolicyMemory memory)
{
    RunStats stats = {.memory = memory};
    run_stats_assess(&stats, heuristic, &worker->game->world);
    size_t size = world_pack(&worker->game->world, worker->game->stage, worker->packed);
    return saved_state_create(&stats, NO_SEGMENT, worker->packed, (int32_t)size);
}

static void keep_snapshot(Rollout *rollout, Worker *worker, Discovery *discovery)
{
    discovery->offset = rollout->snapshot_bytes;
    discovery->size =
        (int32_t)world_pack(&worker->game->world, worker->game->stage, worker->packed);
    rollout->snapshots = array_reserve(rollout->snapshots, &rollout->snapshot_capacity,
                                       discovery->offset + discovery->size, 1);
    memcpy(rollout->snapshots + discovery->offset, worker->packed, (size_t)discovery->size);
    rollout->snapshot_bytes += discovery->size;
}

/* A policy that stands still would offer the same node at every sample. */
static bool was_just_offered(const Rollout *rollout, const Candidate *candidate)
{
    if (rollout->discovery_count == 0) {
        return false;
    }
    const Discovery *last = &rollout->discoveries[rollout->discovery_count - 1];
    for (int32_t i = 0; i < last->candidate_count; i++) {
        if (last->candidates[i].key == candidate->key &&
            last->candidates[i].variety_entry == candidate->variety_entry) {
            return true;
        }
    }
    return false;
}

/* Keeps the world as a discovery if it would take an entry of the archive. True if the hero is in a
 * node that is new. */
static bool sample(Rollout *rollout, Worker *worker, const Archive *archive, const RunStats *stats,
                   bool with_bodies)
{
    Discovery *discovery = &rollout->discoveries[rollout->discovery_count];
    int32_t count = state_key_candidates(worker->game->stage, &worker->game->world, stats,
                                         with_bodies, discovery->candidates);
    bool is_new = false;
    discovery->candidate_count = 0;
    for (int32_t i = 0; i < count; i++) {
        const Candidate *candidate = &discovery->candidates[i];
        int32_t node = archive_find(archive, candidate->key);
        if (archive_entries_won(archive, node, candidate) != 0 &&
            !was_just_offered(rollout, candidate)) {
            is_new |= i == 0 && node == NO_NODE;
            discovery->candidates[discovery->candidate_count++] = *candidate;
        }
    }
    if (discovery->candidate_count > 0) {
        keep_snapshot(rollout, worker, discovery);
        discovery->stats = *stats;
        discovery->ticks = rollout->ticks;
        rollout->discovery_count++;
    }
    return is_new;
}

static void reset(Rollout *rollout)
{
    rollout->arrived = false;
    rollout->ticks = 0;
    rollout->cell_count = 0;
    rollout->discovery_count = 0;
    rollout->snapshot_bytes = 0;
}

static bool has_room(const Rollout *rollout)
{
    return rollout->ticks < MAX_ROLLOUT_TICKS && rollout->discovery_count < MAX_DISCOVERIES &&
           rollout->snapshot_bytes < MAX_SNAPSHOT_BYTES;
}

void rollout_play(Rollout *rollout, Worker *worker, const Heuristic *heuristic,
                  const Archive *archive)
{
    Game *game = worker->game;
    const Character *hero = world_hero(&game->world);
    world_unpack(&game->world, game->stage, game->workspace, rollout->from->snapshot);
    RunStats stats = rollout->from->stats;
    Policy policy = policy_make(heuristic, &game->world, stats.memory, rollout->seed);
    reset(rollout);
    int32_t samples = 0;
    int32_t next_sample = SAMPLE_TICKS;
    int32_t end = policy.ticks;
    while (has_room(rollout) &&
           rollout->ticks < end + (hero->footing == FOOTING_AIR ? OVERTIME_TICKS : 0)) {
        if (rollout->ticks % CLOCK_TICKS == 0 &&
            task_interruption(heuristic->task) != REASON_NONE) {
            return;
        }
        bool was_flying = hero->footing == FOOTING_AIR;
        int32_t hearts = hero->hit_points;
        StepResult state = task_step(heuristic->task, game, policy_press(&policy, game));
        rollout->ticks++;
        if (state == STEP_FAILED) {
            return;
        }
        rollout->cells[rollout->cell_count++] = cell_of_feet(hero->position);
        if (state == STEP_ARRIVED) {
            rollout->arrived = true;
            rollout->cost = stats.cost;
            return;
        }
        stats.memory = policy.memory;
        stats.ticks++;
        stats.milestone_ticks++;
        stats.cost += 1 + (policy.memory.held_for == 1 ? CHANGE_COST : 0) +
                      (hearts - hero->hit_points) * WOUND_COST;
        if (game->world.run.state == STATE_PLAYING &&
            (rollout->ticks >= next_sample || (was_flying && hero->footing != FOOTING_AIR))) {
            next_sample = rollout->ticks + SAMPLE_TICKS;
            run_stats_assess(&stats, heuristic, &game->world);
            if (sample(rollout, worker, archive, &stats, samples++ % SAMPLES_A_BODY_SAMPLE == 0) &&
                hero->footing != FOOTING_AIR) {
                end = int_max(
                    end, int_min(rollout->ticks + 3 * SAMPLE_TICKS, policy.ticks + OVERTIME_TICKS));
            }
        }
    }
}

void rollout_offer_only(Rollout *rollout, Worker *worker, const Archive *archive,
                        const SavedState *saved)
{
    Game *game = worker->game;
    world_unpack(&game->world, game->stage, game->workspace, saved->snapshot);
    reset(rollout);
    sample(rollout, worker, archive, &saved->stats, false);
}
