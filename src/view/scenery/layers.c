#include "layers.h"

#include "back_walls.h"
#include "ground.h"
#include "secret_rock.h"

#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>
#include <kodama/view/image_file.h>

#include <math.h>

enum {
    FLOOR_MARGIN = 3 * CELL_ART_PX, /* how much the view shows below a floor that is stood on */
    MIN_REPEAT = 64,                /* a smaller picture is copied out to this, to cost few draws */
    MAX_PIXELS = IMAGE_MAX_SIDE * IMAGE_MAX_SIDE, /* of all of a stage's layers */
    MAX_MEGABYTES = 128,
};

static const double MID_HAZE_BELOW = 1;
static const double FAR_HAZE_BELOW = 0.45;

/* What passes between the player and the action is in shadow. */
static const Color FOREGROUND_TINT = {96, 88, 128, 255};

int layer_z(const StageLayer *layer)
{
    return layer->z * Z_STEP + Z_LAYER;
}

static int tiles_along(int length, int tile, const StageLayer *layer)
{
    return int_max(0, (length - layer->margin + layer->spacing) / (tile + layer->spacing));
}

static int tile_count(const StageLayer *layer, const Image *image)
{
    return tiles_along(image->width, layer->tile_width, layer) *
           tiles_along(image->height, layer->tile_height, layer);
}

static void check_tiles(const StageLayer *layer, const Image *image, Problems *problems)
{
    int count = tile_count(layer, image);
    for (int i = 0; i < layer->columns * layer->rows; i++) {
        int tile = (int)(layer->cells[i] & LAYER_INDEX_MASK);
        if (layer->cells[i] != LAYER_EMPTY && tile >= count) {
            problems_warn(problems, (Place){.file = layer->image},
                          "a layer asks for tile %d at x %d, y %d, but the image holds %d tiles of "
                          "%dx%d, counted from 0; such cells stay empty",
                          tile, i % layer->columns, i / layer->columns, count, layer->tile_width,
                          layer->tile_height);
            return;
        }
    }
}

bool layers_fit_limit(const StageFile *file, Problems *problems)
{
    ImageFileSize total = {0};
    for (int i = 0; i < file->layer_count; i++) {
        const StageLayer *layer = &file->layers[i];
        Problems told_on_loading = {0};
        ImageFileSize size = {0};
        if (layer->image) {
            image_file_measure(layer->image, &size, &told_on_loading);
        }
        problems_free(&told_on_loading);
        total = (ImageFileSize){total.pixels + size.pixels, total.bytes + size.bytes};
        if (total.pixels > MAX_PIXELS || total.bytes > MAX_MEGABYTES * 1024LL * 1024) {
            /* Release 0.1.0 had no such limit, and its stages must keep opening. It had no packs.
             */
            if (!stage_is_in_pack(file->path)) {
                return true;
            }
            problems_error(problems, (Place){file->path, layer->line, 1},
                           "with this layer the stage's images have more than %d pixels or %d MB",
                           MAX_PIXELS, MAX_MEGABYTES);
            return false;
        }
    }
    return true;
}

void layer_check_image(const StageFile *file, const StageLayer *layer, Problems *problems)
{
    Problems causes = {0};
    Image image = {0};
    if (!image_file_decode(layer->image, &image, &causes)) {
        problems_error(problems, (Place){file->path, layer->line, 1},
                       "the image \"%s\" cannot be loaded: %s", path_name(layer->image),
                       causes.items[0].message);
    } else if (layer->type == LAYER_TILESET) {
        check_tiles(layer, &image, problems);
    }
    image_free(&image);
    problems_free(&causes);
}

static int repeated_length(int length, bool repeats)
{
    return repeats ? (MIN_REPEAT + length - 1) / length * length : length;
}

/* Swaps a small repeating picture for a block of its copies. */
static ImageId enlarge_pattern(Images *images, ImageId id, const StageLayer *layer)
{
    Image small = *images_get(images, id);
    int width = repeated_length(small.width, layer->repeat_x);
    int height = repeated_length(small.height, layer->repeat_y);
    if (width == small.width && height == small.height) {
        return id;
    }
    ImageId block = images_add_blank(images, width, height);
    Color *pixels = images_edit(images, block)->pixels;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            pixels[y * width + x] = image_pixel(&small, x % small.width, y % small.height);
        }
    }
    images_remove(images, id);
    return block;
}

static ImageId load_picture(Images *images, const StageLayer *layer, Problems *problems)
{
    ImageId id = images_load(images, layer->image, problems);
    if (id == NO_IMAGE) {
        return NO_IMAGE;
    }
    if (layer->type == LAYER_PICTURE) {
        return enlarge_pattern(images, id, layer);
    }
    check_tiles(layer, images_get(images, id), problems);
    return id;
}

void layers_find_decorations(Layers *layers)
{
    const StageFile *file = layers->file;
    for (int i = 0; i < int_min(file->decoration_count, MAX_DECORATIONS); i++) {
        const char *name = file->decorations[i];
        bool is_wall = back_wall_named(name) >= 0; /* which back_walls.c draws */
        layers->named[i] = is_wall ? NULL : decorations_find(layers->decorations, name);
    }
}

bool layers_load(Layers *layers, Images *images, const Decorations *decorations,
                 const StageFile *file, Problems *problems)
{
    layers->file = file;
    layers->images = images;
    layers->decorations = decorations;
    layers_find_decorations(layers);
    bool ok = true;
    for (int i = 0; i < file->layer_count; i++) {
        const StageLayer *layer = &file->layers[i];
        bool has_image = layer->type != LAYER_DECORATIONS;
        layers->pictures[i] = has_image ? load_picture(images, layer, problems) : NO_IMAGE;
        ok = ok && (!has_image || layers->pictures[i] != NO_IMAGE);
    }
    layers->loaded_count = file->layer_count;
    return ok;
}

void layers_free(Layers *layers)
{
    for (int i = 0; i < layers->loaded_count; i++) {
        images_remove(layers->images, layers->pictures[i]);
    }
    layers->loaded_count = 0;
}

/* The view's corner in the layer. With the camera at `home`, the layer lines up with the tiles. */
static Point layer_corner(const Layers *layers, const StageLayer *layer, const SceneryFrame *frame,
                          Point home)
{
    Point camera = frame->camera;
    if (layers->lined_up) {
        return camera;
    }
    return (Point){home.x + (int)floor((camera.x - home.x) * layer->parallax_x),
                   home.y + (int)floor((camera.y - home.y) * layer->parallax_y)};
}

/* Where the camera is while the hero stands on the grid's last row, at the stage's left end. So a
 * far layer shows where it was drawn, however tall the stage. */
static Point grid_home(const StageLayer *layer, const SceneryFrame *frame)
{
    const Stage *stage = frame->stage;
    int lowest = resting_camera_y(stage);
    int y = layer->rows * CELL_ART_PX + FLOOR_MARGIN - TARGET_HEIGHT;
    return (Point){int_min(0, (stage->columns * CELL_ART_PX - draw_list_width(frame->list)) / 2),
                   int_min(int_max(0, y), lowest)};
}

/* The picture stands in the stage's bottom left corner. */
static void draw_picture(const Layers *layers, const StageLayer *layer, ImageId id,
                         const Image *image, const SceneryFrame *frame)
{
    const Stage *stage = frame->stage;
    Point corner = layer_corner(layers, layer, frame, (Point){0, resting_camera_y(stage)});
    Point first = {-corner.x, stage->rows * CELL_ART_PX - image->height - corner.y};
    Point last = first;
    if (layer->repeat_x) {
        first.x = -floor_mod(-first.x, image->width);
        last.x = draw_list_width(frame->list) - 1;
    }
    if (layer->repeat_y) {
        first.y = -floor_mod(-first.y, image->height);
        last.y = draw_list_height(frame->list) - 1;
    }
    Sprite sprite = {.image = id, .source = {0, 0, image->width, image->height}};
    for (int y = first.y; y <= last.y; y += image->height) {
        for (int x = first.x; x <= last.x; x += image->width) {
            draw_list_add(frame->list, sprite, draw_at(x, y, layer_z(layer)));
        }
    }
}

Rect layer_tile_source(const StageLayer *layer, const Image *image, uint32_t code)
{
    int tile = (int)(code & LAYER_INDEX_MASK);
    int across = tiles_along(image->width, layer->tile_width, layer);
    if (across == 0 || tile >= tile_count(layer, image)) {
        return (Rect){0};
    }
    return (Rect){layer->margin + tile % across * (layer->tile_width + layer->spacing),
                  layer->margin + tile / across * (layer->tile_height + layer->spacing),
                  layer->tile_width, layer->tile_height};
}

static void draw_tile(const StageLayer *layer, ImageId id, const Image *image, uint32_t code,
                      Draw draw, DrawList *list)
{
    Rect source = layer_tile_source(layer, image, code);
    if (source.width == 0) {
        return;
    }
    bool flip_x = code & LAYER_FLIP_X;
    bool flip_y = code & LAYER_FLIP_Y;
    bool diagonal = code & LAYER_FLIP_DIAGONAL;
    draw.at.x += flip_x ? CELL_ART_PX : 0;
    draw.at.y += flip_y ? CELL_ART_PX : 0;
    draw.scale_x = (float)CELL_ART_PX / (float)source.width;
    draw.scale_y = (float)CELL_ART_PX / (float)source.height;
    /* To swap x and y is to flip upside down, then turn a quarter clockwise. */
    draw.flip_x = diagonal ? flip_y : flip_x;
    draw.flip_y = diagonal ? !flip_x : flip_y;
    draw.rotation = diagonal ? 90 : 0;
    draw_list_add(list, (Sprite){.image = id, .source = source}, draw);
}

static void draw_decoration(const StageLayer *layer, const Decoration *decoration, Cell cell,
                            Draw draw, const SceneryFrame *frame)
{
    Haze haze = layer->parallax_x < FAR_HAZE_BELOW   ? HAZE_FAR
                : layer->parallax_x < MID_HAZE_BELOW ? HAZE_MID
                                                     : HAZE_NEAR;
    if (layer->z > 0 && layer->parallax_x > 1) {
        draw.tint = FOREGROUND_TINT;
    }
    decoration_draw(decoration, haze, cell, frame, draw);
}

static void draw_grid(const Layers *layers, int index, const SceneryFrame *frame)
{
    const StageLayer *layer = &layers->file->layers[index];
    ImageId id = layers->pictures[index];
    Point corner = layer_corner(layers, layer, frame, grid_home(layer, frame));
    bool is_tileset = layer->type == LAYER_TILESET;
    bool is_ground = ground_has_layer(layers->file, layer);
    CellRange cells =
        cells_in_view(frame, corner, is_tileset ? (Extent){0} : layers->decorations->reach);
    for (int y = cells.first.y; y <= cells.last.y; y++) {
        for (int x = cells.first.x; x <= cells.last.x; x++) {
            /* The ground goes on past the stage's border, as rock does. */
            Cell cell = is_ground ? continued_cell(frame->stage, (Cell){x, y}) : (Cell){x, y};
            uint32_t code = layer_cell_at(layer, cell);
            if (code == LAYER_EMPTY) {
                continue;
            }
            Draw draw =
                draw_at(x * CELL_ART_PX - corner.x, y * CELL_ART_PX - corner.y, layer_z(layer));
            if (is_ground) {
                draw.z = ground_tile_z(stage_tile(frame->stage, cell), draw.z);
                secret_rock_fade(layers->secrets, cell, &draw);
            }
            if (is_tileset) {
                draw_tile(layer, id, images_get(layers->images, id), code, draw, frame->list);
            } else if (code < MAX_DECORATIONS && layers->named[code]) {
                draw_decoration(layer, layers->named[code], (Cell){x, y}, draw, frame);
            }
        }
    }
}

void layers_draw_one(const Layers *layers, int index, const SceneryFrame *frame)
{
    const StageLayer *layer = &layers->file->layers[index];
    if (layer->type == LAYER_PICTURE) {
        ImageId id = layers->pictures[index];
        draw_picture(layers, layer, id, images_get(layers->images, id), frame);
    } else if (layer->columns > 0 && layer->rows > 0) {
        draw_grid(layers, index, frame);
    }
}

int layers_in_order(const StageFile *file, int place)
{
    for (int i = 0; i < file->layer_count; i++) {
        int behind = 0;
        for (int j = 0; j < file->layer_count; j++) {
            int order = file->layers[j].z - file->layers[i].z;
            behind += order < 0 || (order == 0 && j < i);
        }
        if (behind == place) {
            return i;
        }
    }
    return place;
}

void layers_draw(const Layers *layers, const SceneryFrame *frame)
{
    for (int i = 0; i < layers->loaded_count; i++) {
        layers_draw_one(layers, layers_in_order(layers->file, i), frame);
    }
}

void layers_draw_flat(const Layers *layers, const SceneryFrame *frame)
{
    for (int i = 0; i < layers->loaded_count; i++) {
        int index = layers_in_order(layers->file, i);
        const StageLayer *layer = &layers->file->layers[index];
        if (layer->parallax_x == 1 && layer->parallax_y == 1) {
            layers_draw_one(layers, index, frame);
        }
    }
}
