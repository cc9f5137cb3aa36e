#include <kodama/view/stage_map.h>

#include "characters/character_sprites.h"
#include "characters/draw_position.h"
#include "characters/tracks.h"
#include "look_colors.h"
#include "map_badges.h"
#include "map_marks.h"

#include <kodama/view/kind_art.h>
#include <kodama/view/pack_art.h>
#include <kodama/view/painter.h>
#include <kodama/view/scenery.h>
#include <kodama/view/text.h>

#include <stdlib.h>

enum {
    MAX_SHRINK = 8, /* it divides a frame and a cell, and is enough for the largest stage */
    RULER_STEP = 5, /* cells */
    RULER_INSET = 2,
    NOTCH = 3,
    SKY_BAND = 8,
    Z_SKY = -Z_HUD,
};

_Static_assert(STAGE_MAX_SIDE *CELL_ART_PX / MAX_SHRINK <= STAGE_MAP_MAX_SIDE &&
                   STAGE_MAX_CELLS * (CELL_ART_PX / MAX_SHRINK) * (CELL_ART_PX / MAX_SHRINK) <=
                       STAGE_MAP_MAX_PIXELS,
               "every stage must fit");

/* A picture may be larger than its box. */
static const Fixed FRAME_MARGIN = 3 * CELL;

typedef struct {
    Art *art;
    Game *game;
    Scenery *scenery;
    CharacterSprites *sprites;
    DrawList list;
    MapPicture map;
    LookColors colors;
} MapBuilder;

static int choose_shrink(int columns, int rows)
{
    int shrink = 1;
    for (; shrink < MAX_SHRINK; shrink *= 2) {
        int side = CELL_ART_PX / shrink;
        if (int_max(columns, rows) * side <= STAGE_MAP_MAX_SIDE &&
            columns * rows * side * side <= STAGE_MAP_MAX_PIXELS) {
            break;
        }
    }
    return shrink;
}

static void draw_number(const MapBuilder *builder, int number, Point at, TextAlign align,
                        DrawList *list)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    TextStyle style = text_style(COLOR_PAPER, Z_HUD);
    style.edge = EDGE_OUTLINE;
    style.scale = builder->map.shrink;
    style.align = align;
    text_draw(builder->art, list, text, at, style);
}

/* The x and y that [characters] and the solver use, along the top and the left. */
static void draw_rulers(MapBuilder *builder, Point corner)
{
    int scale = builder->map.shrink;
    int step = RULER_STEP * scale;
    int top = -builder->map.headroom * CELL_ART_PX - corner.y;
    Cell first = {corner.x / CELL_ART_PX / step * step, corner.y / CELL_ART_PX / step * step};
    for (int i = 0; i * CELL_ART_PX <= TARGET_WIDTH + 2 * step * CELL_ART_PX; i += step) {
        Cell cell = {first.x + i, first.y + i};
        Point middle = {cell.x * CELL_ART_PX + CELL_ART_PX / 2 - corner.x,
                        cell.y * CELL_ART_PX + CELL_ART_PX / 2 - corner.y};
        draw_list_fill(&builder->list, (Rect){middle.x, top, scale, NOTCH * scale}, COLOR_PAPER,
                       Z_HUD);
        draw_number(builder, cell.x, (Point){middle.x, top + (NOTCH + RULER_INSET) * scale},
                    ALIGN_CENTRE, &builder->list);
        if (cell.y >= 0 && cell.y + builder->map.headroom > 0) {
            Point at = {RULER_INSET * scale - corner.x, middle.y - TEXT_CAP_HEIGHT / 2 * scale};
            draw_number(builder, cell.y, at, ALIGN_LEFT, &builder->list);
        }
    }
}

/* A map is for reading a stage, so its sky is plain, and it has no weather and no dark. */
static void draw_sky(MapBuilder *builder, Point corner)
{
    MapPicture map = builder->map;
    int top = corner.y + map.headroom * CELL_ART_PX;
    float height = (float)(map.picture->height * map.shrink);
    draw_list_fill(&builder->list, (Rect){0, 0, TARGET_WIDTH, TARGET_HEIGHT},
                   builder->colors.sky_top, Z_SKY);
    for (int y = 0; y < TARGET_HEIGHT; y += SKY_BAND) {
        draw_list_fill(&builder->list, (Rect){0, y, TARGET_WIDTH, SKY_BAND},
                       color_faded(builder->colors.sky_bottom, (float)(top + y) / height), Z_SKY);
    }
}

static void draw_frame(MapBuilder *builder, Point corner)
{
    const Game *game = builder->game;
    Canvas canvas = {.art = builder->art, .list = &builder->list, .alpha = 1, .camera = corner};
    Box area = {corner.x * ART_PX, corner.y * ART_PX, (corner.x + TARGET_WIDTH) * ART_PX,
                (corner.y + TARGET_HEIGHT) * ART_PX};
    draw_list_clear(&builder->list);
    draw_sky(builder, corner);
    scenery_draw_flat(builder->scenery, &game->world, corner, &builder->list);

    /* The clock picks each sprite's frame, and a sprite may lie across two pieces of the map. */
    character_sprites_reset(builder->sprites);
    builder->sprites->clock = 0;
    character_sprites_tick(builder->sprites, builder->art, game,
                           box_grown(area, FRAME_MARGIN, FRAME_MARGIN));
    tracks_draw(builder->sprites, game, &canvas);
    character_sprites_draw(builder->sprites, game, &canvas);

    Draw hero = canvas_draw_at(&canvas, draw_position_of(game, HERO_SLOT).pixel, Z_HERO);
    hero.flip_x = world_hero(&game->world)->facing < 0;
    animation_draw(art_animation(builder->art, "player.idle"), 0, &builder->list, hero);
    draw_rulers(builder, corner);
}

static Color average(const Pixel *frame, int left, int top, int side)
{
    int r = 0;
    int g = 0;
    int b = 0;
    for (int y = top; y < top + side; y++) {
        for (int x = left; x < left + side; x++) {
            Color pixel = pixel_to_color(frame[y * TARGET_WIDTH + x]);
            r += pixel.r;
            g += pixel.g;
            b += pixel.b;
        }
    }
    int count = side * side;
    return (Color){(uint8_t)(r / count), (uint8_t)(g / count), (uint8_t)(b / count), UINT8_MAX};
}

static void paste(Image *picture, const Pixel *frame, Point corner, int shrink)
{
    Point at = {corner.x / shrink, corner.y / shrink};
    int width = int_min(TARGET_WIDTH / shrink, picture->width - at.x);
    int height = int_min(TARGET_HEIGHT / shrink, picture->height - at.y);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            picture->pixels[(at.y + y) * picture->width + at.x + x] =
                average(frame, x * shrink, y * shrink, shrink);
        }
    }
}

static void paint_stage(MapBuilder *builder)
{
    MapPicture map = builder->map;
    Pixel *frame = memory_array((size_t)TARGET_WIDTH * TARGET_HEIGHT, sizeof *frame);
    for (int y = 0; y < map.picture->height * map.shrink; y += TARGET_HEIGHT) {
        for (int x = 0; x < map.picture->width * map.shrink; x += TARGET_WIDTH) {
            draw_frame(builder, (Point){x, y - map.headroom * CELL_ART_PX});
            draw_list_sort(&builder->list);
            painter_paint(frame, art_images(builder->art), &builder->list);
            paste(map.picture, frame, (Point){x, y}, map.shrink);
        }
    }
    free(frame);
}

bool stage_map_paint(Image *picture, Art *art, const StageFile *file, MapMarks marks,
                     Problems *problems)
{
    *picture = (Image){0};
    art = art_open_for_stage(art, file->path, problems);
    if (!art) {
        return false;
    }
    const Stage *stage = &file->stage;
    /* As in play, a stage that is lower than the view has sky above it. */
    int rows = int_max(stage->rows, TARGET_HEIGHT / CELL_ART_PX);
    MapBuilder builder = {
        .art = art,
        .game = game_create(stage, marks.start),
        .scenery = scenery_create(art_images(art), art_folder(art), file, problems),
        .sprites = memory_alloc(sizeof *builder.sprites),
        .map = {picture, choose_shrink(stage->columns, rows), rows - stage->rows},
        .colors = look_colors(stage_look(file)),
    };
    int side = CELL_ART_PX / builder.map.shrink;
    *picture = (Image){.width = stage->columns * side, .height = rows * side};
    picture->pixels = memory_array((size_t)picture->width * (size_t)picture->height, sizeof(Color));
    ArtHold kinds = {0};
    bool painted = builder.scenery && art_hold_stage(art, &kinds, stage, problems);
    if (painted) {
        builder.sprites->theme = scenery_style(builder.scenery);
        game_show_awaited(builder.game);
        paint_stage(&builder);
    }
    if (painted && marks.reached) {
        map_marks_paint_reached(builder.map, stage, marks.reached);
    }
    if (painted && marks.route) {
        map_marks_paint_route(builder.map, builder.game, marks.start, marks.route);
    }
    if (painted && marks.finding_count > 0) {
        map_badges_paint(builder.map, art, marks.findings, marks.finding_count);
    }
    if (!painted) {
        free(picture->pixels);
        *picture = (Image){0};
    }
    draw_list_free(&builder.list);
    free(builder.sprites);
    scenery_destroy(builder.scenery);
    game_destroy(builder.game);
    art_release(art, &kinds);
    art_destroy(art);
    return painted;
}
