#include "bubble.h"

#include <kodama/view/panel.h>
#include <kodama/view/text.h>

enum {
    PAD = 6,
    MARGIN = 4, /* from the target's edge */
    TAIL_HEIGHT = 5,
    HERO_HALF_WIDTH = 14,
    HERO_HEIGHT = 50,
    /* A bubble with this much text across always fits on one side of the hero. */
    NARROW_TEXT_WIDTH = TARGET_WIDTH / 2 - HERO_HALF_WIDTH - MARGIN - 2 * PAD,
    NARROW_LINES = 15,
};

Obstacles obstacles_with_hero(Point feet)
{
    return (Obstacles){
        {{feet.x - HERO_HALF_WIDTH, feet.y - HERO_HEIGHT, 2 * HERO_HALF_WIDTH, HERO_HEIGHT + 1}},
        1};
}

void obstacles_add(Obstacles *obstacles, Rect rect)
{
    if (rect.width > 0 && rect.height > 0 && obstacles->count < MOST_OBSTACLES) {
        obstacles->rects[obstacles->count++] = rect;
    }
}

static bool is_clear(Rect rect, const Obstacles *obstacles)
{
    for (int i = 0; i < obstacles->count; i++) {
        if (rects_meet(rect, obstacles->rects[i])) {
            return false;
        }
    }
    return true;
}

/* Along one axis: where it is wanted, and then before and after each obstacle. */
static int candidate(int index, int wanted, int size, int limit, int start, int length)
{
    int at = index == 0 ? wanted : index % 2 ? start - size : start + length;
    return int_clamp(at, MARGIN, limit - MARGIN - size);
}

/* Moves it to the nearest clear place. Returns false if there is none. */
static bool find_room(Rect *rect, const Obstacles *obstacles, int target_width)
{
    Rect wanted = *rect;
    int least = INT32_MAX;
    int choices = 1 + 2 * obstacles->count;
    for (int i = 0; i < choices * choices; i++) {
        Point choice = {i % choices, i / choices};
        Rect beside = obstacles->rects[(choice.x - 1) / 2];
        Rect over = obstacles->rects[(choice.y - 1) / 2];
        Rect tried = {
            candidate(choice.x, wanted.x, wanted.width, target_width, beside.x, beside.width),
            candidate(choice.y, wanted.y, wanted.height, TARGET_HEIGHT, over.y, over.height),
            wanted.width, wanted.height};
        int distance = int_abs(tried.x - wanted.x) + int_abs(tried.y - wanted.y);
        if (distance < least && is_clear(tried, obstacles)) {
            least = distance;
            *rect = tried;
        }
    }
    return least < INT32_MAX;
}

/* `place` has room for the tail, which points down, or up from under what it points at. */
static void draw_paper(const Canvas *canvas, Rect place, Point feet, bool is_under, Color tint,
                       int z)
{
    Rect paper = {place.x, place.y + is_under * TAIL_HEIGHT, place.width,
                  place.height - TAIL_HEIGHT};
    panel_draw(canvas->art, canvas->list, PANEL_BUBBLE, paper, tint, z);
    const Sprite *tail = art_sprite(canvas->art, PANEL_BUBBLE ".tail");
    if (tail) {
        Sprite sprite = {tail->image, tail->source, {0, 0}};
        int width = tail->source.width;
        int left =
            int_clamp(feet.x - width / 2, paper.x + PAD, paper.x + paper.width - PAD - width);
        /* The tail's first row covers the bubble's outline. */
        Draw draw = draw_at(left, is_under ? paper.y + 1 : paper.y + paper.height - 1, z);
        draw.flip_y = is_under;
        draw.tint = tint;
        draw_list_add(canvas->list, sprite, draw);
    }
}

void bubble_draw(const char *text, Point feet, int lift, int open_ticks, Obstacles *obstacles,
                 const Canvas *canvas)
{
    static const Point SHAPES[] = {{BUBBLE_TEXT_WIDTH, BUBBLE_LINES},
                                   {NARROW_TEXT_WIDTH, NARROW_LINES}};
    float opacity = (float)open_ticks / BUBBLE_TICKS;
    TextStyle style = text_style(color_faded(COLOR_NIGHT, opacity), Z_HUD + 1);
    style.align = ALIGN_CENTRE;
    Point at = canvas_draw_at(canvas, feet, 0).at;
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        style.max_width = SHAPES[i].x;
        style.max_lines = SHAPES[i].y;
        TextSize size = text_measure(canvas->art, text, style);
        int pad = PAD + size.tall;
        Rect place = {.width = size.width + 2 * PAD, .height = size.height + 2 * pad + TAIL_HEIGHT};
        place.x = at.x - place.width / 2;
        place.y = at.y - lift + BUBBLE_TICKS - open_ticks + TAIL_HEIGHT - place.height;
        if (find_room(&place, obstacles, draw_list_width(canvas->list))) {
            bool is_under = place.y > at.y - CELL_ART_PX;
            draw_paper(canvas, place, at, is_under, color_faded(COLOR_WHITE, opacity), style.z);
            Point top = {place.x + place.width / 2,
                         place.y + is_under * TAIL_HEIGHT + pad - !size.tall};
            text_draw(canvas->art, canvas->list, text, top, style);
            obstacles_add(obstacles, place);
            return;
        }
    }
}
