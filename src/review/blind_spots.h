/* Finds the moves that a player must commit to before the game's own camera, at 4:3, shows the
 * landing or the danger. */
#pragma once

#include "moves.h"

void blind_spots_find(Reviewer *reviewer, const Moves *moves);
