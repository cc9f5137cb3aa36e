/* Water, for whatever sinks or floats in it. Water tiles and floods are the same to all of them. */
#pragma once

#include "step.h"

static inline bool stage_has_floods(const Stage *stage)
{
    return stage->first_flood != 0;
}

/* The y from which the cell that holds this point is full of water, or NO_WATER. */
static inline Fixed water_level_at(Terrain terrain, Vec point)
{
    const Stage *stage = terrain.stage;
    if (!stage_has(stage, TRAIT_LIQUID) && !stage_has_floods(stage)) {
        return NO_WATER;
    }
    Cell cell = {fixed_to_cell(point.x), fixed_to_cell(point.y)};
    if (tile_has(stage_tile(stage, cell), TRAIT_LIQUID) ||
        (stage_has(stage, TRAIT_CLIMBABLE) && stage_is_wet_climb(stage, cell))) {
        return cell.y * CELL;
    }
    return stage_has_floods(stage) ? flood_level_in(terrain.world, stage, cell) : NO_WATER;
}

static inline bool terrain_is_wet(Terrain terrain, Vec point)
{
    return point.y >= water_level_at(terrain, point);
}

static inline bool water_at(const Step *step, Vec point)
{
    return terrain_is_wet(step->terrain, point);
}

/* Sets the vertical velocity of something that floats with this much of it under the surface.
 * False, with nothing changed, if it is clear of the water or is leaping out of it. */
bool water_float(const Step *step, Character *self, Fixed depth);

/* Reports a splash at the surface nearest the point. */
void water_splash(Step *step, const Character *self, Vec point);

/* Shortens the rise of a swimmer, so that this much of it stays under the surface. */
void water_stop_at_surface(const Step *step, Character *self, Fixed depth);

/* Keeps `wet` saying whether its middle is in water, and splashes as it leaps in or out. */
void water_note_crossing(Step *step, const Character *self, int32_t *wet);

/* The y of the first water at or below the point, or of the place `most` below it if that is
 * nearer. */
Fixed water_surface_below(Terrain terrain, Vec point, Fixed most);
