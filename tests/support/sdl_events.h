/* Sends the game an event as if the desktop had. */
#pragma once

#include <SDL.h>

/* Use this in place of SDL_PushEvent, which under sdl2-compat crashes on any event that carries
 * text: a dropped file, typed text, or an input method's draft. Events arrive in the order sent. */
void send_event(SDL_Event event);
