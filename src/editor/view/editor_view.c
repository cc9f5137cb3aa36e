#include "parts.h"

#include <kodama/sim/hash.h>
#include <kodama/view/colors.h>
#include <kodama/view/painter.h>
#include <kodama/view/shown_tiles.h>

#include <stdlib.h>
#include <string.h>

enum { LEAST_ART_SIDE = CELL_ART_PX / 2, SKY_WIDTH = 2 * TARGET_WIDTH };

/* Over the backdrop, so that what can be edited stands out from it. */
static const Color HAZE = {40, 36, 71, 120};

/* The theme's backdrop, painted once. */
static bool paint_sky(Easel *easel)
{
    Images *images = art_images(easel->art);
    DrawList *list = &easel->scratch;
    easel->sky = images_add_blank(images, SKY_WIDTH, TARGET_HEIGHT);
    Pixel *painted = malloc(sizeof *painted * SKY_WIDTH * TARGET_HEIGHT);
    World *world = calloc(1, sizeof *world);
    bool has_memory = easel->sky != NO_IMAGE && painted && world;
    if (has_memory) {
        Stage stage = {.columns = STAGE_MAX_SIDE, .rows = TARGET_HEIGHT / CELL_ART_PX};
        Backdrop far = {.border = easel->backdrop.border};
        for (int i = 0; i < easel->backdrop.count; i++) {
            if (easel->backdrop.sheets[i].depth == SHEET_FAR) {
                far.sheets[far.count++] = easel->backdrop.sheets[i];
            }
        }
        list->size = (Point){SKY_WIDTH, TARGET_HEIGHT};
        backdrop_draw(&far, &(Scene){&stage, world, {0, 0}, 0, list});
        draw_list_fill(list, (Rect){0, 0, SKY_WIDTH, TARGET_HEIGHT}, HAZE, 0);
        painter_paint(painted, images, list);
        Color *pixels = images_edit(images, easel->sky)->pixels;
        for (int i = 0; i < SKY_WIDTH * TARGET_HEIGHT; i++) {
            pixels[i] = pixel_to_color(painted[i]);
        }
    }
    free(painted);
    free(world);
    return has_memory;
}

Easel *easel_create(Art *art, const char *theme, Problems *problems)
{
    Easel *easel = calloc(1, sizeof *easel);
    int errors = problems->error_count;
    if (easel) {
        easel->art = art;
        easel->sky = easel->plan = easel->rock_swatches = NO_IMAGE;
        easel->troupe = troupe_create();
    }
    if (!easel || !easel->troupe ||
        !theme_load(&easel->theme, art_images(art), art_folder(art), theme, problems) ||
        !backdrop_load(&easel->backdrop, &easel->theme, problems) ||
        !decorations_load(&easel->decorations, &easel->theme, problems) ||
        !terrain_load(&easel->terrain, &easel->theme, problems) ||
        !tiles_load(&easel->tiles, &easel->theme, problems) || !paint_sky(easel) ||
        !swatches_prepare(easel)) {
        if (problems->error_count == errors) {
            problems_out_of_memory(problems, theme);
        }
        easel_destroy(easel);
        return NULL;
    }
    for (int i = 0; i < easel->decorations.count; i++) {
        easel->decoration_names[i] = easel->decorations.items[i].name;
    }
    return easel;
}

void easel_destroy(Easel *easel)
{
    if (!easel) {
        return;
    }
    const ImageId own[] = {easel->sky, easel->plan, easel->rock_swatches};
    for (int i = 0; i < COUNT_OF(own); i++) {
        if (own[i] != NO_IMAGE) {
            images_remove(art_images(easel->art), own[i]);
        }
    }
    mural_free(easel);
    layers_free(&easel->layers);
    terrain_free(&easel->terrain);
    theme_free(&easel->theme);
    game_destroy(easel->game);
    draw_list_free(&easel->scratch);
    free(easel->shown.tiles);
    free(easel->troupe);
    free(easel);
}

const char *const *easel_decorations(const Easel *easel, int *count)
{
    *count = easel->decorations.count;
    return easel->decoration_names;
}

/* Their images are read again only when they are others. One that cannot be read is left out. */
static void show_layers(Easel *easel, const StageFile *file)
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
    if (images != easel->layer_images) {
        Problems ignored = {0};
        layers_free(&easel->layers);
        layers_load(&easel->layers, art_images(easel->art), &easel->decorations, file, &ignored);
        problems_free(&ignored);
        easel->layer_images = images;
    }
    easel->layers.file = file;
    easel->layers.lined_up = true;
    for (int i = 0; i < easel->decorations.count; i++) {
        easel->layers.named[i] = &easel->decorations.items[i];
    }
}

bool easel_show(Easel *easel, const StageFile *file)
{
    easel->file = file;
    easel->version++;
    if (file && easel->game) {
        easel->game->stage = &file->stage;
        game_restart(easel->game, (Start){0});
    } else if (file) {
        easel->game = game_create(&file->stage, (Start){0});
    }
    if (!file || !easel->game || !plan_paint(easel)) {
        easel->file = NULL;
        return false;
    }
    free(easel->shown.tiles);
    easel->shown = stage_as_shown(&file->stage);
    show_layers(easel, file);
    memset(&easel->dressing, 0, sizeof easel->dressing);
    dressing_init(&easel->dressing, &easel->decorations, file);
    return true;
}

/* It fills the frame's height at a whole scale, and does not move. */
static void draw_sky(const Easel *easel, Rect frame, Rect shown, DrawList *list)
{
    int scale = int_max((frame.height + TARGET_HEIGHT - 1) / TARGET_HEIGHT,
                        (frame.width + SKY_WIDTH - 1) / SKY_WIDTH);
    Point corner = {frame.x, frame.y + frame.height - TARGET_HEIGHT * scale};
    Point first = {(shown.x - corner.x) / scale, (shown.y - corner.y) / scale};
    Rect source = {first.x, first.y, int_min(shown.width / scale + 2, SKY_WIDTH - first.x),
                   int_min(shown.height / scale + 2, TARGET_HEIGHT - first.y)};
    Draw draw = draw_at(corner.x + first.x * scale, corner.y + first.y * scale, Z_BACKDROP);
    draw.scale_x = draw.scale_y = (float)scale;
    draw_list_add(list, (Sprite){easel->sky, source, {0, 0}}, draw);
}

static void draw_cells(Easel *easel, EaselView view, Rect cells, DrawList *list)
{
    const StageFile *file = easel->file;
    DrawList *art = &easel->scratch;
    draw_list_clear(art);
    art->size = (Point){cells.width * CELL_ART_PX, cells.height * CELL_ART_PX};
    Point corner = {cells.x * CELL_ART_PX, cells.y * CELL_ART_PX};
    Scene scene = {&easel->shown, &easel->game->world, corner, 0, art};
    for (int i = 0; i < file->layer_count; i++) {
        bool is_missing =
            file->layers[i].type != LAYER_DECORATIONS && easel->layers.pictures[i] == NO_IMAGE;
        if (!is_missing && !(view.hidden_layers >> i & 1)) {
            layers_draw_one(&easel->layers, i, &scene);
        }
    }
    dressing_draw(&easel->dressing, &scene);
    mural_draw(easel, &scene);
    tiles_draw(&easel->tiles, &scene);
    troupe_draw(easel->troupe, easel->art, easel->game, corner, art);
    draw_list_merge(
        list, art,
        (Point){view.origin.x + cells.x * view.cell_side, view.origin.y + cells.y * view.cell_side},
        (float)view.cell_side / CELL_ART_PX);
}

void easel_draw(Easel *easel, EaselView view, DrawList *list)
{
    if (!easel->file) {
        return;
    }
    const Stage *stage = &easel->file->stage;
    int side = view.cell_side;
    Point origin = view.origin;
    Rect shown = rect_overlap(
        view.frame, (Rect){origin.x, origin.y, stage->columns * side, stage->rows * side});
    if (shown.width <= 0 || shown.height <= 0) {
        return;
    }
    Rect cells = {(shown.x - origin.x) / side, (shown.y - origin.y) / side, 0, 0};
    cells.width = (shown.x + shown.width - 1 - origin.x) / side + 1 - cells.x;
    cells.height = (shown.y + shown.height - 1 - origin.y) / side + 1 - cells.y;
    if (side >= LEAST_ART_SIDE) {
        draw_sky(easel, view.frame, shown, list);
        draw_cells(easel, view, cells, list);
        return;
    }
    Draw draw = draw_at(origin.x + cells.x * side, origin.y + cells.y * side, Z_TERRAIN);
    draw.scale_x = draw.scale_y = (float)side;
    draw_list_add(list, (Sprite){easel->plan, cells, {0, 0}}, draw);
}
