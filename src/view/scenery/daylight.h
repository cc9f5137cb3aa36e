/* How the scenery answers a boss that puts out the sun, or raises it. */
#pragma once

#include "scene.h"

/* From -1, the dead of night, through 0, the theme's own hour, to 1, full day. */
static inline float scene_daylight(const Scene *scene)
{
    return (float)scene->world->run.fight.daylight / FULL_DAYLIGHT;
}

/* Darkens or warms the list's items from index `first` on. Characters are not among them, so they
 * stay as easy to see. */
void daylight_shine(const Scene *scene, int first);
