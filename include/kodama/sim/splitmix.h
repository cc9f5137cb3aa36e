/* The mixing step of SplitMix64, for seeded random numbers that are the same on every system. */
#pragma once

#include <stdint.h>

#define SPLITMIX_STEP UINT64_C(0x9e3779b97f4a7c15)

/* Scrambles the sum of the two. It also serves to add a value to a hash. */
static inline uint64_t splitmix(uint64_t state, int64_t value)
{
    state += (uint64_t)value + SPLITMIX_STEP;
    state = (state ^ (state >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    state = (state ^ (state >> 27)) * UINT64_C(0x94d049bb133111eb);
    return state ^ (state >> 31);
}

/* Turns random bits into a number from `low` to `high`, both included. */
static inline int32_t splitmix_between(uint64_t bits, int32_t low, int32_t high)
{
    return low + (int32_t)(((bits >> 32) * (uint64_t)(high - low + 1)) >> 32);
}
