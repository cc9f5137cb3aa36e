/* Keeps the list that kodama/platform/joysticks.h shows. */
#pragma once

#include <kodama/platform/joysticks.h>

#include <SDL.h>

/* Each side is -1, 0 or 1. */
typedef struct {
    int side, resting_side;
    int still_ticks; /* for how long it has been on that side */
} Axis;

typedef struct {
    Joystick state;
    SDL_Joystick *handle;
    int button_count, hat_count, axis_count;
    RawInput *inputs; /* each button, hat and axis as last read; at rest its direction is 0 */
    Axis *axes;
    bool has_been_read;
} OpenJoystick;

/* A zeroed Joysticks is empty. */
struct Joysticks {
    OpenJoystick *items;
    int count, capacity;
};

void joysticks_add(Joysticks *joysticks, int device_index);
void joysticks_remove(Joysticks *joysticks, SDL_JoystickID id);
void joysticks_free(Joysticks *joysticks);

void joysticks_tick(Joysticks *joysticks);
