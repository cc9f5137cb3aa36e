/* What is drawn over a map once it has been shrunk, so that it shows at any scale. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/view/stage_map.h>

typedef struct {
    Image *picture;
    int shrink;   /* this many art pixels make one pixel of the picture */
    int headroom; /* rows of sky above the stage */
} MapPicture;

void map_marks_paint_reached(MapPicture map, const Stage *stage, const bool *reached);

/* Plays the route on the game. */
void map_marks_paint_route(MapPicture map, Game *game, Start start, const Input *route);
