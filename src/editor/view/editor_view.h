/* A stage that is being edited, in the game's own art: at any size and zoom, standing still, and
 * with every layer lined up with the tiles. After an edit it paints again only the rock near it. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/stage/look.h>
#include <kodama/stage/stage_file.h>
#include <kodama/view/art.h>

typedef struct EditorView EditorView;

/* NULL on failure, with the cause in `problems`. */
EditorView *editor_view_create(Art *art, const char *stage_path, const char *theme, Hour hour,
                               Problems *problems);
void editor_view_destroy(EditorView *view); /* NULL is fine */

/* The theme's, for the file's layers to index. They last as long as the view. */
const char *const *editor_view_decorations(const EditorView *view, int *count);

bool editor_view_is_back_wall(const EditorView *view, int decoration);

/* Call it before drawing. The file must last until the next call. */
void editor_view_show(EditorView *view, const StageFile *file);

typedef struct {
    Rect frame;             /* on the list; what spills out of it is the caller's to cover */
    Point origin;           /* where the stage's top left corner is */
    int cell_side;          /* 12 or a multiple of 24; any less draws flat colours */
    uint32_t hidden_layers; /* a bit for each */
} EditorCamera;

void editor_view_draw(EditorView *view, EditorCamera camera, DrawList *list);

/* The stage in one pixel a cell. */
Sprite editor_view_minimap(const EditorView *view);

/* One thing, fitted into a box. */
typedef struct {
    enum { SWATCH_TILE, SWATCH_KIND, SWATCH_DECORATION } type;
    int index;
} Swatch;

/* False if it has no picture. */
bool editor_view_draw_swatch(EditorView *view, Swatch swatch, Rect box, int z, DrawList *list);

/* The same at the size that it has in the stage, standing in the cell that the box is. */
void editor_view_draw_brush(EditorView *view, Swatch swatch, Rect cell, int z, DrawList *list);
