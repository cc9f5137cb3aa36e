/* What a player sees along the way, through the game's own camera at 4:3, and how long it waits. */
#pragma once

#include "moves.h"

/* Finds the blind spots, the enemies met and the share of the way with none in view. */
void pace_watch_way(Reviewer *reviewer, const Moves *moves);

/* Finds the longest wait of the fastest route. */
void pace_measure_wait(Reviewer *reviewer);
