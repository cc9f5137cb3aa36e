/* Arguments that no route exists. They flood the stage with a hero who can do more than the real
 * one, so whatever the flood does not reach, no play reaches. */
#pragma once

#include "task.h"

/* REASON_SEALED_OFF, REASON_OUT_OF_REACH, or REASON_NONE if nothing is proved. */
Reason proof_find(const Task *task);
