/* Drawing a ghost. */
#pragma once

#include "canvas.h"

#include <kodama/view/ghost.h>

/* Draws the ghost between two ticks of its run. `hero` is where the hero's feet are drawn. */
void ghost_draw(const Ghost *ghost, int32_t from, int32_t to, Point hero, const Canvas *canvas);
