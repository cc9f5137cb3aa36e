/* Asks for the player's name, and puts it in the settings. */
#pragma once

#include "text_card.h"

/* For text_card. A caller with more to do gives an answer of its own, which calls name_keep. */
TextRequest name_request(const App *app);
void name_keep(App *app, void *context, const char *name);
