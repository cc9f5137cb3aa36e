/* The stage in one pixel a cell, for a minimap and for the widest zooms. */

#include "parts.h"

#include <kodama/view/colors.h>

static Color tile_color(Tile tile)
{
    /* The first row that fits gives the colour. */
    const struct {
        Traits traits;
        Color color;
    } rows[] = {
        {TRAIT_HIDES, {88, 100, 124, 255}},
        {TRAIT_EMPTY, {56, 52, 94, 255}},
        {TRAITS_THORNS, {255, 79, 167, 255}},
        {TRAITS_REMOVABLE, {165, 100, 58, 255}},
        {TRAIT_SLIPPERY, {159, 216, 240, 255}},
        {TRAIT_LIQUID, COLOR_SKY},
        {TRAIT_ONE_WAY | TRAIT_CLIMBABLE, {217, 156, 79, 255}},
        {TRAITS_SHAPE, {123, 147, 152, 255}},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (tile_has(tile, rows[i].traits)) {
            return rows[i].color;
        }
    }
    return (Color){96, 108, 150, 255};
}

static Color kind_color(Kind kind)
{
    int32_t roles = kind_info(kind)->roles;
    if (roles & (ROLE_ENEMY | ROLE_BOSS)) {
        return COLOR_RED;
    }
    if (roles & (ROLE_ENDS_STAGE | ROLE_CHECKPOINT)) {
        return COLOR_MOSS;
    }
    return kind == KIND_PLAYER ? COLOR_PAPER : COLOR_GOLD;
}

void minimap_paint(EditorView *view)
{
    const Stage *stage = &view->file->stage;
    Images *images = art_images(view->art);
    const Image *old = images_get(images, view->minimap);
    if (!old || old->width != stage->columns || old->height != stage->rows) {
        if (old) {
            images_remove(images, view->minimap);
        }
        view->minimap = images_add_blank(images, stage->columns, stage->rows);
    }
    Color colors[TILE_COUNT];
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        colors[tile] = tile_color((Tile)tile);
    }
    Color *pixels = images_edit(images, view->minimap)->pixels;
    for (int i = 0; i < stage->columns * stage->rows; i++) {
        pixels[i] = colors[stage->tiles[i]];
    }
    for (int i = stage->placement_count - 1; i >= 0; i--) {
        Cell cell = stage->placements[i].cell;
        if (stage_contains(stage, cell)) {
            pixels[cell.y * stage->columns + cell.x] = kind_color(stage->placements[i].kind);
        }
    }
}

Sprite editor_view_minimap(const EditorView *view)
{
    const Image *image = images_get(art_images(view->art), view->minimap);
    return (Sprite){view->minimap, {0, 0, image->width, image->height}, {0, 0}};
}
