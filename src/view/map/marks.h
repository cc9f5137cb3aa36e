/* What is drawn over a map once it has been shrunk, so that it shows at any scale. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/view/map.h>

typedef struct {
    Image *picture;
    int shrink;   /* this many art pixels make one pixel of the picture */
    int headroom; /* rows of sky above the stage */
} MapSheet;

void marks_paint_reached(MapSheet sheet, const Stage *stage, const bool *reached);

/* Plays the route on the game. */
void marks_paint_route(MapSheet sheet, Game *game, Start start, const Input *route);
