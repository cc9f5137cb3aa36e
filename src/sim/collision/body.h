/* Moving one body. A tick sweeps every body along Y and corrects it, and then does the same along
 * X. What a body meets is noted for the end of the tick, and a body that is stopped loses its
 * velocity in that direction. */
#pragma once

#include "step.h"

#define CORNER_SLIP PX(12)

/* What a BODY_NIMBLE body can step onto. A walker in a one-cell trench has its cap 8 px under the
 * ground beside it. */
#define STEP_UP PX(10)

void body_move_y(Step *step, Character *self, Fixed distance);
void body_move_x(Step *step, Character *self, Fixed distance);

/* Changes the position with no check: the caller knows that the place is free. */
void body_shift(Step *step, Character *self, Vec by);

/* Moves a BODY_NIMBLE body sideways if only a corner keeps it from going up or down this far. */
bool body_slip_round_corner(Step *step, Character *self, Side side, Fixed distance);

/* How far the character's support has sunk away from under it. */
Fixed body_gap_to_support(Step *step, const Character *self);

/* Whether it would rather stand on `other` than on `best`, which may be NULL. It prefers the one
 * more nearly under its middle, and then the one on the left. */
bool body_prefers(const Character *self, const Character *other, const Character *best);

static inline void body_leave_footing(Character *self)
{
    self->footing = FOOTING_AIR;
    self->support = (Handle){0};
}
