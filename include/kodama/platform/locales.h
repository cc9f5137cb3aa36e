/* The player's preferred languages, from the system's settings. */
#pragma once

#include <kodama/view/art.h>

/* Returns the first of them that has a language file and a font, or else English. */
int locales_best_language(const Art *art);
