/* Decorations that nobody placed: plants on the ground, in pools and under ceilings, and in a stage
 * with no layer but back walls, trees and props wherever there is room. A cell always gets the same
 * one. */
#pragma once

#include "back_walls.h"
#include "decorations.h"

#include <kodama/stage/stage_file.h>

typedef struct {
    const Decorations *decorations;
    const BackWalls *walls;
    bool is_bare; /* nothing of the theme's grows on a maker's own ground */
    bool fills_clearings;
    uint8_t occupied[STAGE_MAX_CELLS / 8]; /* a bit for each cell where a character starts */
} AutoDecorations;

/* The struct must start zeroed. */
void auto_decorations_init(AutoDecorations *auto_decorations, const Decorations *decorations,
                           const StageFile *file, const BackWalls *walls);

/* Whether a character starts in the cell. */
bool auto_decorations_is_occupied(const AutoDecorations *auto_decorations, const Stage *stage,
                                  Cell cell);

void auto_decorations_draw(const AutoDecorations *auto_decorations, const SceneryFrame *frame);
