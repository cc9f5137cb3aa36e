/* How the wheel keeps to floors, walls and ceilings. It only ever chooses a velocity along one
 * axis, and stops exactly at each corner, so the usual collision keeps it out of the rock.
 *
 * `as.wheel.side` is the side of its box that lies against the surface, and `as.wheel.roll` is its
 * speed along it, which is above 0 when it turns clockwise. */
#pragma once

#include "step.h"

/* The way that it goes on a surface at that side, when it turns clockwise (1) or not (-1). */
Side surface_heading(Side side, int32_t spin);

/* Takes hold of whatever it lies against on that side, and says whether it could. */
bool surface_grip(Step *step, Character *self, Side side);

/* Sets its velocity for this tick, and turns the corner that it has come to. It lets go where the
 * surface ends with nothing to hold beyond. False if something that it cannot climb stops it. */
bool surface_roll(Step *step, Character *self);

/* Leaves it in the air, at the velocity that it has. */
void surface_let_go(Character *self);
