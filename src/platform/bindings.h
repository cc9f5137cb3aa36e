/* Which key and which pad button does what, and what each is called. */
#pragma once

#include <kodama/platform/controls.h>

#include <SDL.h>

Actions bindings_of_key(SDL_Scancode key);
Actions bindings_of_pad_button(SDL_GameControllerButton button);

/* An action's key or button, counting from 0; NULL past its last. The next call may overwrite a
 * key's name. */
const char *bindings_key_name(Actions action, int choice);
const char *bindings_pad_button_name(SDL_GameControllerType pad, Actions action, int choice);
