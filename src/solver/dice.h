/* Seeded chance, and the hash that goes with it. Both are the same on every system. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

/* SplitMix64's finaliser. */
static inline uint64_t mix(uint64_t hash, int64_t value)
{
    hash += (uint64_t)value + UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ (hash >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ (hash >> 27)) * UINT64_C(0x94d049bb133111eb);
    return hash ^ (hash >> 31);
}

/* From `low` to `high`, both included. */
static inline int32_t dice_roll(Dice *dice, int32_t low, int32_t high)
{
    dice->state = mix(dice->state, 0);
    return low + (int32_t)(((dice->state >> 32) * (uint64_t)(high - low + 1)) >> 32);
}

static inline bool dice_chance(Dice *dice, int32_t percent)
{
    return dice_roll(dice, 0, 99) < percent;
}
