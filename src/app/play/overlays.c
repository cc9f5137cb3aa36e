#include "overlays.h"

#include "menu.h"

#include <string.h>

enum {
    TAG_MARGIN = 4,
    TAG_HEIGHT = 13,
    TAG_PADDING = 4,
    LAMP_SIDE = 5,
    DIGIT_PITCH = 6,
    BAR_HEIGHT = OVERLAY_BAR_HEIGHT,
    BAR_INSET = 6,
    BAR_SLIDE_TICKS = 8,
    Z_WASH = Z_HUD - 1,
    WASH_TICKS = 8,
    STREAK_COUNT = 14,
    SCAN_GAP = 3,
    ARROW_HEIGHT = 13,
    CLOCK_Y = 30,
    CLOCK_SHIFT = 20, /* of the arrows, left from the middle */
};

static const Color PLATE = {17, 13, 31, 215};
static const Color WASH = {38, 62, 150, 105};
static const Color SCAN_LINE = {17, 13, 31, 46};
static const Color STREAK = {150, 200, 255, 70};

/* With its corners cut. */
static void fill_plate(DrawList *list, Rect rect, Color color, int z)
{
    draw_list_fill(list, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, color, z);
    draw_list_fill(list, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, color, z);
    draw_list_fill(list, (Rect){rect.x + 1, rect.y + rect.height - 1, rect.width - 2, 1}, color, z);
}

void overlay_draw_tag(const Art *art, const char *text, Color lamp, DrawList *list)
{
    Rect plate = {TAG_MARGIN, TARGET_HEIGHT - TAG_MARGIN - TAG_HEIGHT, 0, TAG_HEIGHT};
    Rect light = {plate.x + TAG_PADDING, plate.y + (TAG_HEIGHT - LAMP_SIDE) / 2, LAMP_SIDE,
                  LAMP_SIDE};
    Point at = {light.x + LAMP_SIDE + TAG_PADDING, plate.y + (TAG_HEIGHT - TEXT_CAP_HEIGHT) / 2};
    int width = text_draw(art, list, text, at, text_style(COLOR_PAPER, Z_WORDS)).width;
    plate.width = at.x + width + TAG_PADDING - plate.x;
    fill_plate(list, plate, PLATE, Z_PANEL);
    fill_plate(list, light, lamp, Z_WORDS);
}

/* Letter by letter at one pitch, so that it holds still as it runs. */
void overlay_draw_timer(const Art *art, int32_t time, bool assisted, DrawList *list)
{
    TimeText clock = time_text(time);
    TextStyle style = text_style(assisted ? COLOR_MOSS : COLOR_PAPER, Z_WORDS);
    style.align = ALIGN_CENTRE;
    int right = draw_list_width(list) - TAG_MARGIN;
    int top = TARGET_HEIGHT - TAG_MARGIN - TAG_HEIGHT;
    Point at = {right - TAG_PADDING + 1, top + (TAG_HEIGHT - TEXT_CAP_HEIGHT) / 2};
    for (int i = (int)strlen(clock.text) - 1; i >= 0; i--) {
        char letter[] = {clock.text[i], '\0'};
        int pitch = *letter >= '0' && *letter <= '9' ? DIGIT_PITCH : DIGIT_PITCH / 2;
        at.x -= pitch;
        text_draw(art, list, letter, (Point){at.x + (pitch - 1) / 2, at.y}, style);
    }
    fill_plate(list, (Rect){at.x - TAG_PADDING, top, right - at.x + TAG_PADDING, TAG_HEIGHT}, PLATE,
               Z_PANEL);
}

void overlay_draw_bar(const Art *art, const char *title, const char *hint, int age, float progress,
                      DrawList *list)
{
    int top = TARGET_HEIGHT - BAR_HEIGHT * int_min(age, BAR_SLIDE_TICKS) / BAR_SLIDE_TICKS;
    int y = top + (BAR_HEIGHT - TEXT_CAP_HEIGHT) / 2 + 1;
    draw_list_fill(list, (Rect){0, top, draw_list_width(list), BAR_HEIGHT}, PLATE, Z_PANEL);
    draw_list_fill(list, (Rect){0, top, draw_list_width(list), 1}, COLOR_DUSK, Z_PANEL);
    draw_list_fill(list, (Rect){0, top, (int)(progress * (float)draw_list_width(list)), 1},
                   COLOR_GOLD, Z_PANEL);
    text_draw(art, list, phrase(art, title), (Point){BAR_INSET, y},
              menu_text_style(COLOR_GOLD, ALIGN_LEFT));
    text_draw(art, list, phrase(art, hint), (Point){draw_list_width(list) - BAR_INSET, y},
              menu_text_style(COLOR_QUIET, ALIGN_RIGHT));
}

/* Threads of light that race to the left, each at its own height, length and speed. */
static void draw_streaks(int age, float strength, DrawList *list)
{
    for (int i = 0; i < STREAK_COUNT; i++) {
        int length = 40 + i * 37 % 90;
        int lap = draw_list_width(list) + length;
        int run = age * (9 + i * 5 % 11) + i * 131;
        int y = (i * 53 + run / lap * 89) % TARGET_HEIGHT;
        for (int part = 1; part <= 3; part++) {
            Sprite thread = {NO_IMAGE, {0, 0, length * part / 3, 1}, {0, 0}};
            Draw draw = draw_at(draw_list_width(list) - run % lap, y, Z_WASH);
            draw.tint = color_faded(STREAK, strength / (float)part);
            draw.additive = true;
            draw_list_add(list, thread, draw);
        }
    }
}

/* It points left, from its tip. */
static void draw_arrow(Point tip, Color color, DrawList *list)
{
    for (int x = 0; x <= ARROW_HEIGHT / 2; x++) {
        Rect column = {tip.x + x, tip.y - x, 1, 2 * x + 1};
        draw_list_fill(list, (Rect){column.x - 1, column.y - 1, 3, column.height + 2}, COLOR_INK,
                       Z_PANEL);
        draw_list_fill(list, column, color, Z_WORDS);
    }
}

void overlay_draw_rewind(const Art *art, int age, int32_t time, bool moving, DrawList *list)
{
    float strength = (float)int_min(age, WASH_TICKS) / WASH_TICKS;
    Rect all = {0, 0, draw_list_width(list), TARGET_HEIGHT};
    /* Mostly behind the characters, by whom the player picks the moment to let go. */
    draw_list_fill(list, all, color_faded(WASH, strength), Z_TERRAIN + 1);
    draw_list_fill(list, all, color_faded(WASH, strength / 4), Z_WASH);
    for (int y = 0; y < TARGET_HEIGHT; y += SCAN_GAP) {
        draw_list_fill(list, (Rect){0, y, draw_list_width(list), 1},
                       color_faded(SCAN_LINE, strength), Z_WASH);
    }
    if (moving) {
        draw_streaks(age, strength, list);
    }
    Color color = moving ? COLOR_PAPER : COLOR_QUIET;
    Point tip = {draw_list_middle(list) - CLOCK_SHIFT - ARROW_HEIGHT / 2,
                 CLOCK_Y + TEXT_CAP_HEIGHT / 2};
    for (int i = 0; i < 2; i++, tip.x += ARROW_HEIGHT / 2 + 1) {
        draw_arrow(tip, color, list);
    }
    text_draw(art, list, time_text(time).text, (Point){tip.x + TAG_PADDING, CLOCK_Y},
              menu_text_style(color, ALIGN_LEFT));
}
