/* Estimates where the hero should go next, and how many ticks are left. The way leads through the
 * stage's waypoints in turn, and past the key of each shut gate that lies on it. A gate is any
 * character with ROLE_NEEDS_PARENT, and its key is that parent. */
#pragma once

#include "distance_map.h"
#include "task.h"

enum { MAX_WAYPOINTS = 64, MAX_BOSSES = 8 };

/* A waypoint, a key or the target, with the distances to it. */
typedef struct {
    int32_t slot;
    Vec feet;
    DistanceMap map;
} Landmark;

typedef struct {
    int32_t slot;
    Landmark key; /* its map is empty on a stage too large for a map to every key */
} Gate;

/* Consecutive legs that pass no gate, so that their length is the same in every world. */
typedef struct {
    int32_t end; /* the first leg that is not among them */
    int64_t ticks;
} FixedLegs;

typedef struct {
    const Task *task;
    NavGrid grid;
    DistanceMap direct; /* to the target, through open cells alone */
    /* Leg n leads to stop n. The last stop is the target, and the others are waypoints. */
    Landmark stops[MAX_WAYPOINTS + 1];
    FixedLegs fixed_legs[MAX_WAYPOINTS + 2];
    int32_t stop_count;
    int32_t first_leg, retry_leg; /* the hero's leg now, and after a retry */
    Gate gates[MAX_GATES];
    int32_t gate_count;
    int32_t bosses[MAX_BOSSES]; /* the slots of the targets that have to be beaten */
    int32_t boss_count;
} Heuristic;

typedef struct {
    int32_t left;           /* in ticks */
    const DistanceMap *map; /* to the next waypoint, key or target */
} Estimate;

Heuristic *heuristic_create(const Task *task);
void heuristic_destroy(Heuristic *heuristic);

/* Returns the leg that the hero is on, given the one that it was on a moment ago. */
int32_t heuristic_leg(const Heuristic *heuristic, const World *world, int32_t leg);

Estimate heuristic_estimate(const Heuristic *heuristic, const World *world, int32_t leg);

/* Returns a hash of what has been achieved: the gates opened, the abilities learnt, the waypoints
 * passed, and the damage done to bosses and keys. */
uint64_t heuristic_milestone(const Heuristic *heuristic, const World *world, int32_t leg);
