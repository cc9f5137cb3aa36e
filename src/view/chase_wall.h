/* The wall of a chase, and the signs of it that reach the view before it does. */
#pragma once

#include "canvas.h"

#include <kodama/sim/game.h>

/* Whether one is after the hero, and within earshot. */
bool chase_is_on(const Game *game);

void chase_walls_draw(const Game *game, const char *theme, const Canvas *canvas);
