/* Who acts on this tick: the characters within the stage's `wake` distance of the hero, whatever
 * the hero has thrown or planted, restless ones that ask to, and the children and the whole stack
 * of any of those. The rest stand still, and are still solid. */
#pragma once

#include "step.h"

/* Fills the workspace's list of awake characters, the lowest first and then from the left. */
void wake_begin(Step *step);
