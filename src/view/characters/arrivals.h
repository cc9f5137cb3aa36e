/* Characters that are appearing. Foxfire closes in on the place, and a shadow gathers there. */
#pragma once

#include "canvas.h"

#include <kodama/sim/game.h>

void arrivals_draw(const Game *game, const char *theme, const Canvas *canvas);
