/* How light it is while a boss puts out the sun or raises it, and the tint of that on the scenery.
 */
#pragma once

#include "scenery_frame.h"

#include <kodama/stage/look.h>

typedef struct {
    SunRule rule;
    int32_t level; /* with SUN_DOWN, what is shown in place of Fight.daylight */
} Daylight;

Daylight daylight_start(SunRule rule);
void daylight_tick(Daylight *daylight, const Stage *stage, const World *world, bool at_once);

/* For SceneryFrame.daylight. */
float daylight_share(const Daylight *daylight, const World *world);

/* Darkens or warms the list's items from index `first` on. Characters are not among them, so they
 * stay as easy to see. */
void daylight_shine(const SceneryFrame *frame, int first);
