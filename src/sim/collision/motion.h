/* The middle phase of a tick: every awake character moves along Y, then every one along X.
 *
 * The order comes from where they are, not from their slots. Along Y the lowest goes first. Along X
 * pushers go first, then those heading right, then those heading left, each from the front of the
 * queue. Whatever a character stands on, or is attached to, goes before it. */
#pragma once

#include "step.h"

void motion_move_all(Step *step);
