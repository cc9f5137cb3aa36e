#include <kodama/os/clock.h>

#include <windows.h>

/* Older headers of MinGW lack it. */
#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 0x2
#endif

enum { NS_PER_TIMER_UNIT = 100, NS_PER_MS = 1000000 };

static int64_t divide_upward(int64_t amount, int64_t unit)
{
    return (amount + unit - 1) / unit;
}

int64_t clock_now_ns(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    /* In two parts, since the whole product would overflow within the hour. */
    return count.QuadPart / rate.QuadPart * NS_PER_SECOND +
           count.QuadPart % rate.QuadPart * NS_PER_SECOND / rate.QuadPart;
}

/* Sleep may be a whole frame late, so it serves only where Windows has no fine timer. */
void clock_sleep_ns(int64_t duration_ns)
{
    if (duration_ns <= 0) {
        return;
    }
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    LARGE_INTEGER from_now = {.QuadPart = -divide_upward(duration_ns, NS_PER_TIMER_UNIT)};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else {
        Sleep((DWORD)divide_upward(duration_ns, NS_PER_MS));
    }
    if (timer) {
        CloseHandle(timer);
    }
}
