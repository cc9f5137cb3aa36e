/* What outlasts a death: the last lantern, and all that was collected before it. */
#pragma once

#include "step.h"

/* Removes a pickup so that it stays collected once the hero has reached a lantern. */
void progress_collect(Step *step, Character *pickup, EventType event, int32_t value);

/* Collects a piece of equipment. */
void progress_equip(Step *step, Character *pickup, int32_t equipment);

/* Makes this lantern the place to retry from. */
void progress_keep(Step *step, Character *lantern);

/* Starts again from the last lantern, with the stage's characters and cells restored. */
void progress_retry(Step *step);

void progress_clear(Step *step);

/* Puts a fresh hero at the run's lantern, or at the stage's start. */
void progress_start_hero(World *world, const Stage *stage);
