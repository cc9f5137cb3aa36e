#include <kodama/view/thumbnail.h>

#include "look_colors.h"
#include "scenery/ground.h"
#include "scenery/layers.h"

#include <kodama/view/colors.h>
#include <kodama/view/image_file.h>
#include <kodama/view/shown_tiles.h>

#include <stdlib.h>

enum {
    SHADE_SKY,
    SHADE_ROCK,
    SHADE_TURF,
    SHADE_WOOD,
    SHADE_DANGER,
    SHADE_WATER,
    SHADE_THING,
    SHADE_HERO,
    SHADE_COUNT
};

static uint8_t shade_of_cell(const Stage *stage, Cell cell)
{
    Tile tile = stage_tile(stage, cell);
    if (tile_look(tile) == LOOK_NONE) {
        return SHADE_SKY;
    }
    if (tile_look(tile) == LOOK_ROCK) {
        bool is_top = cell.y > 0 && stage_tile(stage, (Cell){cell.x, cell.y - 1}) == TILE_AIR;
        return is_top ? SHADE_TURF : SHADE_ROCK;
    }
    if (tile_has(tile, TRAITS_THORNS)) {
        return SHADE_DANGER;
    }
    return tile_has(tile, TRAIT_LIQUID | TRAIT_SLIPPERY) ? SHADE_WATER : SHADE_WOOD;
}

static uint8_t shade_of_kind(Kind kind)
{
    if (kind == KIND_PLAYER) {
        return SHADE_HERO;
    }
    return kind_info(kind)->roles & ROLE_ENEMY ? SHADE_DANGER : SHADE_THING;
}

/* The colour this far, in hundredths, from the ramp's darkest to its lightest. */
static Color ramp_color(const ThemeFile *theme, const char *name, int percent)
{
    const ColorRamp *ramp = theme_ramp(theme, name);
    Rgb rgb = ramp ? ramp->colors[(ramp->count - 1) * percent / 100] : 0;
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, ramp ? UINT8_MAX : 0};
}

static void take_theme_colors(Thumbnail *thumbnail, const ThemeFile *theme)
{
    enum { SKY_TOP = 40, SKY_BOTTOM = 65, ROCK = 20, TURF = 80 };
    if (thumbnail->look.hour == HOUR_USUAL) {
        thumbnail->sky_top = ramp_color(theme, "land", SKY_TOP);
        thumbnail->sky_bottom = ramp_color(theme, "land", SKY_BOTTOM);
    }
    thumbnail->rock = ramp_color(theme, "rock", ROCK);
    thumbnail->turf = ramp_color(theme, theme_ramp(theme, "snow") ? "snow" : "plants", TURF);
}

typedef struct {
    int r, g, b, count;
} ColorSum;

/* A floor's colour is that of its tile's top, and the rock's that of its middle. */
static void add_tile_color(ColorSum *sum, const Image *image, Rect tile, bool is_floor)
{
    enum { SAMPLES = 8 };
    int y = tile.y + tile.height / (is_floor ? SAMPLES : 2);
    for (int i = 0; i < SAMPLES && tile.width > 0; i++) {
        Color color = image_pixel(image, tile.x + i * tile.width / SAMPLES, y);
        if (color.a > 0) {
            *sum = (ColorSum){sum->r + color.r, sum->g + color.g, sum->b + color.b, sum->count + 1};
        }
    }
}

static Color mean_or(ColorSum sum, Color otherwise)
{
    return sum.count == 0 ? otherwise
                          : (Color){(uint8_t)(sum.r / sum.count), (uint8_t)(sum.g / sum.count),
                                    (uint8_t)(sum.b / sum.count), UINT8_MAX};
}

/* A list makes many thumbnails, so only a small tileset is read. */
static void take_tileset_colors(Thumbnail *thumbnail, const StageLayer *layer, Cell corner,
                                int scale)
{
    enum { MAX_PIXELS = 1024 * 1024 };
    Problems unseen = {0};
    ImageFileSize size;
    Image image = {0};
    bool is_read = image_file_measure(layer->image, &size, &unseen) && size.pixels <= MAX_PIXELS &&
                   image_file_decode(layer->image, &image, &unseen);
    ColorSum sums[SHADE_COUNT] = {0};
    for (int i = 0; is_read && i < THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT; i++) {
        Point at = {i % THUMBNAIL_WIDTH, i / THUMBNAIL_WIDTH};
        uint8_t shade = thumbnail->shades[at.y][at.x];
        uint32_t code =
            layer_cell_at(layer, (Cell){corner.x + at.x / scale, corner.y + at.y / scale});
        if (code != LAYER_EMPTY) {
            add_tile_color(&sums[shade], &image, layer_tile_source(layer, &image, code),
                           shade == SHADE_TURF);
        }
    }
    thumbnail->rock = mean_or(sums[SHADE_ROCK], thumbnail->rock);
    thumbnail->turf = mean_or(sums[SHADE_TURF], thumbnail->turf);
    image_free(&image);
    problems_free(&unseen);
}

static void take_own_colors(Thumbnail *thumbnail, const StageFile *file, Cell corner, int scale)
{
    if (!theme_is_shipped(&file->theme_file)) {
        take_theme_colors(thumbnail, &file->theme_file);
    }
    for (int i = 0; i < file->layer_count; i++) {
        if (ground_has_layer(file, &file->layers[i])) {
            take_tileset_colors(thumbnail, &file->layers[i], corner, scale);
            return;
        }
    }
}

Thumbnail thumbnail_make(const StageFile *file)
{
    const Stage *stage = &file->stage;
    int scale = stage->columns <= THUMBNAIL_WIDTH / 2 ? 2 : 1;
    Cell size = {THUMBNAIL_WIDTH / scale, THUMBNAIL_HEIGHT / scale};
    Cell start = stage->placements[HERO_SLOT].cell;
    Cell corner = {int_clamp(start.x - size.x / 4, 0, stage->columns - size.x),
                   int_min(int_max(start.y - size.y * 2 / 3, 0), stage->rows - size.y)};
    Thumbnail thumbnail = {.look = stage_look(file)};
    Stage shown = stage_as_shown(stage);
    shown_cover_secrets(&shown, NO_SECRET);
    for (int y = 0; y < THUMBNAIL_HEIGHT; y++) {
        for (int x = 0; x < THUMBNAIL_WIDTH; x++) {
            thumbnail.shades[y][x] =
                shade_of_cell(&shown, (Cell){corner.x + x / scale, corner.y + y / scale});
        }
    }
    free(shown.tiles);
    take_own_colors(&thumbnail, file, corner, scale);
    for (int32_t slot = stage->placement_count - 1; slot >= 0; slot--) {
        const Placement *placement = &stage->placements[slot];
        int left = (placement->cell.x - corner.x) * scale;
        int top = (placement->cell.y - corner.y) * scale;
        bool shows = left >= 0 && left < THUMBNAIL_WIDTH && top >= 0 && top < THUMBNAIL_HEIGHT &&
                     !(kind_info(placement->kind)->roles & ROLE_UNSEEN);
        for (int i = 0; shows && i < scale * scale; i++) {
            thumbnail.shades[top + i / scale][left + i % scale] = shade_of_kind(placement->kind);
        }
    }
    return thumbnail;
}

static Color own_or(Color own, Color usual)
{
    return own.a > 0 ? own : usual;
}

static void draw_sky(const Thumbnail *thumbnail, Point corner, int z, DrawList *list)
{
    enum { SPECKS = 36 };
    LookColors colors = look_colors(thumbnail->look);
    Rect whole = {corner.x, corner.y, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT};
    draw_list_fill(list, whole, own_or(thumbnail->sky_top, colors.sky_top), z);
    draw_list_fill(list, whole,
                   color_faded(own_or(thumbnail->sky_bottom, colors.sky_bottom), 1.F / 3), z);
    for (int i = 0; i < SPECKS; i++) {
        Rect speck = {corner.x + hash_place(i, 0, 0, THUMBNAIL_WIDTH),
                      corner.y + hash_place(i, 1, 0, THUMBNAIL_HEIGHT), 1, 1};
        draw_list_fill(list, speck, colors.speck, z);
    }
}

void thumbnail_draw(const Thumbnail *thumbnail, Point corner, int z, DrawList *list)
{
    const Color colors[SHADE_COUNT] = {[SHADE_ROCK] =
                                           own_or(thumbnail->rock, (Color){31, 39, 61, 255}),
                                       own_or(thumbnail->turf, COLOR_MOSS),
                                       {165, 100, 58, 255},
                                       COLOR_RED,
                                       COLOR_SKY,
                                       COLOR_GOLD,
                                       COLOR_PAPER};
    draw_sky(thumbnail, corner, z, list);
    for (int y = 0; y < THUMBNAIL_HEIGHT; y++) {
        const uint8_t *shades = thumbnail->shades[y];
        for (int x = 0, end = 0; x < THUMBNAIL_WIDTH; x = end) {
            while (end < THUMBNAIL_WIDTH && shades[end] == shades[x]) {
                end++;
            }
            if (shades[x] != SHADE_SKY) {
                draw_list_fill(list, (Rect){corner.x + x, corner.y + y, end - x, 1},
                               colors[shades[x]], z);
            }
        }
    }
}
