/* Pots and chests. One gives its coins as it is opened, and its children then come out of it as
 * characters that appear do: see arrival.h.
 *
 * Being open is DONE_LATCHED, which a lantern keeps together with the hero's coins. So a retry
 * neither loses nor doubles what was inside. */
#pragma once

#include "step.h"

#define CONTAINER_OPTIONS \
    [CONTAINER_COINS] = {"coins", OPTION_NUMBER, .fallback = 1, .min = 0, .max = 50}

/* Opens it, unless it is open already, and says whether it did. */
bool container_open(Step *step, Character *self);

/* Members of its class. */
BlowResult container_take_hit(Step *step, Character *self, Blow blow);
bool container_is_open(const Character *self);
const char *container_pose(const World *world, const Character *self);
Aid container_aid(const Placement *placement, const Character *start);

/* For stage_finish: gives contents that share a solid container's cell a place beside it. */
void containers_index(Stage *stage);
