/* A string of sparks from each gate's keeper to the gate, so that a player sees what opens what,
 * even when one of the two is out of view. */
#pragma once

#include "cast.h"

void tethers_draw(const Cast *cast, const Game *game, const Canvas *canvas);
