/* What is drawn over a map once it has been shrunk, so that it shows at any scale. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/view/map.h>

/* `shrink` art pixels make one pixel of the picture. */
void marks_paint_reached(Image *picture, int shrink, const Stage *stage, const bool *reached);

/* Plays the route on the game. */
void marks_paint_route(Image *picture, int shrink, Game *game, Start start, const Input *route);
