/* What slopes do to a fast mount. */
#pragma once

#include "step.h"

/* The way that the ground under it falls: -1 to the left, 1 to the right, or 0. */
int32_t slopes_downhill(const Step *step, const Character *self);

/* Throws a fast body into the air at the top of a slope that it has run up. Call it on every tick,
 * once the velocity is set; `climbing` is the kind's own field, which it keeps. */
void slopes_launch(Step *step, Character *self, int32_t *climbing);
