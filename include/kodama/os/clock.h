/* A clock that never jumps or runs backward. Only differences between its readings mean anything.
 */
#pragma once

#include <stdint.h>

#define NS_PER_SECOND INT64_C(1000000000)

int64_t clock_now_ns(void);
void clock_sleep_ns(int64_t duration_ns);
