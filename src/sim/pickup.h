/* What pickups have in common. */
#pragma once

#include "step.h"

/* Removes a pickup so that it stays collected once the hero has reached a lantern. */
void pickup_collect(Step *step, Character *pickup, EventType event, int32_t value);

/* Collects a piece of equipment. */
void pickup_equip(Step *step, Character *pickup, int32_t equipment);
