/* A player at the options: SDL's own key events or a virtual pad, through the real controls and
 * scenes, in a small stage with thorns. */
#pragma once

#include "harness.h"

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
    Harness *harness;
    SDL_Joystick *pad; /* NULL for the keyboard */
    int rumbles;
    bool looks; /* each step is drawn, which is slow */
} VirtualUser;

void user_tick(VirtualUser *user, int ticks);
void user_set_key(VirtualUser *user, int key, bool down);

/* Returns what the rules were given meanwhile. */
Buttons user_tap(VirtualUser *user, int key);

void user_press(VirtualUser *user, Gesture gesture, int times);
void user_start(VirtualUser *user, Harness *harness, Device device);

/* Call it before the VirtualUser goes, since the pad reports to that. */
void user_unplug(VirtualUser *user);

void user_open_options(VirtualUser *user, int row);
void user_open_page(VirtualUser *user, int row);
void user_leave_page(VirtualUser *user);

/* From play, and back to it. */
void user_rebind(VirtualUser *user, Control control, int choice, int key);
