/* Asks for the player's name, and puts it in the settings. */
#pragma once

#include "scene.h"

/* `then` may be NULL. It is called once there is a name and the card has gone. */
Scene *name_card(void (*then)(App *app, void *context), void *context);
