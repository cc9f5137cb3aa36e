/* What there is to draw with, from the game's own lists, and which of it is in hand. */

#include "state.h"

#include <kodama/sim/signals.h>

Swatch palette_swatch(int place)
{
    return place < TILE_COUNT ? (Swatch){SWATCH_TILE, place}
                              : (Swatch){SWATCH_KIND, place - TILE_COUNT};
}

static PaletteGroup group_of_kind(Kind kind)
{
    /* The first row that fits decides. */
    static const struct {
        int32_t roles;
        PaletteGroup group;
    } RULES[] = {
        {ROLE_SPAWNED_ONLY, GROUP_NONE},
        {ROLE_BOSS, GROUP_BOSSES},
        {ROLE_ENEMY, GROUP_ENEMIES},
        {ROLE_KEY | ROLE_DOOR | ROLE_NEEDS_PARENT, GROUP_SIGNALS},
        {ROLE_PICKUP | ROLE_CONTAINER, GROUP_PICKUPS},
        {ROLE_MARKER, GROUP_MACHINES},
        {ROLE_CHECKPOINT | ROLE_SPEAKS, GROUP_BASICS},
    };
    int32_t roles = kind_info(kind)->roles;
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        if (roles & RULES[i].roles) {
            return RULES[i].group;
        }
    }
    return kind_sends_signal(kind)                              ? GROUP_SIGNALS
           : (roles & ROLE_AREA) && (roles & ROLE_UNSEEN)       ? GROUP_AREAS
           : (roles & ROLE_SWITCHED) && !(roles & ROLE_SCENERY) ? GROUP_MACHINES
                                                                : GROUP_BASICS;
}

PaletteGroup palette_group(int place)
{
    Kind kind = (Kind)(place - TILE_COUNT);
    return place < TILE_COUNT ? GROUP_TILES : kind == KIND_NONE ? GROUP_NONE : group_of_kind(kind);
}

int palette_step(int place, int way)
{
    const int all = GROUP_COUNT * PALETTE_PLACES;
    int at = int_max(palette_group(place), 0) * PALETTE_PLACES + place;
    do {
        at = (at + way + all) % all;
    } while (palette_group(at % PALETTE_PLACES) != at / PALETTE_PLACES);
    return at % PALETTE_PLACES;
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
static int plane_for_decorations(Editor *editor, bool for_wall)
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
    const char *made = for_wall ? "editor:wall_layer_made" : "editor:layer_made";
    editor_show_message(editor, plane ? made : "editor:layers_full", !plane);
    return plane;
}

void tools_use_brush(Editor *editor, Swatch brush)
{
    bool is_wall =
        brush.type == SWATCH_DECORATION && editor_view_is_back_wall(editor->view, brush.index);
    if (brush.type == SWATCH_DECORATION) {
        word_fold(palette_name(editor, brush), editor->decoration);
        tools_use_plane(editor, plane_for_decorations(editor, is_wall));
    } else {
        editor->brush = brush;
        editor->plane = PLANE_TILES;
    }
    /* A rectangle of goals or of trees is never what was meant. */
    bool covers = brush.type == SWATCH_TILE || is_wall;
    editor->drawing_tool = covers ? editor->drawing_tool : TOOL_PENCIL;
    editor->tool = editor->drawing_tool;
}
