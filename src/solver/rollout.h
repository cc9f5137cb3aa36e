/* A rollout is a few seconds of one policy's play from a saved world. It collects the worlds that
 * are worth offering to the archive. Rollouts only read what they share, so a batch of them can run
 * on any threads. */
#pragma once

#include "archive.h"

/* A world that a rollout passed through, and the nodes that it is offered to. */
typedef struct {
    RunStats stats;
    int32_t ticks;        /* from the start of the rollout */
    int32_t offset, size; /* of its snapshot */
    int32_t candidate_count;
    Candidate candidates[MAX_CANDIDATES];
} Discovery;

enum { MAX_DISCOVERIES = 96, MAX_ROLLOUT_TICKS = 512 };

typedef struct {
    /* What it is to do. */
    const SavedState *from;
    int32_t segment; /* that of `from`, which may be freed before the discoveries are stored */
    uint64_t seed;
    /* What came of it. */
    bool arrived;
    int32_t ticks;
    int32_t cost;                  /* of the whole route, if it arrived */
    Cell cells[MAX_ROLLOUT_TICKS]; /* of the hero's feet, after each tick that it survived */
    int32_t cell_count;
    Discovery discoveries[MAX_DISCOVERIES];
    int32_t discovery_count;
    uint8_t *snapshots;
    int snapshot_bytes, snapshot_capacity;
} Rollout;

/* What one thread plays with. */
typedef struct {
    Game *game;
    uint8_t *packed;
} Worker;

void worker_init(Worker *worker, const Task *task);
void worker_free(Worker *worker);

/* Saves the worker's world as the start of a run. The caller frees it. */
SavedState *worker_save_state(Worker *worker, const Heuristic *heuristic, PolicyMemory memory);

void rollout_play(Rollout *rollout, Worker *worker, const Heuristic *heuristic,
                  const Archive *archive);

/* Plays nothing, and makes the saved world the rollout's only discovery. */
void rollout_offer_only(Rollout *rollout, Worker *worker, const Archive *archive,
                        const SavedState *saved);
