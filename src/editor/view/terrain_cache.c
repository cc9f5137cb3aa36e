/* The rock, in patches that are kept until a tile near them changes. */

#include "parts.h"

#include <kodama/sim/hash.h>

enum {
    PATCH_CELLS = PATCH_SIDE / CELL_ART_PX,
    REACH_CELLS = 4,     /* a stone is shaded by the air this far off */
    PAINTS_A_FRAME = 48, /* so that a leap across the stage does not stall */
};

static const Color UNPAINTED = {49, 63, 87, 255};

static uint64_t hash_tiles(const Stage *stage, Cell first, bool *is_bare)
{
    uint64_t hash = hash_add(HASH_SEED, resting_camera_y(stage) < 0);
    hash = hash_add(hash, (uint64_t)int_min(stage->columns - first.x, PATCH_CELLS + REACH_CELLS));
    hash = hash_add(hash, (uint64_t)int_min(stage->rows - first.y, PATCH_CELLS + REACH_CELLS));
    *is_bare = true;
    for (int y = first.y - REACH_CELLS; y < first.y + PATCH_CELLS + REACH_CELLS; y++) {
        uint64_t row = 0;
        for (int x = first.x - REACH_CELLS; x < first.x + PATCH_CELLS + REACH_CELLS; x++) {
            Tile tile = continued_tile(stage, x, y);
            row = row * TILE_COUNT + tile;
            *is_bare &= tile_look(tile) != LOOK_ROCK;
        }
        hash = hash_add(hash, row);
    }
    return hash | 1;
}

/* False if it has to wait for a later frame. */
static bool refresh(EditorView *view, TerrainPatch *patch, Point corner, int *paints_left)
{
    const Stage *stage = view->rock.tiles ? &view->rock : &view->shown;
    Images *images = art_images(view->art);
    if (patch->corner.x != corner.x || patch->corner.y != corner.y) {
        *patch = (TerrainPatch){patch->image, patch->has_image, .corner = corner};
    }
    if (patch->version == view->version) {
        return true;
    }
    bool is_bare = false;
    uint64_t tiles =
        hash_tiles(stage, (Cell){corner.x / CELL_ART_PX, corner.y / CELL_ART_PX}, &is_bare);
    if (tiles != patch->tiles && !is_bare) {
        if (!patch->has_image) {
            patch->image = images_add_blank(images, PATCH_SIDE, PATCH_SIDE);
            patch->has_image = true;
        }
        if ((*paints_left)-- <= 0) {
            return false;
        }
        terrain_art_paint(&view->terrain, stage, corner, images_edit(images, patch->image)->pixels);
    }
    patch->tiles = tiles;
    patch->is_bare = is_bare;
    patch->version = view->version;
    return true;
}

static void draw_unpainted(const SceneryFrame *frame, Point corner)
{
    for (int i = 0; i < PATCH_CELLS * PATCH_CELLS; i++) {
        Cell cell = {corner.x / CELL_ART_PX + i % PATCH_CELLS,
                     corner.y / CELL_ART_PX + i / PATCH_CELLS};
        Point at = frame_draw_at(frame, cell, Z_TERRAIN).at;
        if (tile_look(stage_tile(frame->stage, cell)) == LOOK_ROCK) {
            draw_list_fill(frame->list, (Rect){at.x, at.y, CELL_ART_PX, CELL_ART_PX}, UNPAINTED,
                           Z_TERRAIN);
        }
    }
}

void terrain_cache_draw(EditorView *view, const SceneryFrame *frame)
{
    Point camera = frame->camera;
    Point end = {camera.x + frame->list->size.x, camera.y + frame->list->size.y};
    int paints_left = PAINTS_A_FRAME;
    for (int row = camera.y / PATCH_SIDE; row * PATCH_SIDE < end.y; row++) {
        for (int column = camera.x / PATCH_SIDE; column * PATCH_SIDE < end.x; column++) {
            Point corner = {column * PATCH_SIDE, row * PATCH_SIDE};
            TerrainPatch *patch =
                &view->patches[row % CACHED_PATCH_ROWS][column % CACHED_PATCH_COLUMNS];
            if (!refresh(view, patch, corner, &paints_left)) {
                draw_unpainted(frame, corner);
            } else if (!patch->is_bare) {
                draw_list_add(frame->list,
                              (Sprite){patch->image, {0, 0, PATCH_SIDE, PATCH_SIDE}, {0, 0}},
                              draw_at(corner.x - camera.x, corner.y - camera.y, Z_TERRAIN));
            }
        }
    }
}

void terrain_cache_free(EditorView *view)
{
    for (int i = 0; i < CACHED_PATCH_ROWS * CACHED_PATCH_COLUMNS; i++) {
        const TerrainPatch *patch =
            &view->patches[i / CACHED_PATCH_COLUMNS][i % CACHED_PATCH_COLUMNS];
        if (patch->has_image) {
            images_remove(art_images(view->art), patch->image);
        }
    }
}
