/* Where the hero should go next, and how much is left to do. The way leads through the stage's
 * waypoints in turn, and by the key of each shut door that lies on it. A door is a solid character
 * that watches its parent, and that parent is its key. */
#pragma once

#include "chart.h"
#include "task.h"

enum { MAX_WAYPOINTS = 64, MAX_FOES = 8 };

typedef struct {
    int32_t slot;
    Vec feet;
    Field field;
} Landmark;

typedef struct {
    int32_t slot;
    Landmark key; /* its field may be empty, on a stage too large for them all */
} Door;

/* The legs from one on that pass no door, whose length is the same in every world. */
typedef struct {
    int32_t end; /* the first leg that is not among them */
    int64_t ticks;
} Stretch;

typedef struct {
    const Task *task;
    Chart chart;
    Field direct; /* to the target, through open cells alone */
    /* Leg n leads to stop n. The last stop is the target, and the others are waypoints. */
    Landmark stops[MAX_WAYPOINTS + 1];
    Stretch stretches[MAX_WAYPOINTS + 2];
    int32_t stop_count;
    int32_t first_leg, retry_leg; /* where the hero is, and where a retry would put it */
    Door doors[MAX_GATES];
    int32_t door_count;
    int32_t foes[MAX_FOES]; /* slots: targets that have to be beaten */
    int32_t foe_count;
} Guide;

typedef struct {
    int32_t left;       /* an estimate, in ticks */
    const Field *field; /* to the next waypoint, key or target */
} Advice;

Guide *guide_create(const Task *task);
void guide_destroy(Guide *guide);

/* The leg that the hero is on, given the one that it was on a moment ago. */
int32_t guide_leg(const Guide *guide, const World *world, int32_t leg);

Advice guide_advise(const Guide *guide, const World *world, int32_t leg);

/* Differs between worlds in which different things have been achieved: doors opened, abilities
 * learnt, waypoints passed, foes worn down. */
uint64_t guide_chapter(const Guide *guide, const World *world, int32_t leg);
