#include "parts.h"
#include "scenery/ground.h"

#include <kodama/sim/hash.h>
#include <kodama/view/colors.h>
#include <kodama/view/pack_art.h>
#include <kodama/view/painter.h>
#include <kodama/view/shown_tiles.h>

#include <stdlib.h>
#include <string.h>

enum { LEAST_ART_SIDE = CELL_ART_PX / 2, SKY_WIDTH = 2 * TARGET_WIDTH };

/* Over the backdrop, so that what can be edited stands out from it. */
static const Color HAZE = {40, 36, 71, 120};

/* The theme's backdrop, painted once. */
static void paint_sky(EditorView *view)
{
    Images *images = art_images(view->art);
    DrawList *list = &view->scratch;
    view->sky = images_add_blank(images, SKY_WIDTH, TARGET_HEIGHT);
    Pixel *painted = memory_array((size_t)SKY_WIDTH * TARGET_HEIGHT, sizeof *painted);
    World *world = memory_alloc(sizeof *world);
    Stage stage = {.columns = STAGE_MAX_SIDE, .rows = TARGET_HEIGHT / CELL_ART_PX};
    Backdrop far = {.border = view->backdrop.border};
    for (int i = 0; i < view->backdrop.count; i++) {
        if (view->backdrop.sheets[i].depth == SHEET_FAR) {
            far.sheets[far.count++] = view->backdrop.sheets[i];
        }
    }
    list->size = (Point){SKY_WIDTH, TARGET_HEIGHT};
    backdrop_draw(&far, &(SceneryFrame){&stage, world, {0, 0}, 0, list, NULL, 0});
    draw_list_fill(list, (Rect){0, 0, SKY_WIDTH, TARGET_HEIGHT}, HAZE, 0);
    painter_paint(painted, images, list);
    Color *pixels = images_edit(images, view->sky)->pixels;
    for (int i = 0; i < SKY_WIDTH * TARGET_HEIGHT; i++) {
        pixels[i] = pixel_to_color(painted[i]);
    }
    free(painted);
    free(world);
}

EditorView *editor_view_create(Art *art, const char *stage_path, const char *theme, Hour hour,
                               Problems *problems)
{
    /* A fault in the pack's art must not keep its maker from the stage. */
    Art *own = art_open_for_stage(art, stage_path, problems);
    art = own ? own : art_open_for_stage(art, "", problems);
    EditorView *view = memory_alloc(sizeof *view);
    view->art = art;
    view->sky = view->minimap = view->rock_swatches = NO_IMAGE;
    if (!art_hold_all(art, &view->kinds, problems) ||
        !theme_load(&view->theme, art_images(art), (ThemeSearch){stage_path, art_folder(art)},
                    theme, hour, problems) ||
        !back_walls_load(&view->walls, &view->theme, problems) ||
        !backdrop_load(&view->backdrop, &view->theme, problems) ||
        !decorations_load(&view->decorations, &view->theme, problems) ||
        !terrain_art_load(&view->terrain, &view->theme, problems) ||
        !flows_load(&view->flows, &view->theme, problems) ||
        !tiles_load(&view->tiles, &view->theme, problems)) {
        editor_view_destroy(view);
        return NULL;
    }
    view->characters = editor_characters_create(theme_style(&view->theme.file));
    paint_sky(view);
    swatches_prepare(view);
    for (int i = 0; i < view->decorations.count; i++) {
        view->decoration_names[i] = view->decorations.items[i].name;
    }
    return view;
}

void editor_view_destroy(EditorView *view)
{
    if (!view) {
        return;
    }
    const ImageId own[] = {view->sky, view->minimap, view->rock_swatches};
    for (int i = 0; i < COUNT_OF(own); i++) {
        if (own[i] != NO_IMAGE) {
            images_remove(art_images(view->art), own[i]);
        }
    }
    terrain_cache_free(view);
    layers_free(&view->layers);
    terrain_art_free(&view->terrain);
    back_walls_free(&view->walls);
    theme_free(&view->theme);
    art_release(view->art, &view->kinds);
    art_destroy(view->art);
    game_destroy(view->game);
    draw_list_free(&view->scratch);
    free(view->rock.tiles);
    free(view->shown.tiles);
    free(view->characters);
    free(view);
}

const char *const *editor_view_decorations(const EditorView *view, int *count)
{
    *count = view->decorations.count;
    return view->decoration_names;
}

bool editor_view_is_back_wall(const EditorView *view, int decoration)
{
    return back_wall_named(view->decoration_names[decoration]) >= 0;
}

/* The layers' images are read again only when the list of them changes. One that cannot be read is
 * left out. */
static void show_layers(EditorView *view, const StageFile *file)
{
    uint64_t images = HASH_SEED;
    for (int i = 0; i < file->layer_count; i++) {
        const StageLayer *layer = &file->layers[i];
        images =
            hash_add(images, (uint64_t)layer->type * 4 + layer->repeat_x * 2U + layer->repeat_y);
        for (const char *at = layer->image; at && *at; at++) {
            images = hash_add(images, (unsigned char)*at);
        }
    }
    if (images != view->layer_images) {
        Problems ignored = {0};
        layers_free(&view->layers);
        if (layers_fit_limit(file, &ignored)) {
            layers_load(&view->layers, art_images(view->art), &view->decorations, file, &ignored);
        }
        problems_free(&ignored);
        view->layer_images = images;
    }
    view->layers.file = file;
    view->layers.lined_up = true;
    view->layers.decorations = &view->decorations;
    layers_find_decorations(&view->layers);
}

void editor_view_show(EditorView *view, const StageFile *file)
{
    view->file = file;
    view->version++;
    if (view->game) {
        view->game->stage = &file->stage;
        game_restart(view->game, (Start){0});
    } else {
        view->game = game_create(&file->stage, (Start){0});
    }
    game_show_awaited(view->game);
    minimap_paint(view);
    free(view->shown.tiles);
    view->shown = stage_as_shown(&file->stage);
    free(view->rock.tiles);
    view->rock = ground_rock_of(file, &view->shown);
    show_layers(view, file);
    back_walls_place(&view->walls, file, &view->shown);
    memset(&view->auto_decorations, 0, sizeof view->auto_decorations);
    auto_decorations_init(&view->auto_decorations, &view->decorations, file, &view->walls);
}

/* It fills the frame's height at a whole scale, and does not move. */
static void draw_sky(const EditorView *view, Rect frame, Rect shown, DrawList *list)
{
    int scale = int_max((frame.height + TARGET_HEIGHT - 1) / TARGET_HEIGHT,
                        (frame.width + SKY_WIDTH - 1) / SKY_WIDTH);
    Point corner = {frame.x, frame.y + frame.height - TARGET_HEIGHT * scale};
    Point first = {(shown.x - corner.x) / scale, (shown.y - corner.y) / scale};
    Rect source = {first.x, first.y, int_min(shown.width / scale + 2, SKY_WIDTH - first.x),
                   int_min(shown.height / scale + 2, TARGET_HEIGHT - first.y)};
    Draw draw = draw_at(corner.x + first.x * scale, corner.y + first.y * scale, Z_BACKDROP);
    draw.scale_x = draw.scale_y = (float)scale;
    draw_list_add(list, (Sprite){view->sky, source, {0, 0}}, draw);
}

static void draw_cells(EditorView *view, EditorCamera camera, Rect cells, DrawList *list)
{
    const StageFile *file = view->file;
    DrawList *art = &view->scratch;
    draw_list_clear(art);
    art->size = (Point){cells.width * CELL_ART_PX, cells.height * CELL_ART_PX};
    Point corner = {cells.x * CELL_ART_PX, cells.y * CELL_ART_PX};
    SceneryFrame frame = {&view->shown, &view->game->world, corner, 0, art, NULL, 0};
    back_walls_draw(&view->walls, &frame);
    for (int place = 0; place < file->layer_count; place++) {
        int i = layers_in_order(file, place);
        bool is_missing = file->layers[i].type != LAYER_DECORATIONS &&
                          (i >= view->layers.loaded_count || view->layers.pictures[i] == NO_IMAGE);
        if (!is_missing && !(camera.hidden_layers >> i & 1)) {
            layers_draw_one(&view->layers, i, &frame);
        }
    }
    auto_decorations_draw(&view->auto_decorations, &frame);
    terrain_cache_draw(view, &frame);
    tiles_draw(&view->tiles, &frame);
    flows_draw(&view->flows, &frame);
    editor_characters_draw(view->characters, view->art, view->game, corner, art);
    draw_list_merge(list, art,
                    (Point){camera.origin.x + cells.x * camera.cell_side,
                            camera.origin.y + cells.y * camera.cell_side},
                    (float)camera.cell_side / CELL_ART_PX);
}

void editor_view_draw(EditorView *view, EditorCamera camera, DrawList *list)
{
    const Stage *stage = &view->file->stage;
    int side = camera.cell_side;
    Point origin = camera.origin;
    Rect shown = rect_overlap(
        camera.frame, (Rect){origin.x, origin.y, stage->columns * side, stage->rows * side});
    if (shown.width <= 0 || shown.height <= 0) {
        return;
    }
    Rect cells = {(shown.x - origin.x) / side, (shown.y - origin.y) / side, 0, 0};
    cells.width = (shown.x + shown.width - 1 - origin.x) / side + 1 - cells.x;
    cells.height = (shown.y + shown.height - 1 - origin.y) / side + 1 - cells.y;
    if (side >= LEAST_ART_SIDE) {
        draw_sky(view, camera.frame, shown, list);
        draw_cells(view, camera, cells, list);
        return;
    }
    Draw draw = draw_at(origin.x + cells.x * side, origin.y + cells.y * side, Z_TERRAIN);
    draw.scale_x = draw.scale_y = (float)side;
    draw_list_add(list, (Sprite){view->minimap, cells, {0, 0}}, draw);
}
