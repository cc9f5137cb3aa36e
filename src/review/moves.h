/* A route, cut into moves: each goes from one support to the next. */
#pragma once

#include "reviewer.h"

typedef enum {
    MOVE_JUMP,  /* or the slash that gives the next leap */
    MOVE_DROP,  /* off a ledge, with nothing to time */
    MOVE_START, /* of a run after a wait, or toward a gate that is about to shut */
} MoveType;

/* Each tick counts the ticks played before that moment. */
typedef struct {
    MoveType type;
    Support from, to;
    int32_t from_tick;     /* from which the hero was on `from` */
    int32_t take_off_tick; /* the buttons of this tick start the move */
    int32_t to_tick;
    Vec take_off, landing; /* the hero's feet */
    int32_t achieved;      /* how many things the way had changed for good by the take-off */
    bool is_race;          /* a MOVE_START that cannot be made too early */
    const Route *route;
} Move;

typedef struct {
    Move *items; /* by `take_off_tick` */
    int count, capacity;
} Moves;

/* Those that start at `first_tick` or later. Boss fights are left out. */
Moves moves_find(Reviewer *reviewer, const Route *route, int32_t first_tick);
