/* Estimates where the hero should go next, and how many ticks are left. The way leads through the
 * stage's waypoints in turn, and past the senders of each shut gate that lies on it. */
#pragma once

#include "gates.h"

enum { MAX_WAYPOINTS = 64, MAX_BOSSES = 8 };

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
    Gates gates;
    int32_t bosses[MAX_BOSSES]; /* the slots of the targets that have to be beaten */
    int32_t boss_count;
} Heuristic;

typedef struct {
    int32_t left;         /* in ticks */
    const Landmark *next; /* a waypoint, a sender or the target */
} Estimate;

Heuristic *heuristic_create(const Task *task);
void heuristic_destroy(Heuristic *heuristic);

/* The caller frees it. */
DistanceMap heuristic_map_to_target(const Heuristic *heuristic, MapCosts costs);

/* Returns the leg that the hero is on, given the one that it was on a moment ago. */
int32_t heuristic_leg(const Heuristic *heuristic, const World *world, int32_t leg);

Estimate heuristic_estimate(const Heuristic *heuristic, const World *world, int32_t leg);

/* Returns a hash of what has been achieved: the signals sent, the abilities learnt, the waypoints
 * passed, and the damage done to bosses and senders. */
uint64_t heuristic_milestone(const Heuristic *heuristic, const World *world, int32_t leg);
