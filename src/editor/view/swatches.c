/* One tile, character or decoration by itself. Each is drawn as the game draws it, so a new one
 * needs nothing here. */

#include "parts.h"

#include <kodama/view/colors.h>

#include <math.h>

/* A stage that is tall enough to have no sky of its own, with one thing in its second row. */
enum { SAMPLE_COLUMNS = 4, SAMPLE_ROWS = 12, SAMPLE_Y = 1, TURF_HEIGHT = 3 };

/* On the scratch list, the feet of what is drawn. */
enum { SCRATCH_SIDE = 1024, FEET = SCRATCH_SIDE / 2 };

static const Tile HILL[] = {TILE_SLOPE_UP, TILE_SOLID, TILE_SLOPE_DOWN};

void swatches_prepare(EditorView *view)
{
    uint8_t tiles[SAMPLE_COLUMNS * SAMPLE_ROWS] = {0};
    for (int x = 0; x < COUNT_OF(HILL); x++) {
        tiles[SAMPLE_Y * SAMPLE_COLUMNS + x] = (uint8_t)HILL[x];
        tiles[(SAMPLE_Y + 1) * SAMPLE_COLUMNS + x] = TILE_SOLID;
    }
    Images *images = art_images(view->art);
    view->rock_swatches = images_add_blank(images, PATCH_SIDE, PATCH_SIDE);
    Stage stage = {.columns = SAMPLE_COLUMNS, .rows = SAMPLE_ROWS, .tiles = tiles};
    terrain_art_paint(&view->terrain, &stage, (Point){0, 0},
                      images_edit(images, view->rock_swatches)->pixels);
}

static void draw_tile(EditorView *view, Tile tile, DrawList *list)
{
    Rect cell = {FEET - CELL_ART_PX / 2, FEET - CELL_ART_PX, CELL_ART_PX, CELL_ART_PX};
    for (int x = 0; x < COUNT_OF(HILL); x++) {
        Rect source = {x * CELL_ART_PX, SAMPLE_Y * CELL_ART_PX - TURF_HEIGHT, CELL_ART_PX,
                       CELL_ART_PX};
        if (tile_look(tile) == LOOK_ROCK &&
            (tile_traits(tile) & TRAITS_SHAPE) == tile_traits(HILL[x])) {
            draw_list_add(list, (Sprite){view->rock_swatches, source, {0, 0}},
                          draw_at(cell.x, cell.y, 0));
        }
    }
    uint8_t tiles[SAMPLE_COLUMNS * SAMPLE_ROWS] = {0};
    tiles[SAMPLE_Y * SAMPLE_COLUMNS + 1] = (uint8_t)tile;
    tiles[(SAMPLE_Y + 1) * SAMPLE_COLUMNS + 1] = TILE_SOLID;
    Stage stage = {.columns = SAMPLE_COLUMNS, .rows = SAMPLE_ROWS, .tiles = tiles};
    Point size = list->size;
    list->size = (Point){CELL_ART_PX, CELL_ART_PX};
    int first = list->count;
    SceneryFrame frame = {
        &stage, &view->game->world, {CELL_ART_PX, SAMPLE_Y * CELL_ART_PX}, 0, list, NULL, 0};
    tiles_draw(&view->tiles, &frame);
    draw_list_clip(list, first, (Rect){0, 0, CELL_ART_PX, CELL_ART_PX});
    for (int i = first; i < list->count; i++) {
        list->items[i].draw.at.x += cell.x;
        list->items[i].draw.at.y += cell.y;
    }
    list->size = size;
}

/* Its idle pose, or else the first that shows anything, or else a flag. */
static void draw_kind(const Art *art, Kind kind, DrawList *list)
{
    const char *const *poses = kind_info(kind)->poses;
    const char *name = kind_name(kind);
    for (int i = -1; list->count == 0 && (i < 0 || (poses && poses[i])); i++) {
        const char *pose = i < 0 ? "idle" : poses[i];
        const Animation *whole = art_animationf(art, "%s.%s", name, pose);
        const Animation *piece = art_animationf(art, "%s.%s.middle", name, pose);
        animation_draw(piece ? piece : whole, 0, list, draw_at(FEET, FEET, 0));
    }
    const Sprite *flag = art_spritef(art, "editor.%s", "unseen");
    if (list->count == 0 && flag) {
        draw_list_add(list, *flag, draw_at(FEET, FEET - CELL_ART_PX / 2, 0));
    }
}

/* Onto the scratch list. Returns what it covers there. */
static Rect draw_alone(EditorView *view, Swatch swatch)
{
    DrawList *list = &view->scratch;
    draw_list_clear(list);
    list->size = (Point){SCRATCH_SIDE, SCRATCH_SIDE};
    if (swatch.type == SWATCH_TILE && view->game) {
        draw_tile(view, (Tile)swatch.index, list);
    } else if (swatch.type == SWATCH_KIND) {
        draw_kind(view->art, (Kind)swatch.index, list);
    } else if (swatch.type == SWATCH_DECORATION && swatch.index >= 0) {
        animation_draw(view->decorations.items[swatch.index].looks[0][HAZE_NEAR], 0, list,
                       draw_at(FEET, FEET, 0));
    }
    draw_list_sort(list);
    Box all = {SCRATCH_SIDE, SCRATCH_SIDE, 0, 0};
    for (int i = 0; i < list->count; i++) {
        Rect rect = draw_bounds(list->items[i].sprite, list->items[i].draw);
        if (rect.width > 0 && rect.height > 0) {
            all = box_around(all, (Box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height});
        }
    }
    return (Rect){all.left, all.top, all.right - all.left, all.bottom - all.top};
}

static void place(EditorView *view, Point feet, float scale, int z, float opacity, DrawList *list)
{
    for (int i = 0; i < view->scratch.count; i++) {
        Draw *draw = &view->scratch.items[i].draw;
        draw->at = (Point){draw->at.x - FEET, draw->at.y - FEET};
        draw->z = z;
        draw->tint = color_faded(draw->tint, opacity);
    }
    draw_list_merge(list, &view->scratch, feet, scale);
}

bool editor_view_draw_swatch(EditorView *view, Swatch swatch, Rect box, int z, DrawList *list)
{
    Rect size = draw_alone(view, swatch);
    if (size.width <= 0) {
        return false;
    }
    float scale = fminf(
        1, fminf((float)box.width / (float)size.width, (float)box.height / (float)size.height));
    Point middle = {size.x + size.width / 2 - FEET, size.y + size.height / 2 - FEET};
    place(view,
          (Point){box.x + box.width / 2 - (int)((float)middle.x * scale),
                  box.y + box.height / 2 - (int)((float)middle.y * scale)},
          scale, z, 1, list);
    return true;
}

void editor_view_draw_brush(EditorView *view, Swatch swatch, Rect cell, int z, DrawList *list)
{
    draw_alone(view, swatch);
    place(view, (Point){cell.x + cell.width / 2, cell.y + cell.height},
          (float)cell.width / CELL_ART_PX, z, 0.7F, list);
}
