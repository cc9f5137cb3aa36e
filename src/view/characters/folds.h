/* A folding panel, which is drawn along its line at any angle, and not in its box. */
#pragma once

#include "canvas.h"

#include <kodama/sim/character.h>

/* False, with nothing drawn, for any other character. */
bool fold_draw(const Character *character, const Canvas *canvas);
