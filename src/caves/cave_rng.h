/* The caves' own random numbers. Players share seeds, so no other code may depend on these or
 * change them.
 *
 * C leaves the order of arguments, operands and initialisers open. So that every compiler makes the
 * same cave, no statement here draws twice unless `&&`, `||` or `?:` orders the draws. */
#pragma once

#include <kodama/sim/splitmix.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} CaveRng;

/* SplitMix64. */
static inline uint64_t cave_rng_next(CaveRng *rng)
{
    uint64_t bits = splitmix(rng->state, 0);
    rng->state += SPLITMIX_STEP;
    return bits;
}

/* Makes all later draws depend on the value. */
static inline void cave_rng_mix(CaveRng *rng, int32_t value)
{
    uint64_t bits = cave_rng_next(rng);
    rng->state = bits ^ (uint32_t)value;
}

/* From `low` to `high`, both included. */
static inline int32_t cave_rng_range(CaveRng *rng, int32_t low, int32_t high)
{
    return splitmix_between(cave_rng_next(rng), low, high);
}

/* True so many times in a hundred. */
static inline bool cave_rng_percent(CaveRng *rng, int32_t percent)
{
    return cave_rng_range(rng, 0, 99) < percent;
}
