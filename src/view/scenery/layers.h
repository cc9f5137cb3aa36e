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
    bool lined_up; /* each is drawn as if it moved with the tiles */
} Layers;

/* The struct must start zeroed. Call layers_free even if this fails. */
bool layers_load(Layers *layers, Images *images, const Decorations *decorations,
                 const StageFile *file, Problems *problems);
void layers_free(Layers *layers);

/* Call this if `file` has been replaced. */
void layers_find_decorations(Layers *layers);

void layer_check_image(const StageFile *file, const StageLayer *layer, Problems *problems);

/* Returns the layer's z in the draw list. */
int layer_z(const StageLayer *layer);

void layers_draw(const Layers *layers, const SceneryFrame *frame);
void layers_draw_one(const Layers *layers, int index, const SceneryFrame *frame);

/* Draws only the layers that move with the tiles. */
void layers_draw_flat(const Layers *layers, const SceneryFrame *frame);
