#include <kodama/app/loop.h>

#include <kodama/os/clock.h>
#include <kodama/sim/geometry.h>

static const int64_t ONE_TICK = NS_PER_SECOND;
static const int64_t IDLE_NS = NS_PER_SECOND / 10;

/* Displays round their rate, 59.94 to 59 for one. Pacing a little faster than they say keeps our
 * sleep from ever making a frame miss a vsync that works. */
static const int MARGIN_HZ = 2;

Loop loop_start(int64_t now_ns)
{
    return (Loop){.last_ns = now_ns, .frame_due_ns = now_ns, .speed = 100};
}

int loop_advance(Loop *loop, int64_t now_ns)
{
    int64_t earned = (now_ns - loop->last_ns) * TICKS_PER_SECOND;
    if (earned < 0) {
        earned = 0; /* a sleep was cut short */
    }
    earned -= earned / 100 * (100 - loop->speed);
    int64_t most = LOOP_MAX_TICKS_A_FRAME * ONE_TICK;
    loop->last_ns = now_ns;
    loop->unspent += earned < most ? earned : most;

    int ticks = (int)(loop->unspent / ONE_TICK);
    loop->unspent %= ONE_TICK;
    return ticks;
}

float loop_blend(const Loop *loop)
{
    return (float)loop->unspent / (float)ONE_TICK;
}

int64_t loop_rest_ns(Loop *loop, int64_t now_ns, int refresh_hz)
{
    int hz = refresh_hz > 0 ? refresh_hz : TICKS_PER_SECOND;
    loop->frame_due_ns += NS_PER_SECOND / (hz + MARGIN_HZ);
    if (loop->frame_due_ns < now_ns) {
        loop->frame_due_ns = now_ns;
    }
    return loop->frame_due_ns - now_ns;
}

int64_t loop_idle_ns(Loop *loop, int64_t now_ns)
{
    loop->last_ns = now_ns + IDLE_NS;
    loop->frame_due_ns = loop->last_ns;
    return IDLE_NS;
}
