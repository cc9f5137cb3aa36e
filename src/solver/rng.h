/* The search's seeded random numbers. Each number is the next state, unlike in the caves'
 * generator. Changing that would change every route that the solver finds. */
#pragma once

#include <kodama/sim/splitmix.h>

#include <stdbool.h>

typedef struct {
    uint64_t state;
} Rng;

/* From `low` to `high`, both included. */
static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high)
{
    rng->state = splitmix(rng->state, 0);
    return splitmix_between(rng->state, low, high);
}

static inline bool rng_chance(Rng *rng, int32_t percent)
{
    return rng_between(rng, 0, 99) < percent;
}
