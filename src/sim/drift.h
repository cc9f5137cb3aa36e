/* How wind, currents and waterfalls carry bodies. No kind has code for it.
 *
 * A body's `drift` eases toward the flows that it is in, and is added to its velocity for the
 * length of the move. So it goes on steering as it would in still air, and meets walls as it always
 * does.
 *
 * A class says how much it is carried with `drifting`. If it does not say, a mount or an enemy that
 * stands on things has DRIFTING_HEAVY, a mount that flies has DRIFTING_FLIES, and nothing else is
 * carried. A rider is moved only by its mount. */
#pragma once

#include "step.h"

extern const Drifting DRIFTING_HEAVY;  /* no updraft lifts it */
extern const Drifting DRIFTING_FLIES;  /* it holds its own against half of a wind */
extern const Drifting DRIFTING_GLIDES; /* it goes where the air goes */

/* Moves every body that is awake, as motion_move_all does, and lets the flows carry them. */
void drift_move_all(Step *step);

/* Whether it is in a waterfall that is running, and if so that waterfall's area. */
bool drift_waterfall_over(const Step *step, const Character *self, Box *area);
