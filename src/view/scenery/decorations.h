/* The theme's trees, plants and props. A stage's layers name them, and auto_decorations.h places
 * more. */
#pragma once

#include "scenery_frame.h"
#include "theme.h"

#include <kodama/stage/codes.h>

enum { MAX_VARIANTS = 16, DECORATION_NAME_SIZE = 32, ALL_CHANCES = 100 };

typedef enum { HAZE_NEAR, HAZE_MID, HAZE_FAR, HAZE_COUNT } Haze;

/* Where a decoration is placed automatically. */
typedef enum {
    GROWS_NOWHERE,
    GROWS_GROUND,
    GROWS_CEILING,
    GROWS_CLEARING,
    GROWS_POOL,
    GROWS_COUNT
} Habitat;

typedef struct {
    char name[DECORATION_NAME_SIZE];
    const Animation *looks[MAX_VARIANTS][HAZE_COUNT];
    int variant_count;
    Extent reach; /* from its foot, at HAZE_NEAR */
    Habitat grows;
    int chance; /* out of ALL_CHANCES */
    int light;  /* the radius of what it lights in a dark stage */
} Decoration;

typedef struct {
    Decoration items[MAX_DECORATIONS];
    int count;
    Extent reach; /* of any of them, in any haze */
} Decorations;

bool decorations_load(Decorations *decorations, const Theme *theme, Problems *problems);

/* Returns NULL if there is none of that name. */
const Decoration *decorations_find(const Decorations *decorations, const char *name);

/* `draw` is at the top left of the cell that it stands in. The cell picks the variant. */
void decoration_draw(const Decoration *decoration, Haze haze, Cell cell, const SceneryFrame *frame,
                     Draw draw);
