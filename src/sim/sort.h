/* Sorting that allocates nothing, which qsort does not promise. */
#pragma once

#include <stdint.h>

/* Rising order. `spare` has room for `count` keys. */
void sort_keys(uint64_t *keys, int32_t count, uint64_t *spare);

/* Rising order, for slots that all differ. */
void sort_slots(int32_t *slots, int32_t count);
