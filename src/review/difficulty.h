/* Rates each leg by the most forgiving route through it that can be found, and from those the
 * stage. That route also gives the leg's hard spots and blind spots. */
#pragma once

#include "reviewer.h"

void difficulty_rate(Reviewer *reviewer);
