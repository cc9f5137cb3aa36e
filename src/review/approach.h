/* How a player comes to a take-off: the world on each tick on which a manoeuvre could start. */
#pragma once

#include "manoeuvre.h"

/* A world, and the buttons that lead there from the stage's start. */
typedef struct {
    Route lead;
    uint8_t *snapshot;
} Origin;

/* The world that the reviewer's game holds. It takes the route. */
Origin origin_take(Reviewer *reviewer, Route lead);
void origin_restore(Reviewer *reviewer, const Origin *origin);
void origin_free(Origin *origin);

typedef struct {
    int32_t offset; /* of its snapshot */
    Cell cell;      /* where the hero last stood */
} Moment;

typedef struct {
    Route lead;    /* to the first moment */
    Route buttons; /* from each moment to the next */
    Moment *moments;
    int count, capacity;
    uint8_t *snapshots;
    int snapshot_bytes, snapshot_capacity;
} Approach;

/* Each ends early if the hero is hurt, or has left its support and can no longer jump. */

/* Plays the buttons, and then keeps the last of them, less any jump or attack, for `more` ticks. */
Approach approach_by_route(Reviewer *reviewer, const Origin *origin, Route buttons, int32_t more);

/* Holds the buttons. */
Approach approach_by_holding(Reviewer *reviewer, const Origin *origin, Buttons held, int32_t ticks);

/* Walks as near to `x` as the floor allows, and stands there. */
Approach approach_by_standing(Reviewer *reviewer, const Origin *origin, Fixed x, int32_t ticks);

/* Backs away from `x` as far as the floor allows, waits so many ticks, and then runs through it. */
Approach approach_by_run_up(Reviewer *reviewer, const Origin *origin, Fixed x, int32_t way,
                            int32_t wait);

/* Puts the world of that moment in the reviewer's game. */
void approach_restore(Reviewer *reviewer, const Approach *approach, int32_t moment);

/* The buttons from the stage's start to that moment. */
Route approach_route_to(const Approach *approach, int32_t moment);

void approach_free(Approach *approach);
