/* How the search groups worlds. Worlds with the same key belong to one node and compete for its few
 * entries, and the search spreads its effort over nodes, not worlds. Because unlike worlds are
 * merged in this way, a search that finds nothing has proved nothing. */
#pragma once

#include "policy.h"

typedef enum {
    NODE_FOOT, /* the hero stands or swims in a cell */
    NODE_RIDE, /* it is carried there by a certain character */
    NODE_AIR,  /* it flies through a cell, with certain moves left */
    NODE_BODY, /* another body is in a cell, wherever the hero is */
    NODE_TYPE_COUNT,
} NodeType;

/* A node's first entries hold its best world by one score each. The rest keep a variety. */
enum {
    ENTRY_CHEAPEST,
    ENTRY_BEST_PLACED,
    ENTRY_QUICKEST,
    ENTRY_LATEST, /* lets time pass, since a platform may be a minute away */
    SCORE_ENTRIES,
    ENTRY_COUNT = 8,
};

/* The two estimates of the ticks that are left: by way of waypoints and keys, and straight there.
 */
enum { GUIDED, DIRECT, ESTIMATE_COUNT };

/* All that is known of a run, besides its world. */
typedef struct {
    PolicyMemory memory;
    int32_t ticks;
    int32_t cost; /* ticks, with more for each change of buttons and each wound */
    uint64_t milestone;
    int32_t milestone_ticks;      /* since the milestone changed: a gate may be about to shut */
    int32_t left[ESTIMATE_COUNT]; /* ticks to the target */
} RunStats;

/* A world that is offered to the node with this key. */
typedef struct {
    uint64_t key;
    NodeType type;
    int32_t variety_entry;
    int64_t scores[SCORE_ENTRIES]; /* lower is better */
} Candidate;

enum { MAX_CANDIDATES = 8, PATIENCE_TICKS = 90 * TICKS_PER_SECOND };

/* Lower is more promising. */
int64_t run_stats_rank(const RunStats *stats, int estimate);

/* Brings the milestone and the estimates up to date. */
void run_stats_assess(RunStats *stats, const Heuristic *heuristic, const World *world);

/* Writes a candidate for each node that the world belongs to, and returns how many there are. */
int32_t state_key_candidates(const Stage *stage, const World *world, const RunStats *stats,
                             bool with_bodies, Candidate *candidates);
