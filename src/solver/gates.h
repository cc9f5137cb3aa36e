/* What stands in the way until a signal changes, and the senders that change it.
 *
 * To the solver a gate is any such receiver: a `gate`, a locked door, a block that goes, or a lift
 * that has yet to run. A way through its cells leads past its senders first. */
#pragma once

#include "landmark.h"
#include "task.h"

#include <kodama/sim/signals.h>

enum { MAX_SENDERS = 64, NOT_LISTED = -1 };

/* A bit for each index of Gates.senders. */
typedef uint64_t SenderSet;

typedef struct {
    int32_t slot;
    SenderList opened_by; /* with SENDERS_OFF, it is out of the way while it is off */
} Gate;

typedef struct {
    const Stage *stage;
    Gate gates[MAX_GATES];
    int32_t gate_count;
    /* Those that open a gate, and those that make such a one appear. */
    Landmark senders[MAX_SENDERS];
    int32_t sender_count;
    int8_t sender_at[MAX_CHARACTERS]; /* each slot's index among them, or NOT_LISTED */
} Gates;

/* Also marks the gates in the grid, so call it before making any other map. */
void gates_init(Gates *gates, NavGrid *grid, const Task *task);
void gates_free(Gates *gates);

GateSet gates_open(const Gates *gates, const World *world);
SenderSet gates_senders_holding(const Gates *gates, const World *world);
