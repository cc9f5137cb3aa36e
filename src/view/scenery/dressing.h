/* Decorations that nobody placed: plants on the ground, in pools and under ceilings, and in a stage
 * with no layer, trees and props wherever there is room. A cell always grows the same. */
#pragma once

#include "decorations.h"

#include <kodama/stage/stage_file.h>

typedef struct {
    const Decorations *decorations;
    bool fills_clearings;
    uint8_t occupied[STAGE_MAX_CELLS / 8]; /* a bit for each cell where a character starts */
} Dressing;

/* The dressing starts zeroed. */
void dressing_init(Dressing *dressing, const Decorations *decorations, const StageFile *file);

/* Whether a character starts in the cell. */
bool dressing_is_occupied(const Dressing *dressing, const Stage *stage, Cell cell);

void dressing_draw(const Dressing *dressing, const Scene *scene);
