#include "bindings.h"

#include <kodama/sim/geometry.h>

/* An action's keys are named in this order. */
static const struct {
    SDL_Scancode key;
    Actions actions;
    const char *name; /* where SDL's is not what is printed on the key */
} KEYS[] = {
    {SDL_SCANCODE_LEFT, BUTTON_LEFT, NULL},
    {SDL_SCANCODE_RIGHT, BUTTON_RIGHT, NULL},
    {SDL_SCANCODE_UP, BUTTON_UP, NULL},
    {SDL_SCANCODE_DOWN, BUTTON_DOWN, NULL},
    {SDL_SCANCODE_KP_4, BUTTON_LEFT, NULL},
    {SDL_SCANCODE_KP_6, BUTTON_RIGHT, NULL},
    {SDL_SCANCODE_KP_8, BUTTON_UP, NULL},
    {SDL_SCANCODE_KP_2, BUTTON_DOWN, NULL},
    {SDL_SCANCODE_KP_5, BUTTON_DOWN, NULL},
    {SDL_SCANCODE_KP_7, BUTTON_LEFT | BUTTON_UP, NULL},
    {SDL_SCANCODE_KP_9, BUTTON_RIGHT | BUTTON_UP, NULL},
    {SDL_SCANCODE_KP_1, BUTTON_LEFT | BUTTON_DOWN, NULL},
    {SDL_SCANCODE_KP_3, BUTTON_RIGHT | BUTTON_DOWN, NULL},
    {SDL_SCANCODE_Z, BUTTON_ATTACK | ACTION_CONFIRM, NULL},
    {SDL_SCANCODE_RETURN, BUTTON_ATTACK | ACTION_CONFIRM, "Enter"},
    {SDL_SCANCODE_KP_ENTER, BUTTON_ATTACK | ACTION_CONFIRM, NULL},
    {SDL_SCANCODE_X, BUTTON_JUMP | ACTION_BACK, NULL},
    {SDL_SCANCODE_SPACE, BUTTON_JUMP | ACTION_CONFIRM, NULL},
    {SDL_SCANCODE_C, BUTTON_PLANT, NULL},
    {SDL_SCANCODE_S, BUTTON_THROW, NULL},
    {SDL_SCANCODE_A, BUTTON_DASH, NULL},
    {SDL_SCANCODE_LSHIFT, BUTTON_DASH, "Shift"},
    {SDL_SCANCODE_RSHIFT, BUTTON_DASH, NULL},
    {SDL_SCANCODE_R, ACTION_REWIND, NULL},
    {SDL_SCANCODE_ESCAPE, ACTION_PAUSE | ACTION_BACK, "Esc"},
};

/* SDL's A, B, X and Y are south, east, west and north. */
static const struct {
    SDL_GameControllerButton button;
    Actions actions;
    const char *xbox, *playstation, *nintendo;
} PAD_BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, BUTTON_LEFT, "Left", "Left", "Left"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, BUTTON_RIGHT, "Right", "Right", "Right"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, BUTTON_UP, "Up", "Up", "Up"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, BUTTON_DOWN, "Down", "Down", "Down"},
    {SDL_CONTROLLER_BUTTON_A, BUTTON_JUMP | ACTION_CONFIRM, "A", "Cross", "B"},
    {SDL_CONTROLLER_BUTTON_B, BUTTON_PLANT | ACTION_BACK, "B", "Circle", "A"},
    {SDL_CONTROLLER_BUTTON_X, BUTTON_ATTACK, "X", "Square", "Y"},
    {SDL_CONTROLLER_BUTTON_Y, BUTTON_THROW, "Y", "Triangle", "X"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, BUTTON_DASH, "RB", "R1", "R"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, ACTION_REWIND, "LB", "L1", "L"},
    {SDL_CONTROLLER_BUTTON_START, ACTION_PAUSE, "Start", "Options", "+"},
};

Actions bindings_of_key(SDL_Scancode key)
{
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].key == key) {
            return KEYS[i].actions;
        }
    }
    return 0;
}

Actions bindings_of_pad_button(SDL_GameControllerButton button)
{
    for (int i = 0; i < COUNT_OF(PAD_BUTTONS); i++) {
        if (PAD_BUTTONS[i].button == button) {
            return PAD_BUTTONS[i].actions;
        }
    }
    return 0;
}

/* Keyboards for other scripts have Latin letters printed on them too, and the font has those. */
static const char *name_in_layout(SDL_Scancode key)
{
    const SDL_Keycode last_latin = 0xFF;
    SDL_Keycode printed = SDL_GetKeyFromScancode(key);
    return printed > ' ' && printed <= last_latin ? SDL_GetKeyName(printed)
                                                  : SDL_GetScancodeName(key);
}

const char *bindings_key_name(Actions action, int choice)
{
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if ((KEYS[i].actions & action) && choice-- == 0) {
            return KEYS[i].name ? KEYS[i].name : name_in_layout(KEYS[i].key);
        }
    }
    return NULL;
}

const char *bindings_pad_button_name(SDL_GameControllerType pad, Actions action, int choice)
{
    for (int i = 0; i < COUNT_OF(PAD_BUTTONS); i++) {
        if ((PAD_BUTTONS[i].actions & action) && choice-- == 0) {
            switch (pad) {
            case SDL_CONTROLLER_TYPE_PS3:
            case SDL_CONTROLLER_TYPE_PS4:
            case SDL_CONTROLLER_TYPE_PS5:
                return PAD_BUTTONS[i].playstation;
            case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
                return PAD_BUTTONS[i].nintendo;
            default:
                return PAD_BUTTONS[i].xbox;
            }
        }
    }
    return NULL;
}
