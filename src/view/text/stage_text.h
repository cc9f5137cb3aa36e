/* What a sign or a speaker says, in the player's language. */
#pragma once

#include "button_names.h"

#include <kodama/stage/script.h>
#include <kodama/view/art.h>

/* The stage's own translation wins over one in the game's files. */
Passage stage_text_translate(const Art *art, const char *text);

enum { PAGE_TEXT_SIZE = 16384 }; /* over a hundred boxes of speech */

/* Writes the words with pictures for their buttons, as far as they fit. */
void stage_text_expand(const ButtonNames *names, Passage words, char *out, size_t size);
