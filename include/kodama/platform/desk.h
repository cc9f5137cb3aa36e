/* The mouse, and the keyboard as a tool uses it: by what is printed on the keys, with modifiers,
 * repeats and typed text. controls_poll hands these over, in the order that they happened. */
#pragma once

#include <kodama/view/draw_list.h>

typedef enum {
    DESK_MOVE,
    DESK_PRESS,
    DESK_RELEASE,
    DESK_WHEEL,
    DESK_KEY,
    DESK_KEY_UP,
    DESK_TEXT, /* only after controls_set_typing; pasted text comes this way too */
} DeskEventType;

typedef enum { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* A key with a sign on it is that sign, in lower case. */
enum {
    DESK_ENTER = 128,
    DESK_ESCAPE,
    DESK_TAB,
    DESK_BACKSPACE,
    DESK_DELETE,
    DESK_LEFT,
    DESK_RIGHT,
    DESK_UP,
    DESK_DOWN,
    DESK_HOME,
    DESK_END,
    DESK_PAGE_UP,
    DESK_PAGE_DOWN,
    DESK_F1,
};

/* Command counts as Ctrl. */
enum { WITH_CTRL = 1 << 0, WITH_SHIFT = 1 << 1, WITH_ALT = 1 << 2 };

typedef struct {
    DeskEventType type;
    int with;
    Point at; /* the mouse, in the window's pixels */
    MouseButton button;
    Point wheel; /* notches to the right, and away from the user */
    int key;
    bool repeated;
    uint32_t letter;
} DeskEvent;
