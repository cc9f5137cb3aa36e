/* Mouse and keyboard events for the editor and for text fields. Keys go by what is printed on them,
 * with modifiers, repeats and typed text. controls_poll returns the events in the order that they
 * happened. */
#pragma once

#include <kodama/view/draw_list.h>

typedef enum {
    GUI_MOVE,
    GUI_PRESS,
    GUI_RELEASE,
    GUI_WHEEL,
    GUI_KEY,
    GUI_KEY_UP,
    GUI_TEXT, /* only after controls_set_typing; pasted text comes this way too */
} GuiEventType;

typedef enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* A key that prints a character has that character's code, in lower case. These are the others. */
enum {
    GUI_ENTER = 128,
    GUI_ESCAPE,
    GUI_TAB,
    GUI_BACKSPACE,
    GUI_DELETE,
    GUI_LEFT,
    GUI_RIGHT,
    GUI_UP,
    GUI_DOWN,
    GUI_HOME,
    GUI_END,
    GUI_PAGE_UP,
    GUI_PAGE_DOWN,
    GUI_F1,
};

/* Command counts as Ctrl. */
enum { WITH_CTRL = 1 << 0, WITH_SHIFT = 1 << 1, WITH_ALT = 1 << 2 };

typedef struct {
    GuiEventType type;
    int with;
    Point at; /* the mouse, in the window's pixels */
    MouseButton button;
    Point wheel; /* notches to the right, and away from the user */
    int key;
    bool repeated;
    uint32_t letter;
} GuiEvent;
