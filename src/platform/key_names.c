#include "keys.h"

#include <kodama/csv/words.h>
#include <kodama/sim/geometry.h>

#include <string.h>

/* The guide button is the system's, and has no row. */
static const struct {
    const char *word, *xbox, *playstation, *nintendo;
} PAD_KEYS[PAD_KEY_COUNT] = {
    [PAD_KEY(DPAD_LEFT)] = {"left", "Left", "Left", "Left"},
    [PAD_KEY(DPAD_RIGHT)] = {"right", "Right", "Right", "Right"},
    [PAD_KEY(DPAD_UP)] = {"up", "Up", "Up", "Up"},
    [PAD_KEY(DPAD_DOWN)] = {"down", "Down", "Down", "Down"},
    [PAD_KEY(A)] = {"south", "A", "Cross", "B"},
    [PAD_KEY(B)] = {"east", "B", "Circle", "A"},
    [PAD_KEY(X)] = {"west", "X", "Square", "Y"},
    [PAD_KEY(Y)] = {"north", "Y", "Triangle", "X"},
    [PAD_KEY(LEFTSHOULDER)] = {"left_shoulder", "LB", "L1", "L"},
    [PAD_KEY(RIGHTSHOULDER)] = {"right_shoulder", "RB", "R1", "R"},
    [PAD_LEFT_TRIGGER] = {"left_trigger", "LT", "L2", "ZL"},
    [PAD_RIGHT_TRIGGER] = {"right_trigger", "RT", "R2", "ZR"},
    [PAD_KEY(LEFTSTICK)] = {"left_stick", "LS", "L3", "LS"},
    [PAD_KEY(RIGHTSTICK)] = {"right_stick", "RS", "R3", "RS"},
    [PAD_KEY(PADDLE1)] = {"paddle_1", "P1", "P1", "P1"},
    [PAD_KEY(PADDLE2)] = {"paddle_2", "P2", "P2", "P2"},
    [PAD_KEY(PADDLE3)] = {"paddle_3", "P3", "P3", "P3"},
    [PAD_KEY(PADDLE4)] = {"paddle_4", "P4", "P4", "P4"},
    [PAD_KEY(BACK)] = {"select", "Back", "Share", "-"},
    [PAD_KEY(START)] = {"start", "Start", "Options", "+"},
};

/* Where SDL's name is not what is printed on the key, or is too long for a key cap. */
static const struct {
    SDL_Scancode key;
    const char *name;
} SHORT_NAMES[] = {
    {SDL_SCANCODE_RETURN, "Enter"},       {SDL_SCANCODE_ESCAPE, "Esc"},
    {SDL_SCANCODE_LSHIFT, "Shift"},       {SDL_SCANCODE_LCTRL, "Ctrl"},
    {SDL_SCANCODE_RCTRL, "R Ctrl"},       {SDL_SCANCODE_LALT, "Alt"},
    {SDL_SCANCODE_RALT, "R Alt"},         {SDL_SCANCODE_BACKSPACE, "Bksp"},
    {SDL_SCANCODE_CAPSLOCK, "Caps"},      {SDL_SCANCODE_PAGEUP, "PgUp"},
    {SDL_SCANCODE_PAGEDOWN, "PgDn"},      {SDL_SCANCODE_PRINTSCREEN, "PrtSc"},
    {SDL_SCANCODE_SCROLLLOCK, "ScrLk"},   {SDL_SCANCODE_APPLICATION, "Menu"},
    {SDL_SCANCODE_NUMLOCKCLEAR, "NumLk"},
};

Key key_of_scancode(SDL_Scancode scancode)
{
    switch (scancode) {
    case SDL_SCANCODE_KP_ENTER:
        return SDL_SCANCODE_RETURN;
    case SDL_SCANCODE_RSHIFT:
        return SDL_SCANCODE_LSHIFT;
    default:
        return (Key)scancode;
    }
}

const char *key_word(Device device, Key key)
{
    if (device == DEVICE_KEYBOARD) {
        return SDL_GetScancodeName((SDL_Scancode)key);
    }
    return key < PAD_KEY_COUNT && PAD_KEYS[key].word ? PAD_KEYS[key].word : "";
}

static bool belongs_to_the_window(Key key)
{
    return (key >= SDL_SCANCODE_F3 && key <= SDL_SCANCODE_F5) || key == SDL_SCANCODE_LGUI ||
           key == SDL_SCANCODE_RGUI;
}

Key key_of_word(Device device, const char *word)
{
    if (device == DEVICE_KEYBOARD) {
        Key key = *word ? key_of_scancode(SDL_GetScancodeFromName(word)) : NO_KEY;
        return belongs_to_the_window(key) ? NO_KEY : key;
    }
    for (Key key = 0; key < PAD_KEY_COUNT; key++) {
        if (PAD_KEYS[key].word && word_equals(word, PAD_KEYS[key].word)) {
            return key;
        }
    }
    return NO_KEY;
}

/* One that could not be read back from the settings would not last. */
bool key_can_be_bound(Device device, Key key)
{
    return key != NO_KEY && key_of_word(device, key_word(device, key)) == key;
}

static const char *pad_key_name(SDL_GameControllerType pad, Key key)
{
    switch (pad) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_KEYS[key].playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return PAD_KEYS[key].nintendo;
    default:
        return PAD_KEYS[key].xbox;
    }
}

static const char *keyboard_key_name(SDL_Scancode key)
{
    for (int i = 0; i < COUNT_OF(SHORT_NAMES); i++) {
        if (SHORT_NAMES[i].key == key) {
            return SHORT_NAMES[i].name;
        }
    }
    /* Keyboards for other scripts have Latin letters printed on them too, and the font has those.
     */
    const SDL_Keycode last_latin = 0xFF;
    SDL_Keycode printed = SDL_GetKeyFromScancode(key);
    return printed > ' ' && printed <= last_latin ? SDL_GetKeyName(printed)
                                                  : SDL_GetScancodeName(key);
}

void key_name(Device device, SDL_GameControllerType pad, Key key, char name[CONTROL_NAME_SIZE])
{
    static const char KEYPAD[] = "Keypad";
    const char *full = key == NO_KEY          ? ""
                       : device == DEVICE_PAD ? pad_key_name(pad, key)
                                              : keyboard_key_name((SDL_Scancode)key);
    if (strncmp(full, KEYPAD, strlen(KEYPAD)) == 0) {
        SDL_snprintf(name, CONTROL_NAME_SIZE, "Num%s", full + strlen(KEYPAD));
    } else {
        SDL_utf8strlcpy(name, full, CONTROL_NAME_SIZE);
    }
}
