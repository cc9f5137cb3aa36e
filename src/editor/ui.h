/* The editor's controls. Each frame lays them out afresh: a call draws one and notes what a click
 * on it does, and later ones lie over earlier ones. Lengths are in the interface's own pixels, each
 * of which is a whole number of the window's. Texts may be keys of phrases.h. */
#pragma once

#include <kodama/view/phrases.h>
#include <kodama/view/text.h>

#define UI_BACK ((Color){27, 23, 49, 255})
#define UI_RAISED COLOR_NIGHT
#define UI_HOVER ((Color){75, 70, 118, 255})
#define UI_LINE ((Color){56, 52, 94, 255})
#define UI_QUIET ((Color){173, 127, 162, 255})
#define UI_OFF ((Color){101, 90, 141, 255})
#define UI_BLUE ((Color){159, 216, 240, 255})

enum { Z_GUIDES = Z_HUD, Z_UI = Z_MENU, UI_ROW = 16, UI_GAP = 4, MAX_WIDGETS = 512 };

typedef enum {
    VERB_NONE, /* it only keeps the click from the stage */
    VERB_COMMAND,
    VERB_BRUSH,
    VERB_DECORATION,
    VERB_STEP_FIELD,
    VERB_TYPE_FIELD,
    VERB_AIM,
    VERB_PLANE,
    VERB_HIDE_LAYER,
    VERB_PROBLEM,
    VERB_MARK,
    VERB_BYPASS,
    VERB_ANSWER,
    VERB_MINIMAP,
    VERB_SCROLLBAR,
    VERB_EDGE,
    VERB_TEXT_BOX,
    VERB_GROUP,
    VERB_LINK_TYPE,
    VERB_UNLINK,
    VERB_CHOOSE,
    VERB_SCROLL_CARD,
    VERB_AREA_EDGES,
    VERB_DESTINATION,
    VERB_SPLIT_LEG,
} Verb;

typedef struct {
    Verb verb;
    int what, step;
} WidgetAction;

typedef struct {
    Rect rect;
    WidgetAction action;
} Widget;

typedef struct {
    const Art *art;
    DrawList list;
    Point mouse;
    bool ignores_mouse; /* nothing answers the mouse, as under a dialog */
    Widget widgets[MAX_WIDGETS];
    int count;
    PhraseText tip; /* for what is under the mouse */
    Rect tip_for;
} Ui;

void ui_begin(Ui *ui, Point size, Point mouse);

/* The topmost at a place, or NULL. */
const Widget *ui_find(const Ui *ui, Point at);

/* Draws nothing. True if the mouse is on it; `tip` may be NULL. */
bool ui_hit_area(Ui *ui, Rect rect, WidgetAction action, const char *tip);

void ui_fill(Ui *ui, Rect rect, Color color);
void ui_outline(Ui *ui, Rect rect, Color color);
void ui_plate(Ui *ui, Rect rect, Color color); /* with its corners off */
void ui_card(Ui *ui, Rect rect);
void ui_icon(Ui *ui, const char *name, Rect within, Color color);

/* One line, cut to fit, and centred down the rectangle. Returns its width. */
int ui_label(Ui *ui, const char *text, Rect within, Color color, TextAlign align);
int ui_label_width(const Ui *ui, const char *text);

/* For words that lie on the stage. */
void ui_outlined_label(Ui *ui, const char *text, Point at, Color color, TextAlign align);

/* Each takes its room off the top of a column. */
void ui_heading(Ui *ui, Rect *column, const char *text);
void ui_note(Ui *ui, Rect *column, const char *text, Color color);

/* Wrapped to the width. Each returns the height. */
int ui_paragraph(Ui *ui, const char *text, Point at, int width, Color color);
int ui_paragraph_height(const Ui *ui, const char *text, int width);

typedef struct {
    const char *icon, *label, *tip; /* any may be NULL */
    WidgetAction action;
    bool chosen, disabled, raised;
} UiButton;

void ui_button(Ui *ui, Rect rect, UiButton button);

void ui_draw_tip(Ui *ui);

static inline Rect rect_inset(Rect rect, int by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

/* Each takes a strip off one side, and returns it. */
static inline Rect cut_top(Rect *rect, int height)
{
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect cut_left(Rect *rect, int width)
{
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect cut_right(Rect *rect, int width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}
