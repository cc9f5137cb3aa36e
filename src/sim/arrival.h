/* Characters that appear on a signal.
 *
 * Until then the slot is empty, with generation 0, and nothing else is spawned into it. For
 * ARRIVAL_TICKS the character is then seen coming, with BODY_ARRIVING and in no index, so that it
 * neither acts nor can be met. It takes on its body only where there is room. */
#pragma once

#include "step.h"

void arrival_begin_if_due(Step *step, int32_t slot);

/* Moves every arrival on by a tick. */
void arrivals_advance(Step *step);
