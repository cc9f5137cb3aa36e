/* Drawing a ghost. */
#pragma once

#include "canvas.h"

#include <kodama/view/ghost.h>

/* Between two times of its clock, in ticks. `hero` is where the hero's feet are drawn. */
void ghost_draw(const Ghost *ghost, int32_t from, int32_t to, Point hero, const Canvas *canvas);
