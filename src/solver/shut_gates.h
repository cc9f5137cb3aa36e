/* For the proofs: the gates that are walls, because nothing that the flood has reached so far can
 * open them. */
#pragma once

#include "flood_fill.h"

typedef struct {
    uint64_t slots[SLOT_WORDS];
} ShutGates;

/* Those that are fully shut, and that only their senders can open or move. */
ShutGates shut_gates_find(const Task *task);

void shut_gates_add_to(const ShutGates *gates, Flood *flood, const Stage *stage);

/* Takes out those that a hero within the flood might open. True if there were any. */
bool shut_gates_release(ShutGates *gates, const Flood *flood, const Task *task);
