/* Solid cells and slopes. They are painted in square patches as these come into view, and only a
 * screenful is kept, so neither time nor memory grows with the stage. */
#pragma once

#include "patch.h"
#include "theme.h"

/* One more than can be in view, so that a camera which wavers at a patch's edge paints nothing. */
enum {
    CACHE_COLUMNS = (WIDE_TARGET_WIDTH + PATCH_SIDE - 1) / PATCH_SIDE + 2,
    CACHE_ROWS = (TARGET_HEIGHT + PATCH_SIDE - 1) / PATCH_SIDE + 2,
};

enum { BURIED_VARIANTS = 6 };

typedef struct {
    ImageId image;
    bool painted;
    Point corner;
} CachedPatch;

typedef struct {
    Images *images; /* NULL until it holds any */
    ImageId stones;
    Ramps ramps;
    const Sprite *silt; /* NULL if the theme has none */
    const Sprite *turf, *eaves, *buried[BURIED_VARIANTS];
    const Sprite *facade, *post, *turf_end; /* NULL if the theme has none */
    CachedPatch cache[CACHE_ROWS * CACHE_COLUMNS];
} TerrainArt;

/* The struct must start zeroed. Call terrain_art_free even if this fails. */
bool terrain_art_load(TerrainArt *terrain, const Theme *theme, Problems *problems);
void terrain_art_free(TerrainArt *terrain);

/* Fills PATCH_SIDE rows of PATCH_SIDE pixels, from any corner in the stage. */
void terrain_art_paint(const TerrainArt *terrain, const Stage *stage, Point corner, Color *pixels);

void terrain_art_draw(TerrainArt *terrain, const SceneryFrame *frame);
