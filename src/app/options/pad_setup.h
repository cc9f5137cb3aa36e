/* Making a pad of a joystick that SDL does not know. */
#pragma once

#include "scene.h"

enum { ANY_JOYSTICK = -1 };

/* The card that asks for each button in turn. With ANY_JOYSTICK it first asks which is meant. */
Scene *pad_setup_card(int joystick_id);

bool scene_is_pad_setup(const Scene *scene);

/* Shows a banner when such a joystick arrives or is touched, and opens the card if a button on it
 * is held down, so that no keyboard is needed. */
void pad_offer_tick(App *app);
void pad_offer_draw(const App *app, DrawList *list);
