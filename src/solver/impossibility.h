/* Proofs that no route exists. Each floods the stage with a hero who can do more than the real one,
 * so no play reaches what the flood does not reach. */
#pragma once

#include "flood_fill.h"

/* Every place that the hero may get to from the task's origin, or NULL if nothing can be ruled out.
 * Without gravity the hero flies, and only walls stop it. The caller destroys the flood. */
Flood *impossibility_flood(const Task *task, bool with_gravity);

/* REASON_SEALED_OFF, REASON_OUT_OF_REACH, or REASON_NONE if nothing is proved. */
Reason impossibility_prove(const Task *task);
