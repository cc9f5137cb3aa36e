/* What is printed on each key and pad button, for showing to the player. */

#include "keys.h"

#include <kodama/sim/geometry.h>

#include <string.h>

typedef const char *const ButtonNames[PAD_KEY_COUNT];

/* clang-format off */

/* Any other pad has these names wherever its own table has none. */
static ButtonNames XBOX = {
    [PAD_KEY(DPAD_LEFT)] = "Left", [PAD_KEY(DPAD_RIGHT)] = "Right",
    [PAD_KEY(DPAD_UP)] = "Up", [PAD_KEY(DPAD_DOWN)] = "Down",
    [PAD_KEY(A)] = "A", [PAD_KEY(B)] = "B", [PAD_KEY(X)] = "X", [PAD_KEY(Y)] = "Y",
    [PAD_KEY(LEFTSHOULDER)] = "LB", [PAD_KEY(RIGHTSHOULDER)] = "RB",
    [PAD_LEFT_TRIGGER] = "LT", [PAD_RIGHT_TRIGGER] = "RT",
    [PAD_KEY(LEFTSTICK)] = "LS", [PAD_KEY(RIGHTSTICK)] = "RS",
    [PAD_KEY(PADDLE1)] = "P1", [PAD_KEY(PADDLE2)] = "P2",
    [PAD_KEY(PADDLE3)] = "P3", [PAD_KEY(PADDLE4)] = "P4",
    [PAD_KEY(BACK)] = "Back", [PAD_KEY(START)] = "Start",
};

#define PLAYSTATION(select, start) {                                              \
    [PAD_KEY(A)] = "Cross", [PAD_KEY(B)] = "Circle",                              \
    [PAD_KEY(X)] = "Square", [PAD_KEY(Y)] = "Triangle",                           \
    [PAD_KEY(LEFTSHOULDER)] = "L1", [PAD_KEY(RIGHTSHOULDER)] = "R1",              \
    [PAD_LEFT_TRIGGER] = "L2", [PAD_RIGHT_TRIGGER] = "R2",                        \
    [PAD_KEY(LEFTSTICK)] = "L3", [PAD_KEY(RIGHTSTICK)] = "R3",                    \
    [PAD_KEY(BACK)] = (select), [PAD_KEY(START)] = (start),                       \
}

static ButtonNames PS3 = PLAYSTATION("Select", "Start");
static ButtonNames PS4 = PLAYSTATION("Share", "Options");
static ButtonNames PS5 = PLAYSTATION("Create", "Options");

static ButtonNames SWITCH = {
    [PAD_KEY(A)] = "B", [PAD_KEY(B)] = "A", [PAD_KEY(X)] = "Y", [PAD_KEY(Y)] = "X",
    [PAD_KEY(LEFTSHOULDER)] = "L", [PAD_KEY(RIGHTSHOULDER)] = "R",
    [PAD_LEFT_TRIGGER] = "ZL", [PAD_RIGHT_TRIGGER] = "ZR",
    [PAD_KEY(BACK)] = "-", [PAD_KEY(START)] = "+",
};

#if SDL_VERSION_ATLEAST(2, 24, 0)
/* A single Joy-Con is held sideways. */
static ButtonNames LEFT_JOY_CON = {
    [PAD_KEY(A)] = "Down", [PAD_KEY(B)] = "Right", [PAD_KEY(X)] = "Left", [PAD_KEY(Y)] = "Up",
    [PAD_KEY(LEFTSHOULDER)] = "SL", [PAD_KEY(RIGHTSHOULDER)] = "SR",
    [PAD_KEY(PADDLE2)] = "L", [PAD_KEY(PADDLE4)] = "ZL", [PAD_KEY(START)] = "-",
};

static ButtonNames RIGHT_JOY_CON = {
    [PAD_KEY(A)] = "A", [PAD_KEY(B)] = "X", [PAD_KEY(X)] = "B", [PAD_KEY(Y)] = "Y",
    [PAD_KEY(LEFTSHOULDER)] = "SL", [PAD_KEY(RIGHTSHOULDER)] = "SR",
    [PAD_KEY(PADDLE1)] = "R", [PAD_KEY(PADDLE3)] = "ZR", [PAD_KEY(START)] = "+",
};
#endif

/* clang-format on */

/* The keys whose name in SDL is missing, too long for a key cap, or not what is printed on them. */
static const struct {
    SDL_Scancode key;
    const char *name;
} KEY_NAMES[] = {
    {SDL_SCANCODE_RETURN, "Enter"},         {SDL_SCANCODE_ESCAPE, "Esc"},
    {SDL_SCANCODE_LSHIFT, "Shift"},         {SDL_SCANCODE_LCTRL, "Ctrl"},
    {SDL_SCANCODE_RCTRL, "R Ctrl"},         {SDL_SCANCODE_BACKSPACE, "Bksp"},
    {SDL_SCANCODE_CAPSLOCK, "Caps"},        {SDL_SCANCODE_PAGEUP, "PgUp"},
    {SDL_SCANCODE_PAGEDOWN, "PgDn"},        {SDL_SCANCODE_PRINTSCREEN, "PrtSc"},
    {SDL_SCANCODE_SCROLLLOCK, "ScrLk"},     {SDL_SCANCODE_NUMLOCKCLEAR, "NumLk"},
    {SDL_SCANCODE_INTERNATIONAL1, "Ro"},    {SDL_SCANCODE_INTERNATIONAL2, "Kana"},
    {SDL_SCANCODE_INTERNATIONAL3, "Yen"},   {SDL_SCANCODE_INTERNATIONAL4, "Henkan"},
    {SDL_SCANCODE_INTERNATIONAL5, "Muhen"}, {SDL_SCANCODE_LANG3, "Kata"},
    {SDL_SCANCODE_LANG4, "Hira"},           {SDL_SCANCODE_LANG5, "Zen/Han"},
#ifdef __APPLE__
    {SDL_SCANCODE_LALT, "Option"},          {SDL_SCANCODE_RALT, "R Option"},
    {SDL_SCANCODE_LANG1, "Kana"},           {SDL_SCANCODE_LANG2, "Eisu"},
#else
    {SDL_SCANCODE_LALT, "Alt"},
    {SDL_SCANCODE_RALT, "R Alt"},
    {SDL_SCANCODE_LANG1, "Hangul"},
    {SDL_SCANCODE_LANG2, "Hanja"},
#endif
};

static const char *const *button_names(SDL_GameControllerType pad)
{
    switch (pad) {
    case SDL_CONTROLLER_TYPE_PS3:
        return PS3;
    case SDL_CONTROLLER_TYPE_PS4:
        return PS4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PS5;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
        return LEFT_JOY_CON;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
        return RIGHT_JOY_CON;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        return SWITCH;
    default:
        return XBOX;
    }
}

static const char *pad_key_name(SDL_GameControllerType pad, Key key)
{
    const char *own = button_names(pad)[key];
    return own ? own : XBOX[key];
}

static const char *keyboard_key_name(SDL_Scancode key)
{
    for (int i = 0; i < COUNT_OF(KEY_NAMES); i++) {
        if (KEY_NAMES[i].key == key) {
            return KEY_NAMES[i].name;
        }
    }
    /* Keyboards for other scripts carry Latin letters too, and the pixel font has those. */
    const SDL_Keycode last_latin = 0xFF;
    SDL_Keycode printed = SDL_GetKeyFromScancode(key);
    if (printed > ' ' && printed <= last_latin) {
        return SDL_GetKeyName(printed);
    }
    return key == SDL_SCANCODE_NONUSBACKSLASH ? "<>" : key_word(DEVICE_KEYBOARD, (Key)key);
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
