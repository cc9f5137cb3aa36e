/* Shoving. Any body that rises lifts the loose bodies above it, and stops when they meet a ceiling.
 * A parent does the same with its children, in any direction. A body with BODY_PUSHES shoves in
 * every direction, and crushes whatever cannot move. */
#pragma once

#include "step.h"

bool shove_gives_way(const Step *step, const Character *mover, Side side, const Character *other);

/* Moves the others out of the mover's way for up to `distance`, but not the mover itself. */
void shove_clear_way(Step *step, const Character *mover, Side side, Fixed distance);
