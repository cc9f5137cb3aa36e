#include <kodama/os/clock.h>

#include <uv.h>

int64_t clock_now_ns(void)
{
    return (int64_t)uv_hrtime();
}
