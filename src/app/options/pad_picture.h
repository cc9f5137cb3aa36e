/* A diagram of a standard pad, on which each part can have a colour of its own. */
#pragma once

#include <kodama/platform/joysticks.h>
#include <kodama/view/draw_list.h>

enum { PAD_PICTURE_WIDTH = 132, PAD_PICTURE_HEIGHT = 66 };

/* `corner` is the top left. */
void pad_picture_draw(Point corner, const Color colors[PART_COUNT], DrawList *list);
