/* When to tick and when to rest. The rules take 60 equal steps a second, whatever the display's
 * rate: each frame adds its time to an accumulator, and ticks spend it. What is left over says how
 * far between two ticks to draw.
 *
 * The time is always an argument, so a test can play an hour at any rate in an instant. */
#pragma once

#include <stdint.h>

/* Time beyond this in one frame is dropped: after a stall the game goes on from where it was. */
enum { LOOP_MAX_TICKS_A_FRAME = 4 };

typedef struct {
    int64_t last_ns;      /* when the last frame began */
    int64_t unspent;      /* in billionths of a tick, which no nanosecond has to be rounded to */
    int64_t frame_due_ns; /* the next frame should not begin before this */
    int speed;            /* in percent; free to change at any time, and starts at 100 */
} Loop;

Loop loop_start(int64_t now_ns);

/* Begins a frame, and returns how many ticks to run in it. */
int loop_advance(Loop *loop, int64_t now_ns);

/* Where this frame lies from the tick before last (0) to the last tick (1). */
float loop_blend(const Loop *loop);

/* Ends a frame, and returns how long to sleep. If vsync has done the waiting that is 0, so nobody
 * has to know whether it works. A `refresh_hz` of 0 means that the display does not say. */
int64_t loop_rest_ns(Loop *loop, int64_t now_ns, int refresh_hz);

/* In place of a frame, while nothing can be seen: lets time pass without owing ticks for it, and
 * returns how long to sleep. */
int64_t loop_idle_ns(Loop *loop, int64_t now_ns);
