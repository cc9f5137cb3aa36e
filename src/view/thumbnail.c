#include <kodama/view/thumbnail.h>

#include "look_colors.h"
#include "scenery/scenery_frame.h"

#include <kodama/view/colors.h>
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

static void draw_sky(StageLook look, Point corner, int z, DrawList *list)
{
    enum { SPECKS = 36 };
    LookColors colors = look_colors(look);
    Rect whole = {corner.x, corner.y, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT};
    draw_list_fill(list, whole, colors.sky_top, z);
    draw_list_fill(list, whole, color_faded(colors.sky_bottom, 1.F / 3), z);
    for (int i = 0; i < SPECKS; i++) {
        Rect speck = {corner.x + hash_place(i, 0, 0, THUMBNAIL_WIDTH),
                      corner.y + hash_place(i, 1, 0, THUMBNAIL_HEIGHT), 1, 1};
        draw_list_fill(list, speck, colors.speck, z);
    }
}

void thumbnail_draw(const Thumbnail *thumbnail, Point corner, int z, DrawList *list)
{
    const Color colors[SHADE_COUNT] = {[SHADE_ROCK] = {31, 39, 61, 255},
                                       COLOR_MOSS,
                                       {165, 100, 58, 255},
                                       COLOR_RED,
                                       COLOR_SKY,
                                       COLOR_GOLD,
                                       COLOR_PAPER};
    draw_sky(thumbnail->look, corner, z, list);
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
