/* What there is to draw with, from the game's own lists, and which of it is in hand. */

#include "state.h"

Swatch palette_swatch(int place)
{
    return place < TILE_COUNT ? (Swatch){SWATCH_TILE, place}
                              : (Swatch){SWATCH_KIND, place - TILE_COUNT};
}

int palette_next(int place)
{
    for (place++; place >= TILE_COUNT && place < TILE_COUNT + KIND_COUNT; place++) {
        Kind kind = (Kind)(place - TILE_COUNT);
        if (kind != KIND_NONE && !(kind_info(kind)->roles & ROLE_SPAWNED_ONLY)) {
            break;
        }
    }
    return place < TILE_COUNT + KIND_COUNT ? place : -1;
}

const char *palette_name(const Editor *editor, Swatch swatch)
{
    int count = 0;
    const char *const *decorations = editor_view_decorations(editor->view, &count);
    if (swatch.type == SWATCH_DECORATION) {
        return swatch.index >= 0 && swatch.index < count ? decorations[swatch.index] : "";
    }
    return swatch.type == SWATCH_TILE ? tile_name((Tile)swatch.index)
                                      : kind_name((Kind)swatch.index);
}

Swatch tools_brush(const Editor *editor)
{
    const DesignLayer *layer = editor_layer(editor);
    if (!layer) {
        return editor->brush;
    }
    int count = 0;
    const char *const *decorations = editor_view_decorations(editor->view, &count);
    return (Swatch){SWATCH_DECORATION, layer->type == LAYER_DECORATIONS
                                           ? word_find(editor->decoration, decorations, count)
                                           : -1};
}

void tools_use_plane(Editor *editor, int plane)
{
    editor->plane = int_clamp(plane, PLANE_TILES, editor_design(editor)->head.layer_count);
    if (editor->plane == PLANE_TILES) {
        return;
    }
    editor->chosen = 0;
    editor->last_layer = editor->plane;
    if (!editor->decoration[0]) {
        word_fold(palette_name(editor, (Swatch){SWATCH_DECORATION, 0}), editor->decoration);
    }
}

/* The last one used, or else one that stands still among the tiles, or else a new one. */
static int plane_for_decorations(Editor *editor)
{
    Design *design = editor_design(editor);
    const DesignLayer *layers = design->head.layers;
    if (editor->last_layer > 0 &&
        layers[editor->last_layer - PLANE_FIRST_LAYER].type == LAYER_DECORATIONS) {
        return editor->last_layer;
    }
    for (int i = 0; i < design->head.layer_count; i++) {
        if (layers[i].type == LAYER_DECORATIONS && layers[i].parallax_x == PARALLAX_ONE &&
            !layers[i].repeat_x && !layers[i].repeat_y) {
            return PLANE_FIRST_LAYER + i;
        }
    }
    int plane = design_add_layer(design);
    editor_commit(editor);
    editor_show_message(editor, plane ? "editor:layer_made" : "editor:layers_full", !plane);
    return plane;
}

void tools_use_brush(Editor *editor, Swatch brush)
{
    if (brush.type == SWATCH_DECORATION) {
        word_fold(palette_name(editor, brush), editor->decoration);
        tools_use_plane(editor, plane_for_decorations(editor));
    } else {
        editor->brush = brush;
        editor->plane = PLANE_TILES;
    }
    /* A rectangle of goals or of trees is never what was meant. */
    editor->drawing_tool = brush.type == SWATCH_TILE ? editor->drawing_tool : TOOL_PENCIL;
    editor->tool = editor->drawing_tool;
}
