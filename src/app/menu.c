#include "menu.h"

#include <kodama/platform/renderer.h>
#include <kodama/view/panel.h>

#include <string.h>

enum {
    SLIDE_TICKS = 8,
    SLIDE_DISTANCE = 12,
    CARD_PADDING = 14,
    CARD_TITLE_HEIGHT = 28,
    CURSOR_GAP = 9,
    ARROW_HEIGHT = 3,
    ARROW_REACH = 5, /* from the rows to an arrow's tip */
    HINT_MARGIN = 6,
    REPEAT_AFTER_TICKS = 20,
    REPEAT_TICKS = 6,
};

static const float SHADE = 0.5F;

int menu_tick(App *app, Menu *menu, Intent intent)
{
    int step = !!(intent.pressed & BUTTON_DOWN) - !!(intent.pressed & BUTTON_UP);
    if (step != 0) {
        do {
            menu->cursor = (menu->cursor + step + MENU_MAX_ITEMS) % MENU_MAX_ITEMS;
        } while (!menu->labels[menu->cursor]);
        cues_add(&app->cues, SOUND_MENU_MOVE);
    }
    if (!(intent.pressed & ACTION_CONFIRM)) {
        return NOTHING_CHOSEN;
    }
    cues_add(&app->cues, SOUND_MENU_CONFIRM);
    return menu->cursor;
}

Actions menu_repeat(int *held_ticks, Intent intent)
{
    Actions held = intent.held & ACTIONS_THAT_MOVE;
    Actions pressed = intent.pressed & ACTIONS_THAT_MOVE;
    *held_ticks = held && !pressed ? *held_ticks + 1 : 0;
    if (*held_ticks < REPEAT_AFTER_TICKS) {
        return pressed;
    }
    *held_ticks -= REPEAT_TICKS;
    return held;
}

bool menu_goes_back(App *app, Intent intent)
{
    bool back = (intent.pressed & (ACTION_BACK | ACTION_PAUSE)) != 0;
    if (back) {
        cues_add(&app->cues, SOUND_MENU_BACK);
    }
    return back;
}

MenuScroll menu_scroll(int total, int cursor)
{
    int count = int_min(total, MENU_VISIBLE_ROWS);
    return (MenuScroll){int_clamp(cursor - count / 2, 0, total - count), count, total};
}

void menu_draw_scroll_arrows(MenuScroll scroll, int top, DrawList *list)
{
    int bottom = top + (scroll.count - 1) * MENU_ROW_HEIGHT + TEXT_CAP_HEIGHT;
    for (int i = 0; i < ARROW_HEIGHT; i++) {
        Rect line = {draw_list_middle(list) - i, top - ARROW_REACH - 1 + i, 2 * i + 1, 1};
        if (scroll.first > 0) {
            draw_list_fill(list, line, COLOR_QUIET, Z_WORDS);
        }
        line.y = bottom + ARROW_REACH - i;
        if (scroll.first + scroll.count < scroll.total) {
            draw_list_fill(list, line, COLOR_QUIET, Z_WORDS);
        }
    }
}

/* Items that are left out take no row. */
static int rows_before(const Menu *menu, int item)
{
    int rows = 0;
    for (int i = 0; i < item; i++) {
        rows += menu->labels[i] != NULL;
    }
    return rows;
}

static MenuScroll scroll_of(const Menu *menu)
{
    return menu_scroll(rows_before(menu, MENU_MAX_ITEMS), rows_before(menu, menu->cursor));
}

int menu_height(const Menu *menu)
{
    return (scroll_of(menu).count - 1) * MENU_ROW_HEIGHT + TEXT_CAP_HEIGHT;
}

TextStyle menu_text_style(Color color, TextAlign align)
{
    TextStyle style = text_style(color, Z_WORDS);
    style.align = align;
    style.edge = EDGE_OUTLINE;
    return style;
}

void menu_draw_text(const App *app, const char *text, Point at, Color color, TextAlign align,
                    DrawList *list)
{
    text_draw(app->setup.art, list, phrase(app->setup.art, text), at,
              menu_text_style(color, align));
}

void menu_draw_cursor(const App *app, Point at, int age, DrawList *list)
{
    animation_draw(art_animation(app->setup.art, "ui.cursor"), age, list,
                   draw_at(at.x - CURSOR_GAP, at.y + TEXT_CAP_HEIGHT / 2, Z_WORDS));
}

void menu_draw(const App *app, const Menu *menu, int top, int age, DrawList *list)
{
    Point at = {draw_list_middle(list), top};
    MenuScroll scroll = scroll_of(menu);
    menu_draw_scroll_arrows(scroll, top, list);
    for (int i = 0; i < MENU_MAX_ITEMS; i++) {
        int row = rows_before(menu, i) - scroll.first;
        if (!menu->labels[i] || row < 0 || row >= scroll.count) {
            continue;
        }
        TextStyle style =
            menu_text_style(i == menu->cursor ? COLOR_GOLD : COLOR_PAPER, ALIGN_CENTRE);
        TextSize size =
            text_draw(app->setup.art, list, phrase(app->setup.art, menu->labels[i]), at, style);
        if (i == menu->cursor) {
            menu_draw_cursor(app, (Point){at.x - size.width / 2, at.y}, age, list);
        }
        at.y += MENU_ROW_HEIGHT;
    }
}

void menu_draw_band(Rect row, DrawList *list)
{
    Rect band = {row.x, row.y - 3, row.width, TEXT_CAP_HEIGHT + 6};
    draw_list_fill(list, band, color_faded(COLOR_DUSK, 0.3F), Z_HIGHLIGHT);
}

void menu_dim(DrawList *list, float darkness, int z)
{
    if (darkness > 0) {
        draw_list_fill(list, draw_list_target(list), color_faded(COLOR_INK, darkness), z);
    }
}

Rect menu_draw_card(const App *app, const Scene *card, const char *title, Point body_size,
                    DrawList *list)
{
    int left = int_max(0, SLIDE_TICKS - card->age);
    int drop = SLIDE_DISTANCE * left * left / (SLIDE_TICKS * SLIDE_TICKS);
    TextStyle style = menu_text_style(COLOR_PAPER, ALIGN_CENTRE);
    style.scale = 2;
    /* In some languages the title is the widest thing on the card. */
    int title_width = text_measure(app->setup.art, phrase(app->setup.art, title), style).width;
    Rect frame = {.width = int_max(body_size.x, title_width) + 2 * CARD_PADDING,
                  .height = body_size.y + CARD_TITLE_HEIGHT + 2 * CARD_PADDING};
    frame.x = (draw_list_width(list) - frame.width) / 2;
    frame.y = (draw_list_height(list) - frame.height) / 2 + drop;
    Rect body = {frame.x + (frame.width - body_size.x) / 2,
                 frame.y + CARD_PADDING + CARD_TITLE_HEIGHT, body_size.x, body_size.y};

    menu_dim(list, SHADE, Z_SHADE);
    panel_draw(app->setup.art, list, PANEL_MENU, frame, COLOR_WHITE, Z_PANEL);
    text_draw(app->setup.art, list, phrase(app->setup.art, title),
              (Point){draw_list_middle(list), frame.y + CARD_PADDING}, style);
    return body;
}

static void picture_of(Device device, const char *name, char picture[CONTROL_NAME_SIZE])
{
    static const char *const SYMBOLS[][2] = {
        {"Left", "←"},  {"Right", "→"},  {"Up", "↑"},     {"Down", "↓"},
        {"Cross", "✕"}, {"Circle", "○"}, {"Square", "□"}, {"Triangle", "△"},
    };
    const char *label = name;
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++) {
        label = strcmp(name, SYMBOLS[i][0]) == 0 ? SYMBOLS[i][1] : label;
    }
    snprintf(picture, CONTROL_NAME_SIZE, "%s%.*s%s",
             device == DEVICE_PAD ? TEXT_PAD_MARK : TEXT_KEY_MARK,
             CONTROL_NAME_SIZE - TEXT_MARKS_SIZE - 1, label, TEXT_END_MARK);
}

TextSize menu_draw_cut(const App *app, const char *text, Point at, Color color, int width,
                       int lines, DrawList *list)
{
    TextStyle style = menu_text_style(color, ALIGN_LEFT);
    style.max_width = width;
    style.max_lines = lines;
    return text_draw(app->setup.art, list, text, at, style);
}

void menu_key_picture(const App *app, Device device, Key key, char picture[CONTROL_NAME_SIZE])
{
    char name[CONTROL_NAME_SIZE];
    controls_key_name(app->setup.controls, device, key, name);
    picture_of(device, name, picture);
}

const char *menu_control_name(const App *app, Actions action, char name[CONTROL_NAME_SIZE])
{
    Device device = controls_device(app->setup.controls);
    char plain[CONTROL_NAME_SIZE];
    name[0] = '\0';
    if (controls_name(app->setup.controls, device, action, 0, plain)) {
        picture_of(device, plain, name);
    }
    return name;
}

void menu_name_buttons(const App *app, View *view)
{
    char name[CONTROL_NAME_SIZE];
    for (int index = 0; index < BUTTON_COUNT; index++) {
        Buttons button = (Buttons)(1 << index);
        view_name_button(view, button, menu_control_name(app, button, name));
    }
}

/* Draws leftward from `right`, and returns where the next hint may end. */
static int draw_hint(const App *app, Actions action, const char *word, int right, DrawList *list)
{
    if (!word) {
        return right;
    }
    const Art *art = app->setup.art;
    char name[CONTROL_NAME_SIZE];
    Point at = {right, draw_list_height(list) - HINT_MARGIN - TEXT_CAP_HEIGHT};
    at.x -= text_draw(art, list, phrase(art, word), at, menu_text_style(COLOR_QUIET, ALIGN_RIGHT))
                .width +
            4;
    at.x -= text_draw(art, list, menu_control_name(app, action, name), at,
                      menu_text_style(COLOR_GOLD, ALIGN_RIGHT))
                .width;
    return at.x - 2 * HINT_MARGIN;
}

void menu_draw_hints(const App *app, const char *confirm, const char *back, DrawList *list)
{
    int right = draw_hint(app, ACTION_BACK, back, draw_list_width(list) - HINT_MARGIN, list);
    draw_hint(app, ACTION_CONFIRM, confirm, right, list);
}

void menu_place_typing(const App *app, Rect box, const DrawList *list)
{
    Rect picture = renderer_letterbox(draw_list_width(list), app->window.x, app->window.y);
    int scale = picture.height / TARGET_HEIGHT;
    controls_place_typing(app->setup.controls,
                          (Rect){picture.x + box.x * scale, picture.y + box.y * scale,
                                 box.width * scale, box.height * scale});
}
