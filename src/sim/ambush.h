/* What keeps an ambush fair. One is a gate that a zone shuts for good, or until enemies are beaten.
 *
 * Such a gate never shuts the hero out of its zone, and an enemy that it waits for is brought back
 * if it gets where the hero cannot follow. */
#pragma once

#include "step.h"

/* The slot of the latching zone that the placement's `off` names, or 0. */
int32_t ambush_zone_of(const Stage *stage, const Placement *gate);

/* Whether the hero is under this gate, or close by on the side away from its zone. */
bool ambush_gate_is_in_the_way(const Step *step, const Character *gate);

/* Whether it appears only in order to be beaten. Once it is gone, no retry brings it back. A wild
 * one that is won and still there does come back, since it may be the ride onward. */
bool ambush_enemy_stays_beaten(const Stage *stage, int32_t slot);

void ambush_recall_strays(Step *step);
