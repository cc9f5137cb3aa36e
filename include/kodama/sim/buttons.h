/* All that a player can tell the rules: the set of buttons held during one tick. */
#pragma once

#include <stdint.h>

typedef uint16_t Buttons;

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_ATTACK = 1 << 5,
    BUTTON_THROW = 1 << 6,
    BUTTON_DASH = 1 << 7,
    BUTTON_PLANT = 1 << 8,
    BUTTON_RETRY = 1 << 9,
    /* No key: the assist holds it, so that turning that on in mid-run is part of the replay. */
    BUTTON_NO_DAMAGE = 1 << 10,
    BUTTON_COUNT = 11,
};

/* The name that input files use for the button `1 << index`. */
const char *button_name(int index);
