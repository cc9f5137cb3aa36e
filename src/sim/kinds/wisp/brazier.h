/* What a wisp knows of a brazier. */
#pragma once

#include "step.h"

/* The cold brazier nearest the hero that is within a trailing wisp's reach, or NULL. */
const Character *brazier_find_cold(Step *step);

/* The place at which a flame lights it. */
Vec brazier_bowl(const Character *self);

void brazier_light(Step *step, Character *self);
