/* Lightning that a stage has placed, or a boss calls: its warning, and its bolt. */
#pragma once

#include "canvas.h"

#include <kodama/sim/game.h>

void lightning_bolts_draw(const Game *game, const Canvas *canvas);
