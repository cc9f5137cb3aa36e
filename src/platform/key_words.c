/* What the settings file calls each key and pad button. */

#include "keys.h"

#include <kodama/csv/words.h>
#include <kodama/sim/geometry.h>

/* The guide button belongs to the system, and has no word. */
static const char *const PAD_WORDS[PAD_KEY_COUNT] = {
    [PAD_KEY(DPAD_LEFT)] = "left",
    [PAD_KEY(DPAD_RIGHT)] = "right",
    [PAD_KEY(DPAD_UP)] = "up",
    [PAD_KEY(DPAD_DOWN)] = "down",
    [PAD_KEY(A)] = "south",
    [PAD_KEY(B)] = "east",
    [PAD_KEY(X)] = "west",
    [PAD_KEY(Y)] = "north",
    [PAD_KEY(LEFTSHOULDER)] = "left_shoulder",
    [PAD_KEY(RIGHTSHOULDER)] = "right_shoulder",
    [PAD_LEFT_TRIGGER] = "left_trigger",
    [PAD_RIGHT_TRIGGER] = "right_trigger",
    [PAD_KEY(LEFTSTICK)] = "left_stick",
    [PAD_KEY(RIGHTSTICK)] = "right_stick",
    [PAD_KEY(PADDLE1)] = "paddle_1",
    [PAD_KEY(PADDLE2)] = "paddle_2",
    [PAD_KEY(PADDLE3)] = "paddle_3",
    [PAD_KEY(PADDLE4)] = "paddle_4",
    [PAD_KEY(BACK)] = "select",
    [PAD_KEY(START)] = "start",
};

/* SDL renames some keys when its video starts, differently on each system, and has names for others
 * only under sdl2-compat. These words hold everywhere. All are read, and a key's first is written.
 */
static const struct {
    Key key;
    const char *word;
} KEYBOARD_WORDS[] = {
    {SDL_SCANCODE_APPLICATION, "Menu"},
    {SDL_SCANCODE_APPLICATION, "Application"},
    {SDL_SCANCODE_LALT, "Left Alt"},
    {SDL_SCANCODE_LALT, "Left Option"},
    {SDL_SCANCODE_RALT, "Right Alt"},
    {SDL_SCANCODE_RALT, "Right Option"},
    {SDL_SCANCODE_NONUSBACKSLASH, "NonUSBackslash"},
    {SDL_SCANCODE_INTERNATIONAL1, "International 1"},
    {SDL_SCANCODE_INTERNATIONAL2, "International 2"},
    {SDL_SCANCODE_INTERNATIONAL3, "International 3"},
    {SDL_SCANCODE_INTERNATIONAL4, "International 4"},
    {SDL_SCANCODE_INTERNATIONAL5, "International 5"},
    {SDL_SCANCODE_INTERNATIONAL6, "International 6"},
    {SDL_SCANCODE_INTERNATIONAL7, "International 7"},
    {SDL_SCANCODE_INTERNATIONAL8, "International 8"},
    {SDL_SCANCODE_INTERNATIONAL9, "International 9"},
    {SDL_SCANCODE_LANG1, "Language 1"},
    {SDL_SCANCODE_LANG2, "Language 2"},
    {SDL_SCANCODE_LANG3, "Language 3"},
    {SDL_SCANCODE_LANG4, "Language 4"},
    {SDL_SCANCODE_LANG5, "Language 5"},
    {SDL_SCANCODE_LANG6, "Language 6"},
    {SDL_SCANCODE_LANG7, "Language 7"},
    {SDL_SCANCODE_LANG8, "Language 8"},
    {SDL_SCANCODE_LANG9, "Language 9"},
    {SDL_SCANCODE_EXSEL + 1, "Front"}, /* SDL2's header has no name for this one. */
};

Key key_of_scancode(SDL_Scancode scancode)
{
    switch (scancode) {
    case SDL_SCANCODE_KP_ENTER:
        return SDL_SCANCODE_RETURN;
    case SDL_SCANCODE_RSHIFT:
        return SDL_SCANCODE_LSHIFT;
    case SDL_SCANCODE_MENU:
        return SDL_SCANCODE_APPLICATION;
    default:
        return (Key)scancode;
    }
}

const char *key_word(Device device, Key key)
{
    if (device == DEVICE_PAD) {
        return key < PAD_KEY_COUNT && PAD_WORDS[key] ? PAD_WORDS[key] : "";
    }
    for (int i = 0; i < COUNT_OF(KEYBOARD_WORDS); i++) {
        if (KEYBOARD_WORDS[i].key == key) {
            return KEYBOARD_WORDS[i].word;
        }
    }
    return SDL_GetScancodeName((SDL_Scancode)key);
}

static bool belongs_to_the_window(Key key)
{
    return (key >= SDL_SCANCODE_F3 && key <= SDL_SCANCODE_F5) || key == SDL_SCANCODE_LGUI ||
           key == SDL_SCANCODE_RGUI;
}

static Key keyboard_key_of_word(const char *word)
{
    for (int i = 0; i < COUNT_OF(KEYBOARD_WORDS); i++) {
        if (SDL_strcasecmp(word, KEYBOARD_WORDS[i].word) == 0) {
            return KEYBOARD_WORDS[i].key;
        }
    }
    Key key = *word ? key_of_scancode(SDL_GetScancodeFromName(word)) : NO_KEY;
    return belongs_to_the_window(key) ? NO_KEY : key;
}

Key key_of_word(Device device, const char *word)
{
    if (device == DEVICE_KEYBOARD) {
        return keyboard_key_of_word(word);
    }
    for (Key key = 0; key < PAD_KEY_COUNT; key++) {
        if (PAD_WORDS[key] && word_equals(word, PAD_WORDS[key])) {
            return key;
        }
    }
    return NO_KEY;
}

/* A binding that could not be read back from the settings would not last. */
bool key_can_be_bound(Device device, Key key)
{
    return key != NO_KEY && key_of_word(device, key_word(device, key)) == key;
}
