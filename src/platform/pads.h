/* The game controllers that are plugged in, and what they hold, kept up from SDL's events. */
#pragma once

#include <kodama/platform/controls.h>

#include <SDL.h>

enum { MAX_PADS = 16 };

typedef struct {
    SDL_GameController *controller; /* NULL in an unused entry */
    SDL_JoystickID id;
    Actions buttons;
    int stick_x, stick_y;
    Actions stick;
    bool used;
} Pad;

typedef struct {
    Pad items[MAX_PADS];
    SDL_GameControllerType last_type; /* of the pad that was pressed or plugged in last */
    bool started;
} Pads;

/* Where pads cannot be had, there are simply none. */
void pads_start(Pads *pads);
void pads_stop(Pads *pads);

void pads_add(Pads *pads, int device_index);
bool pads_remove(Pads *pads, SDL_JoystickID id); /* true if it had been played with */

/* True if the event holds down something new. */
bool pads_handle_button(Pads *pads, const SDL_ControllerButtonEvent *event);
bool pads_handle_axis(Pads *pads, const SDL_ControllerAxisEvent *event);

void pads_release(Pads *pads);
Actions pads_held(const Pads *pads);
