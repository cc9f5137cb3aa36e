/* A stage in a few pixels, one or two to a cell: the part round its start. */
#pragma once

#include <kodama/stage/look.h>
#include <kodama/view/draw_list.h>

enum { THUMBNAIL_WIDTH = 48, THUMBNAIL_HEIGHT = 20 };

typedef struct {
    uint8_t shades[THUMBNAIL_HEIGHT][THUMBNAIL_WIDTH];
    StageLook look;
    Color sky_top, sky_bottom, rock, turf; /* each is clear unless the stage has its own */
} Thumbnail;

Thumbnail thumbnail_make(const StageFile *file);
void thumbnail_draw(const Thumbnail *thumbnail, Point corner, int z, DrawList *list);
