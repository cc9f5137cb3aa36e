/* The generator's own random numbers, which nothing else may change.
 *
 * C leaves the order of arguments, operands and initialisers open. So that every compiler makes the
 * same cave, no statement here draws twice unless `&&`, `||` or `?:` orders the draws. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Chance;

/* SplitMix64. */
static inline uint64_t chance_next(Chance *chance)
{
    uint64_t bits = chance->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* Makes all later draws depend on the value. */
static inline void chance_stir(Chance *chance, int32_t value)
{
    uint64_t bits = chance_next(chance);
    chance->state = bits ^ (uint32_t)value;
}

/* From `low` to `high`, both included. */
static inline int32_t chance_roll(Chance *chance, int32_t low, int32_t high)
{
    return low + (int32_t)(((chance_next(chance) >> 32) * (uint64_t)(high - low + 1)) >> 32);
}

static inline bool chance_of(Chance *chance, int32_t percent)
{
    return chance_roll(chance, 0, 99) < percent;
}
