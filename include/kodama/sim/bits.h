/* Sets of small numbers, as arrays of 64-bit words. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline bool bits_has(const uint64_t *words, int32_t index)
{
    return (words[index >> 6] >> (index & 63)) & 1;
}

static inline void bits_add(uint64_t *words, int32_t index)
{
    words[index >> 6] |= UINT64_C(1) << (index & 63);
}

static inline void bits_remove(uint64_t *words, int32_t index)
{
    words[index >> 6] &= ~(UINT64_C(1) << (index & 63));
}

/* The first member at or after `from`, or -1. */
static inline int32_t bits_next(const uint64_t *words, int32_t word_count, int32_t from)
{
    int32_t word = from >> 6;
    if (word >= word_count) {
        return -1;
    }
    uint64_t rest = words[word] & (~UINT64_C(0) << (from & 63));
    while (rest == 0) {
        if (++word == word_count) {
            return -1;
        }
        rest = words[word];
    }
    return word * 64 + __builtin_ctzll(rest);
}

/* Loops over the members in rising order. Each word is read once, when its turn comes. Leave the
 * loop by `return`, because `break` only skips the rest of a word. */
#define FOR_EACH_BIT(index, words, word_count)                                       \
    for (int32_t word_ = 0, end_ = (word_count), (index) = 0; word_ < end_; word_++) \
        for (uint64_t rest_ = (words)[word_];                                        \
             rest_ != 0 && ((index) = word_ * 64 + __builtin_ctzll(rest_), true);    \
             rest_ &= rest_ - 1)
