/* Water, for whatever sinks or floats in it. */
#pragma once

#include "step.h"

static inline bool water_at(const Step *step, Vec point)
{
    return stage_has(step->stage, TRAIT_LIQUID) &&
           tile_has(terrain_tile_at(step->terrain, point), TRAIT_LIQUID);
}

/* Sets the vertical velocity of something that floats with this much of it under the surface.
 * False, with nothing changed, if it is clear of the water or is leaping out of it. */
bool water_float(const Step *step, Character *self, Fixed depth);

/* Reports a splash at the surface nearest the point. */
void water_splash(Step *step, const Character *self, Vec point);
