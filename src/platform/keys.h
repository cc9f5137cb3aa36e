/* What each key and pad button is called, and what it means under some bindings. */
#pragma once

#include <kodama/platform/controls.h>

#include <SDL.h>

/* A pad's Keys. SDL's A, B, X and Y are south, east, west and north. */
#define PAD_KEY(button) (1 + SDL_CONTROLLER_BUTTON_##button)
enum { PAD_LEFT_TRIGGER = PAD_KEY(MAX), PAD_RIGHT_TRIGGER, PAD_KEY_COUNT };

/* Both Enter keys are one Key, and so are both Shift keys and both Menu keys. */
Key key_of_scancode(SDL_Scancode scancode);

bool key_can_be_bound(Device device, Key key);

/* Gives what is printed on the key, in the player's layout or on that type of pad. */
void key_name(Device device, SDL_GameControllerType pad, Key key, char name[CONTROL_NAME_SIZE]);

Actions key_actions(const Bindings *bindings, Device device, Key key, bool in_menu);

/* Returns one of the keys that hints and signs name for an action, counting from 0, or NO_KEY past
 * the last. */
Key key_for_action(const Bindings *bindings, Device device, Actions action, int choice);
