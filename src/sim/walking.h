/* Walking and falling, as every loose enemy does them. */
#pragma once

#include "step.h"

#define GRAVITY PX(11.0 / 16)
#define FASTEST_FALL PX(14)

/* A launch goes this much higher than is asked, so that a ledge at that very height is reached. It
 * can overshoot by its first tick's rise too, which is less than a cell. */
#define LAUNCH_MARGIN PX(24)
#define LAUNCH_OVERSHOOT (LAUNCH_MARGIN + CELL)

bool walking_on_ice(const Step *step, const Character *self);

/* Heads the way that it faces. On ice its speed changes slowly. */
void walking_go(Step *step, Character *self, Fixed speed);

/* Applies gravity. In water it sinks slowly. */
void walking_fall(Step *step, Character *self);

/* Throws a loose body up, so that its feet get to this height. A hero inside its mount stays there.
 */
void walking_launch(Step *step, Character *body, Fixed y);

/* Whether it stands with a drop just ahead. */
bool walking_at_ledge(Step *step, const Character *self);

/* The same for one that water holds up, and that may be afloat now. */
bool walking_at_brink(Step *step, const Character *self, bool afloat);

/* Turns round, and says whether it did. One that is boxed in stands still instead of spinning. With
 * `avoids_ledges`, a drop behind it counts as a wall. */
bool walking_turn(Step *step, Character *self, bool avoids_ledges);

/* Walks to and fro between ledges. */
void walking_patrol(Step *step, Character *self, Fixed speed);
