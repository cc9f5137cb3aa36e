/* A player at the options: SDL's own key events or a virtual pad, through the real controls and
 * scenes, in a small stage with thorns. */
#pragma once

#include "rig.h"

#include <SDL.h>

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

enum {
    ROW_CONTROLS,
    ROW_PICTURE,
    ROW_ASSIST,
    ROW_PAD,
    ROW_MUSIC,
    ROW_EFFECTS,
    ROW_TIMER,
    ROW_GHOST,
    ROW_LANGUAGE
};

typedef enum { UP, DOWN, LEFT, RIGHT, CHOOSE, BACK, PAUSE } Gesture;

/* One device, and the keys on it that always work in menus. */
typedef struct {
    Rig *rig;
    SDL_Joystick *pad; /* NULL for the keyboard */
    int rumbles;
    bool looks; /* each step is drawn, which is slow */
} Hand;

void hand_tick(Hand *hand, int ticks);
void hand_set_key(Hand *hand, int key, bool down);

/* Returns what the rules were given meanwhile. */
Buttons hand_tap(Hand *hand, int key);

void hand_make(Hand *hand, Gesture gesture, int times);
void hand_start(Hand *hand, Rig *rig, Device device);

/* While the hand, which the pad reports to, is still there. */
void hand_put_down(Hand *hand);

void hand_open_options(Hand *hand, int row);
void hand_open_page(Hand *hand, int row);
void hand_leave_page(Hand *hand);

/* From play, and back to it. */
void hand_rebind(Hand *hand, Control control, int choice, int key);
