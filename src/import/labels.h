/* What other people call things: the names of layers, files, objects and tiles. */
#pragma once

#include <kodama/csv/words.h>
#include <kodama/stage/codes.h>

/* For a layer that says it is only to be looked at. */
enum { MEANING_SCENERY = -2 };

/* One of Kodama's own names or codes, or NO_MEANING. */
Meaning label_exact(const char *text);

/* A name of Kodama's or a common word for it, however it is spelt: `MovingPlatform`, `spikes 2`. */
Meaning label_whole(const char *text);

/* The same, or else what its last word means: `GoldCoin`. */
Meaning label_of_object(const char *text);

/* What all of a layer is, by any word of its name: `level_0_terrain`. May be MEANING_SCENERY. */
Meaning label_of_layer(const char *text);

/* Whether the text is the meaning's own name, or its plural, so that nothing was guessed. */
bool label_is_own(const char *text, Meaning meaning);
