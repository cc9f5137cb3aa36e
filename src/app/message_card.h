/* A card that only tells the player something. */
#pragma once

#include "menu.h"

/* With a folder, which must outlast the card, it also offers to show that on the desktop. */
Scene *message_card(const char *title, PhraseText text, const char *folder);
