#include "map_badges.h"

#include <kodama/view/painter.h>
#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#include <stdlib.h>
#include <string.h>

/* A wide map is looked at from farther off, so its badges are larger. Its legend comes again, so
 * that one is near whatever part is on the screen. */
enum { WIDE_MAP = 2400, LEGEND_PERIOD = 1200, LEGEND_ROW = 21, GAP = 5 };

/* No badge has this colour. */
static const Color CLEAR = {255, 0, 255, 255};

static const struct {
    StageMark sample;
    const char *words;
} LEGEND[] = {
    {{.type = MARK_OBSTACLE}, "mark:obstacle"},
    {{.type = MARK_DEAD_END}, "mark:dead_end"},
    {{.type = MARK_TRAP}, "mark:trap"},
    {{MARK_HARD_SPOT, .window = VERY_TIGHT_WINDOW / 2}, ""},
    {{MARK_HARD_SPOT, .window = (VERY_TIGHT_WINDOW + TIGHT_WINDOW) / 2}, ""},
    {{MARK_HARD_SPOT, .window = TIGHT_WINDOW + VERY_TIGHT_WINDOW}, "mark:hard_spot"},
    {{.type = MARK_BLIND_SPOT}, "mark:blind_spot"},
    {{.type = MARK_LEG}, "mark:leg"},
};

/* Of the types that are shown. Returns the height that it takes. */
static int draw_legend(const Art *art, DrawList *list, const bool *shown, Point corner, int width)
{
    TextStyle style = text_style(COLOR_PAPER, Z_HUD);
    Point at = {GAP, 0};
    for (int i = 0; i < COUNT_OF(LEGEND); i++) {
        if (!shown[LEGEND[i].sample.type]) {
            continue;
        }
        const char *words = phrase(art, LEGEND[i].words);
        Point size = stage_mark_size(art, &LEGEND[i].sample);
        int length = size.x + (*words ? 3 * GAP + text_measure(art, words, style).width : 1);
        at = at.x > GAP && at.x + length > width ? (Point){GAP, at.y + LEGEND_ROW} : at;
        Point left = {corner.x + at.x, corner.y + at.y + LEGEND_ROW / 2};
        stage_mark_draw(art, list, &LEGEND[i].sample,
                        (Rect){left.x, left.y - size.y / 2, size.x, size.y}, Z_HUD);
        text_draw(art, list, words, (Point){left.x + size.x + GAP, left.y - TEXT_CAP_HEIGHT / 2},
                  style);
        at.x += length;
    }
    return at.y + LEGEND_ROW;
}

static void grow(Image *picture, int rows)
{
    size_t count = (size_t)picture->width * (size_t)picture->height;
    Color *pixels = memory_array(count + (size_t)picture->width * (size_t)rows, sizeof *pixels);
    memcpy(pixels, picture->pixels, count * sizeof *pixels);
    free(picture->pixels);
    picture->pixels = pixels;
    picture->height += rows;
}

static void paste_over(Image *picture, const Pixel *frame, Point corner)
{
    for (int y = 0; y < int_min(TARGET_HEIGHT, picture->height - corner.y); y++) {
        for (int x = 0; x < int_min(TARGET_WIDTH, picture->width - corner.x); x++) {
            Color color = pixel_to_color(frame[y * TARGET_WIDTH + x]);
            if (memcmp(&color, &CLEAR, sizeof color) != 0) {
                picture->pixels[(corner.y + y) * picture->width + corner.x + x] = color;
            }
        }
    }
}

static void paint_over(Image *picture, Art *art, const DrawList *overlay, int zoom)
{
    Pixel *frame = memory_array((size_t)TARGET_WIDTH * TARGET_HEIGHT, sizeof *frame);
    DrawList list = {0};
    for (int y = 0; y < picture->height; y += TARGET_HEIGHT) {
        for (int x = 0; x < picture->width; x += TARGET_WIDTH) {
            draw_list_clear(&list);
            draw_list_fill(&list, (Rect){0, 0, TARGET_WIDTH, TARGET_HEIGHT}, CLEAR, 0);
            draw_list_merge(&list, overlay, (Point){-x, -y}, (float)zoom);
            draw_list_sort(&list);
            painter_paint(frame, art_images(art), &list);
            paste_over(picture, frame, (Point){x, y});
        }
    }
    draw_list_free(&list);
    free(frame);
}

void map_badges_paint(MapPicture map, Art *art, const StageMark *marks, int count)
{
    Image *picture = map.picture;
    int zoom = picture->width > WIDE_MAP ? 2 : 1;
    int side = CELL_ART_PX / map.shrink;
    Rect room = {0, 0, (picture->width + zoom - 1) / zoom, picture->height / zoom};
    DrawList overlay = {.size = {room.width, room.height + COUNT_OF(LEGEND) * LEGEND_ROW}};
    Rect *badges = memory_array((size_t)count, sizeof *badges);
    bool shown[MARK_TYPE_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        Point tip = {(marks[i].cell.x * side + side / 2) / zoom,
                     ((marks[i].cell.y + map.headroom) * side + side / 2) / zoom};
        badges[i] = stage_mark_place(art, &marks[i], tip, room, badges, i);
        stage_mark_draw_stem(&overlay, badges[i], tip, Z_HUD);
        stage_mark_draw(art, &overlay, &marks[i], badges[i], Z_HUD);
        shown[marks[i].type] = true;
    }
    int height = 0;
    for (int i = 0; i < int_max(1, (room.width + LEGEND_PERIOD / 2) / LEGEND_PERIOD); i++) {
        height = draw_legend(art, &overlay, shown, (Point){i * LEGEND_PERIOD, room.height},
                             int_min(room.width, LEGEND_PERIOD));
    }
    draw_list_fill(&overlay, (Rect){0, room.height, room.width, height}, COLOR_INK, Z_HUD - 1);
    grow(picture, (room.height + height) * zoom - picture->height);
    paint_over(picture, art, &overlay, zoom);
    draw_list_free(&overlay);
    free(badges);
}
