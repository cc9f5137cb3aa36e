/* The stage's `[layer]`s: decorations, whole pictures and tilesets, at their z and parallax. */
#pragma once

#include "decorations.h"

#include <kodama/stage/stage_file.h>

typedef struct {
    const StageFile *file;
    Images *images;
    const Decorations *decorations;
    const Decoration *named[MAX_DECORATIONS]; /* in the order of StageFile.decorations */
    ImageId pictures[STAGE_MAX_LAYERS];
    int loaded_count;
    const struct SecretRock *secrets; /* which fade the ground's tiles; may be NULL */
    bool lined_up;                    /* each is drawn as if it moved with the tiles */
} Layers;

/* The struct must start zeroed. Call layers_free even if this fails. */
bool layers_load(Layers *layers, Images *images, const Decorations *decorations,
                 const StageFile *file, Problems *problems);
void layers_free(Layers *layers);

/* Call this if `file` has been replaced. */
void layers_find_decorations(Layers *layers);

/* Whether the images are within the limits for one stage, by their headers. */
bool layers_fit_limit(const StageFile *file, Problems *problems);

void layer_check_image(const StageFile *file, const StageLayer *layer, Problems *problems);

/* Returns the layer's z in the draw list. */
int layer_z(const StageLayer *layer);

/* The index of the layer at this place from the back. The ground's tiles share one z, so they must
 * be drawn in this order. */
int layers_in_order(const StageFile *file, int place);

/* Where a cell's tile is in the tileset. It is empty if the image has no such tile. */
Rect layer_tile_source(const StageLayer *layer, const Image *image, uint32_t code);

void layers_draw(const Layers *layers, const SceneryFrame *frame);
void layers_draw_one(const Layers *layers, int index, const SceneryFrame *frame);

/* Draws only the layers that move with the tiles. */
void layers_draw_flat(const Layers *layers, const SceneryFrame *frame);
