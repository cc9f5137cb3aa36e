/* Walking and falling, as every loose enemy does them. */
#pragma once

#include "step.h"

#define GRAVITY PX(11.0 / 16)
#define FASTEST_FALL PX(14)

bool walking_on_ice(const Step *step, const Character *self);

/* Heads the way that it faces. On ice its speed changes slowly. */
void walking_go(Step *step, Character *self, Fixed speed);

/* Applies gravity. In water it sinks slowly. */
void walking_fall(Step *step, Character *self);

/* Whether it stands with a drop just ahead. */
bool walking_at_ledge(Step *step, const Character *self);

/* Turns round, and says whether it did. One that is boxed in stands still instead of spinning. With
 * `avoids_ledges`, a drop behind it counts as a wall. */
bool walking_turn(Step *step, Character *self, bool avoids_ledges);

/* Walks to and fro between ledges. */
void walking_patrol(Step *step, Character *self, Fixed speed);
