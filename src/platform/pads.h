/* The game controllers that are plugged in, and what they hold, kept up from SDL's events. */
#pragma once

#include "keys.h"

enum { MAX_PADS = 16 };

typedef struct {
    SDL_GameController *controller; /* NULL in an unused entry */
    SDL_JoystickID id;
    Actions keys[PAD_KEY_COUNT]; /* what each is holding down */
    bool pulled[2];              /* the triggers */
    int stick_x, stick_y;
    Actions stick;
    bool used;
} Pad;

typedef struct {
    Pad items[MAX_PADS];
    SDL_GameControllerType last_type; /* of the pad that was pressed or plugged in last */
    SDL_JoystickID last_id;           /* of the pad that was pressed last */
    int rumble_strength;
    Uint64 rumble_end_ms;
    bool started;
} Pads;

/* If SDL cannot start its pads, the game goes on with none. */
void pads_start(Pads *pads);
void pads_stop(Pads *pads);

/* Does nothing for a joystick that has no mapping, or is there already. */
void pads_add(Pads *pads, int device_index);
bool pads_remove(Pads *pads, SDL_JoystickID id); /* true if it had been played with */

bool pads_include(Pads *pads, SDL_JoystickID id);
void pads_hold(Pads *pads, SDL_JoystickID id, Key key, Actions actions);

/* Returns true if the event holds down a new direction. */
bool pads_handle_stick(Pads *pads, const SDL_ControllerAxisEvent *event);

/* Returns the trigger that the event pulls or releases, or NO_KEY. */
Key pads_handle_trigger(Pads *pads, const SDL_ControllerAxisEvent *event, bool *down);

void pads_rumble(Pads *pads, Rumble rumble);

void pads_release(Pads *pads);
Actions pads_held(const Pads *pads);
