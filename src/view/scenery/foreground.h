/* Dark shapes that sweep past the top and bottom of the view, nearer than the action. Each draws
 * back out of the view as far as it must to leave floors, hazards and the hero's way uncovered. */
#pragma once

#include "auto_decorations.h"

enum { FOREGROUND_VARIANTS = 4, Z_FOREGROUND = Z_EFFECTS + 10 };

typedef enum { EDGE_TOP, EDGE_BOTTOM, EDGE_COUNT } Edge;

typedef struct {
    const Sprite *pieces[EDGE_COUNT][FOREGROUND_VARIANTS];
    bool wanted; /* not in a stage with a foreground of its own */
} Foreground;

bool foreground_load(Foreground *foreground, const Theme *theme, const StageFile *file,
                     Problems *problems);
void foreground_draw(const Foreground *foreground, const AutoDecorations *auto_decorations,
                     const SceneryFrame *frame);
