/* A player who presses things at random, by SDL's own key, mouse and pad events. The chances differ
 * from scene to scene, so that it gets somewhere. */
#pragma once

#include <sim/random_stage.h>

#include <kodama/app/app.h>

#include <SDL.h>

enum { MAX_PLANNED = 16 };

typedef struct {
    Random *random;
    const Bindings *bindings;
    SDL_Joystick *pad; /* NULL for the keyboard */
    Point window, mouse;
    const char *scene; /* as of the last tick */
    bool holding[CONTROL_COUNT];
    Key held_keys[CONTROL_COUNT];
    Uint8 dragging; /* the mouse button that is down, or 0 */
    int plan[MAX_PLANNED], planned;
    /* What to press before chance takes over: U and D for up and down, C to choose, B to go back or
     * pause, and anything else to wait. */
    const char *script;
    int rest_ticks;
} RandomUser;

static inline bool one_in(Random *random, int32_t count)
{
    return random_range(random, 1, count) == 1;
}

#define PICK(random, array) ((array)[random_range(random, 0, COUNT_OF(array) - 1)])

void user_swap_device(RandomUser *user); /* plugs a pad in, or pulls it out */
void user_let_go(RandomUser *user);

/* Queues one tick's events. */
void user_act(RandomUser *user, AppStatus status);
