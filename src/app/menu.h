/* What menus and cards are made of, so that all of them look and answer alike.
 *
 * Labels, titles, hints and texts are keys of phrases.h, looked up as they are drawn, so that they
 * follow a change of language. Whatever is not a key is shown as it is. */
#pragma once

#include "scene.h"

#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#define COLOR_QUIET ((Color){173, 127, 162, 255})

enum {
    Z_SHADE = Z_MENU,
    Z_NEWS,
    Z_PANEL,
    Z_HIGHLIGHT,
    Z_WORDS,
    Z_NOTICE,
    MENU_ROW_HEIGHT = 14,
    MENU_MAX_ITEMS = 32,
    MENU_VISIBLE_ROWS = 9, /* a longer list scrolls */
    NOTHING_CHOSEN = -1,
};

typedef struct {
    const char *labels[MENU_MAX_ITEMS]; /* an item whose label is NULL is left out */
    int cursor;
} Menu;

/* Moves the cursor, and returns the item chosen on this tick or NOTHING_CHOSEN. */
int menu_tick(App *app, Menu *menu, Intent intent);

/* The directions pressed on this tick, and again and again while one is held. */
Actions menu_repeat(int *held_ticks, Intent intent);

/* Whether the player asks to go back; if so, it makes the sound. */
bool menu_goes_back(App *app, Intent intent);

/* Whether a pad's Start was pressed. Esc pauses too, but it also goes back. */
static inline bool menu_starts(Intent intent)
{
    return (intent.pressed & (ACTION_PAUSE | ACTION_BACK)) == ACTION_PAUSE;
}

/* The rows of a list that are on show. They keep the cursor near their middle. */
typedef struct {
    int first, count, total;
} MenuScroll;

MenuScroll menu_scroll(int total, int cursor);

/* Draws an arrow above and below the rows, where more are hidden. `top` is the first row's. */
void menu_draw_scroll_arrows(MenuScroll scroll, int top, DrawList *list);

int menu_height(const Menu *menu);

/* Centred. `age` moves the cursor. */
void menu_draw(const App *app, const Menu *menu, int top, int age, DrawList *list);

/* `at` is the top left of the words that it points to. */
void menu_draw_cursor(const App *app, Point at, int age, DrawList *list);

/* Behind a chosen row whose capitals start at the rectangle's top; its height does not matter. */
void menu_draw_band(Rect row, DrawList *list);

/* Darkens all that is behind `z`: not at all with 0, and to black with 1. */
void menu_dim(DrawList *list, float darkness, int z);

/* Shades the picture, and slides in a titled panel with room for a body of the given size. Returns
 * where that body goes. */
Rect menu_draw_card(const App *app, const Scene *card, const char *title, Point body_size,
                    DrawList *list);

/* Words with a dark edge, which read on any picture. */
TextStyle menu_text_style(Color color, TextAlign align);
void menu_draw_text(const App *app, const char *text, Point at, Color color, TextAlign align,
                    DrawList *list);

/* Left-aligned, and cut to so many lines. The text is shown as it is, and is never a key. */
TextSize menu_draw_cut(const App *app, const char *text, Point at, Color color, int width,
                       int lines, DrawList *list);

/* As controls_key_name, but as text that draws the key cap or the button. */
void menu_key_picture(const App *app, Device device, Key key, char picture[CONTROL_NAME_SIZE]);

/* The picture of an action's first key or button, on the device last used. */
const char *menu_control_name(const App *app, Actions action, char name[CONTROL_NAME_SIZE]);

/* Tells a view those pictures, for its signs. */
void menu_name_buttons(const App *app, View *view);

/* In the bottom right corner: the buttons that confirm and go back. Either word may be NULL. */
void menu_draw_hints(const App *app, const char *confirm, const char *back, DrawList *list);

/* Tells an input method where in the picture the text is being typed. */
void menu_place_typing(const App *app, Rect box, const DrawList *list);
