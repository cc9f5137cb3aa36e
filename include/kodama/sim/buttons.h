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
    /* This has no key. The assist holds it down, so a replay records when the assist was on. */
    BUTTON_NO_DAMAGE = 1 << 10,
    BUTTON_COUNT = 11,
};

_Static_assert(BUTTON_COUNT <= 8 * sizeof(Buttons), "Buttons needs a wider type");

/* The name that input files use for the button `1 << index`. */
const char *button_name(int index);
