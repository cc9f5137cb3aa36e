/* Which characters act on this tick. They are those within the stage's `wake` distance of the hero,
 * whatever the hero has thrown or planted, and those that ask to. Their children, mounts and riders
 * wake with them. The rest stand still, and are still solid. */
#pragma once

#include "step.h"

/* Fills the workspace's list of awake characters, the lowest first and then from the left. */
void wake_begin(Step *step);
