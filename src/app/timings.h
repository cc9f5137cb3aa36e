/* What frames and ticks cost, averaged over half a second, for F3. */
#pragma once

#include <kodama/app/app.h>

typedef struct {
    int frames, ticks;
    int64_t tick_ns, draw_ns;
    int sprites; /* in the last frame */
} TimingSums;

typedef struct {
    TimingSums sums;
    int64_t since_ns;
    char text[128];
} Timings;

/* After the frame's costs have been added to the sums. */
void timings_end_frame(Timings *timings, int64_t now_ns);

void timings_draw(const Timings *timings, const Art *art, const Game *game, DrawList *list);
