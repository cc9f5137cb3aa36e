/* A 64-bit hash of a row of numbers, the same on every system. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_SEED UINT64_C(0x6b6f64616d612121)

static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ (hash >> 32)) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ (hash >> 29);
}

/* Adds a struct of int32_t fields: those that are not zero, in order, and not their places. So a
 * new field can go anywhere in the struct. The price is that a value which only moves to a
 * neighbouring field that was zero goes unseen; where that matters, compare snapshots. */
uint64_t hash_fields(uint64_t hash, const void *fields, size_t size);
