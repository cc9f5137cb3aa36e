/* The boxes that the rules use, drawn over the picture. */
#pragma once

#include "cast.h"

void boxes_draw(const Game *game, const Cast *cast, const Canvas *canvas);
