/* One attempt at a cave, up to the point where it is checked. */
#pragma once

#include "generator.h"

/* Digs, populates and decorates a fresh generator's cave. The request's seed and floor, and the
 * attempt's number, decide every random choice. False if the rooms would not fit. */
bool attempt_generate(Generator *generator, int32_t number);
