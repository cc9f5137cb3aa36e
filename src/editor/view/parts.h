/* The inside of an EditorView. */
#pragma once

#include "editor_view.h"
#include "scenery/auto_decorations.h"
#include "scenery/backdrop.h"
#include "scenery/flows.h"
#include "scenery/layers.h"
#include "scenery/terrain_art.h"
#include "scenery/tiles.h"

#include <kodama/view/kind_art.h>

/* Enough patches for the largest target at the least zoom that shows them. */
enum { CACHED_PATCH_COLUMNS = 56, CACHED_PATCH_ROWS = 32 };

typedef struct {
    ImageId image;
    bool has_image, is_bare;
    Point corner;
    uint64_t tiles; /* a hash of those that it was painted from; 0 until it is */
    int version;    /* of the stage, when that was last compared */
} TerrainPatch;

struct EditorView {
    Art *art;
    ArtHold kinds; /* all of them, since the palette shows each */
    Theme theme;
    Backdrop backdrop;
    BackWalls walls;
    Decorations decorations;
    const char *decoration_names[MAX_DECORATIONS];
    AutoDecorations auto_decorations;
    Layers layers;
    uint64_t layer_images; /* a hash of what they were loaded from */
    TerrainArt terrain;
    Tiles tiles;
    Flows flows;

    const StageFile *file;
    Stage shown;
    Stage rock; /* from ground_rock_of */
    int version;
    Game *game;
    struct EditorCharacters *characters;
    TerrainPatch patches[CACHED_PATCH_ROWS][CACHED_PATCH_COLUMNS];
    ImageId sky, minimap, rock_swatches;
    DrawList scratch;
};

/* terrain_cache.c: the rock. */
void terrain_cache_draw(EditorView *view, const SceneryFrame *frame);
void terrain_cache_free(EditorView *view);

/* minimap.c */
void minimap_paint(EditorView *view);

/* swatches.c */
void swatches_prepare(EditorView *view);

/* characters.c */
/* The theme's name must outlive the result. */
struct EditorCharacters *editor_characters_create(const char *theme);
void editor_characters_draw(struct EditorCharacters *characters, const Art *art, const Game *game,
                            Point corner, DrawList *list);
