/* Secrets, for the stage and for the tick. <kodama/sim/secrets.h> says what they are. */
#pragma once

#include "step.h"

#include <kodama/sim/secrets.h>

/* For stage_finish: works out the patches. */
void secrets_index(Stage *stage);

/* Marks the patch that the hero is behind as found, and tells of it the first time. */
void secrets_discover(Step *step);
