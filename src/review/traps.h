/* Strays from the way at many points, and then looks for a way on from each place that it got to.
 */
#pragma once

#include "reviewer.h"

void traps_find(Reviewer *reviewer);
