/* Tints the scenery when a boss puts out the sun or raises it. */
#pragma once

#include "scenery_frame.h"

/* From -1, the dead of night, through 0, the theme's own hour, to 1, full day. */
static inline float frame_daylight(const SceneryFrame *frame)
{
    return (float)frame->world->run.fight.daylight / FULL_DAYLIGHT;
}

/* Darkens or warms the list's items from index `first` on. Characters are not among them, so they
 * stay as easy to see. */
void daylight_shine(const SceneryFrame *frame, int first);
