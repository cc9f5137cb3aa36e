/* Making a pack from inside the game. docs/makers/pack-editor.md is its manual. */
#pragma once

#include "text_card.h"

/* For a pack that is a folder. One with errors opens too, and says what they are. */
Scene *pack_editor_scene(App *app, const char *folder);

/* Asks for a pack's title, starting from `title`, which may be NULL. */
void pack_editor_ask_title(App *app, const char *heading, const char *title, TextAnswer *answer,
                           void *context);
