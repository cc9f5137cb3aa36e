/* The languages that the player has told the system of. */
#pragma once

#include <kodama/view/art.h>

/* The first of them that the art has a file and a font for; otherwise English. */
int locales_best_language(const Art *art);
