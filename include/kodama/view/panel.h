/* A framed box of any size, tiled from nine sprites: NAME.0 to NAME.8, row by row. */
#pragma once

#include <kodama/view/art.h>

#define PANEL_MENU "ui.panel"    /* dark, with 8-pixel corners */
#define PANEL_BUBBLE "ui.bubble" /* paper, with 4-pixel corners */

/* `rect` is the frame's outer edge. */
void panel_draw(const Art *art, DrawList *list, const char *name, Rect rect, Color tint, int z);
