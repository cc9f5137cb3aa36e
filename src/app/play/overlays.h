/* What lies over a stage in play, beside the game's own HUD. */
#pragma once

#include <kodama/view/art.h>
#include <kodama/view/colors.h>

/* A few words and a lamp on a dark plate, in the bottom left corner. */
void overlay_draw_tag(const Art *art, const char *text, Color lamp, DrawList *list);

enum { OVERLAY_BAR_HEIGHT = 19 };

/* A dark bar along the bottom, for as long as the player is only watching. `age` slides it in, and
 * `progress` runs from 0 to 1. */
void overlay_draw_bar(const Art *art, const char *title, const char *hint, int age, float progress,
                      DrawList *list);

/* Time running back: `age` is the ticks since it began, and `time` is the run's clock. */
void overlay_draw_rewind(const Art *art, int age, int32_t time, bool moving, DrawList *list);

/* The run's clock, in the bottom right corner. */
void overlay_draw_timer(const Art *art, int32_t time, bool assisted, DrawList *list);
