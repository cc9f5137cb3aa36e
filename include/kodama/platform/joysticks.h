/* Every joystick that is plugged in, as its numbered buttons, hats and axes.
 *
 * A joystick is a pad, and can be played with, once SDL has a mapping that says which of those
 * inputs is which part of a standard pad. This module lets a screen ask the player for one. */
#pragma once

#include <stdbool.h>

typedef enum { RAW_NONE, RAW_BUTTON, RAW_HAT, RAW_AXIS, RAW_TRIGGER } RawInputType;

/* A button, one direction of a hat, or one direction of an axis. A trigger is an axis that rests at
 * one end. */
typedef struct {
    RawInputType type;
    int index;
    int direction; /* a hat's SDL_HAT_ bit, -1 or 1 for an axis or a trigger, and 1 for a button */
} RawInput;

static inline bool raw_input_equal(RawInput a, RawInput b)
{
    return a.type == b.type && a.index == b.index && a.direction == b.direction;
}

enum { JOYSTICK_NAME_SIZE = 64 };

/* Only one input is followed at a time, from its press to its release. A trigger that also presses
 * a button, or a d-pad that also moves an axis, therefore counts once. */
typedef struct {
    int id; /* a joystick that is plugged in later has a higher one */
    char name[JOYSTICK_NAME_SIZE];
    bool is_mapped;
    RawInput input; /* RAW_NONE while nothing is held */
    int held_ticks;
    bool released; /* `input` was let go on this tick */
} Joystick;

typedef struct Joysticks Joysticks;

/* These results last until the next controls_poll, and controls_take brings them up to date. */
int joysticks_count(const Joysticks *joysticks);
const Joystick *joysticks_at(const Joysticks *joysticks, int index);
const Joystick *joysticks_find(const Joysticks *joysticks, int id); /* NULL once it is unplugged */

/* The parts of a standard pad that the game uses, in the order that the player is asked for them.
 */
typedef enum {
    PART_SOUTH,
    PART_UP,
    PART_DOWN,
    PART_LEFT,
    PART_RIGHT,
    PART_EAST,
    PART_WEST,
    PART_NORTH,
    PART_START,
    PART_SELECT,
    PART_LEFT_SHOULDER,
    PART_RIGHT_SHOULDER,
    PART_LEFT_TRIGGER,
    PART_RIGHT_TRIGGER,
    PART_STICK_RIGHT, /* These two must be RAW_AXIS, and each maps its whole axis. */
    PART_STICK_DOWN,
    PART_COUNT
} PadPart;

/* A part that the pad lacks is RAW_NONE. */
typedef struct {
    RawInput inputs[PART_COUNT];
} PadMapping;
