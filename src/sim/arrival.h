/* Characters that appear on a signal.
 *
 * Until then the slot is empty, with generation 0, and nothing else is spawned into it. For
 * ARRIVAL_TICKS the character is then seen coming, with BODY_ARRIVING and in no index, so that it
 * neither acts nor can be met. It takes on its body only where there is room. */
#pragma once

#include "step.h"

/* How far from a place that is taken a body may be put. */
enum { ASIDE_CELLS = 3 };

/* Makes a placed character vanish, and arrive again at its start with the wounds that it has. */
void arrival_recall(Step *step, Character *self);

/* Begins each arrival that is due, and moves all of them on by a tick. */
void arrivals_tick(Step *step);

/* For a body whose place is taken: the nearest free one beside it, with no wall or gate between,
 * and on the ground if the box is. */
bool arrival_find_place_aside(Step *step, Box box, int32_t first_way, Vec *feet);
