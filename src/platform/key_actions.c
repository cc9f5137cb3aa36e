#include "keys.h"

#include <kodama/sim/geometry.h>

static const Actions ACTIONS[CONTROL_COUNT] = {
    [CONTROL_LEFT] = BUTTON_LEFT,   [CONTROL_RIGHT] = BUTTON_RIGHT,
    [CONTROL_UP] = BUTTON_UP,       [CONTROL_DOWN] = BUTTON_DOWN,
    [CONTROL_JUMP] = BUTTON_JUMP,   [CONTROL_ATTACK] = BUTTON_ATTACK,
    [CONTROL_PLANT] = BUTTON_PLANT, [CONTROL_THROW] = BUTTON_THROW,
    [CONTROL_DASH] = BUTTON_DASH,   [CONTROL_REWIND] = ACTION_REWIND,
    [CONTROL_PAUSE] = ACTION_PAUSE,
};

/* What a key does while it is not bound. With `holds_in_menus`, it does that in menus even if it is
 * bound. */
typedef struct {
    Device device;
    Key key;
    Actions actions;
    bool holds_in_menus;
} DefaultAction;

static const DefaultAction DEFAULT_ACTIONS[] = {
    {DEVICE_KEYBOARD, SDL_SCANCODE_LEFT, BUTTON_LEFT, true},
    {DEVICE_KEYBOARD, SDL_SCANCODE_RIGHT, BUTTON_RIGHT, true},
    {DEVICE_KEYBOARD, SDL_SCANCODE_UP, BUTTON_UP, true},
    {DEVICE_KEYBOARD, SDL_SCANCODE_DOWN, BUTTON_DOWN, true},
    {DEVICE_KEYBOARD, SDL_SCANCODE_RETURN, ACTION_CONFIRM, true},
    {DEVICE_KEYBOARD, SDL_SCANCODE_ESCAPE, ACTION_PAUSE | ACTION_BACK, true},
    {DEVICE_KEYBOARD, SDL_SCANCODE_SPACE, ACTION_CONFIRM, true},
    {DEVICE_KEYBOARD, SDL_SCANCODE_Z, ACTION_CONFIRM, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_X, ACTION_BACK, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_4, BUTTON_LEFT, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_6, BUTTON_RIGHT, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_8, BUTTON_UP, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_2, BUTTON_DOWN, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_5, BUTTON_DOWN, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_7, BUTTON_LEFT | BUTTON_UP, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_9, BUTTON_RIGHT | BUTTON_UP, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_1, BUTTON_LEFT | BUTTON_DOWN, false},
    {DEVICE_KEYBOARD, SDL_SCANCODE_KP_3, BUTTON_RIGHT | BUTTON_DOWN, false},
    {DEVICE_PAD, PAD_KEY(DPAD_LEFT), BUTTON_LEFT, true},
    {DEVICE_PAD, PAD_KEY(DPAD_RIGHT), BUTTON_RIGHT, true},
    {DEVICE_PAD, PAD_KEY(DPAD_UP), BUTTON_UP, true},
    {DEVICE_PAD, PAD_KEY(DPAD_DOWN), BUTTON_DOWN, true},
    {DEVICE_PAD, PAD_KEY(A), ACTION_CONFIRM, true},
    {DEVICE_PAD, PAD_KEY(B), ACTION_BACK, true},
};

static DefaultAction default_of(Device device, Key key)
{
    for (int i = 0; i < COUNT_OF(DEFAULT_ACTIONS); i++) {
        if (DEFAULT_ACTIONS[i].device == device && DEFAULT_ACTIONS[i].key == key) {
            return DEFAULT_ACTIONS[i];
        }
    }
    return (DefaultAction){0};
}

Actions key_actions(const Bindings *bindings, Device device, Key key, bool in_menu)
{
    DefaultAction fallback = default_of(device, key);
    Control control = bindings_control_of(bindings, device, key);
    if (control == CONTROL_COUNT) {
        return fallback.actions;
    }
    Actions bound = ACTIONS[control];
    if (fallback.holds_in_menus) {
        const Actions menu_keys = ACTIONS_THAT_MOVE | ACTION_PAUSE;
        return in_menu ? fallback.actions | (bound & ~menu_keys)
                       : bound | (fallback.actions & ~menu_keys);
    }
    /* Attack also confirms and jump also goes back, so that the hand can stay on those keys in
     * menus. */
    if (device == DEVICE_KEYBOARD && (control == CONTROL_ATTACK || control == CONTROL_JUMP)) {
        return bound | (control == CONTROL_ATTACK ? ACTION_CONFIRM : ACTION_BACK);
    }
    return bound;
}

Key key_for_action(const Bindings *bindings, Device device, Actions action, int choice)
{
    bool of_menus = action & (ACTION_CONFIRM | ACTION_BACK);
    for (int place = 0; place < CONTROL_COUNT * KEYS_A_CONTROL; place++) {
        Key key = bindings->keys[device][place / KEYS_A_CONTROL][place % KEYS_A_CONTROL];
        bool waits_its_turn = of_menus && default_of(device, key).holds_in_menus;
        if (!waits_its_turn && (key_actions(bindings, device, key, false) & action) &&
            choice-- == 0) {
            return key;
        }
    }
    for (const DefaultAction *fallback = DEFAULT_ACTIONS;
         of_menus && fallback < DEFAULT_ACTIONS + COUNT_OF(DEFAULT_ACTIONS); fallback++) {
        if (fallback->device == device && fallback->holds_in_menus &&
            (fallback->actions & action) && choice-- == 0) {
            return fallback->key;
        }
    }
    return NO_KEY;
}
