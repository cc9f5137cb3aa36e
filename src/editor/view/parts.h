/* The inside of an Easel. */
#pragma once

#include "scenery/backdrop.h"
#include "scenery/dressing.h"
#include "scenery/layers.h"
#include "scenery/terrain.h"
#include "scenery/tiles.h"

#include <kodama/editor/editor_view.h>

/* Enough patches for the largest target at the least zoom that shows them. */
enum { MURAL_COLUMNS = 56, MURAL_ROWS = 32 };

typedef struct {
    ImageId image;
    bool has_image, is_bare;
    Point corner;
    uint64_t tiles; /* a hash of those that it was painted from; 0 until it is */
    int version;    /* of the stage, when that was last compared */
} MuralPatch;

struct Easel {
    Art *art;
    Theme theme;
    Backdrop backdrop;
    Decorations decorations;
    const char *decoration_names[MAX_DECORATIONS];
    Dressing dressing;
    Layers layers;
    uint64_t layer_images; /* a hash of what they were loaded from */
    Terrain terrain;
    Tiles tiles;

    const StageFile *file; /* NULL if there is nothing to draw */
    Stage shown;
    int version;
    Game *game;
    struct Troupe *troupe;
    MuralPatch mural[MURAL_ROWS][MURAL_COLUMNS];
    ImageId sky, plan, rock_swatches;
    DrawList scratch;
};

/* mural.c: the rock. */
void mural_draw(Easel *easel, const Scene *scene);
void mural_free(Easel *easel);

/* plan.c */
bool plan_paint(Easel *easel);

/* swatches.c */
bool swatches_prepare(Easel *easel);

/* troupe.c: the characters. */
struct Troupe *troupe_create(void);
void troupe_draw(struct Troupe *troupe, const Art *art, const Game *game, Point corner,
                 DrawList *list);
