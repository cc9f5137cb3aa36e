/* What the hero achieves: collecting things, and clearing the stage. */
#pragma once

#include "step.h"

/* Removes a pickup so that it stays collected once the hero has reached a lantern. */
void progress_collect(Step *step, Character *pickup, EventType event, int32_t value);

/* Collects a piece of equipment. */
void progress_equip(Step *step, Character *pickup, int32_t equipment);

/* Ends the run as cleared, unless the hero has died first. */
void progress_clear(Step *step);
