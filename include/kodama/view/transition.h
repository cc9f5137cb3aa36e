/* The sliding doors that hide a change of scene. */
#pragma once

#include <kodama/view/art.h>

/* The doors are drawn over everything else. `shut` runs from 0, out of sight, to 1, where they
 * meet. */
void transition_draw(const Art *art, DrawList *list, float shut);
