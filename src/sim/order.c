#include "order.h"

#include <string.h>

enum { SHORT_RUN = 16 };
enum { FIRST_BITS = 28, SECOND_BITS = 16, KIND_BITS = 6, SLOT_BITS = 12 };

/* Larger than any coordinate either way, so that ranks are positive. */
enum { FAR_BITS = 26, FAR = 1 << FAR_BITS };

_Static_assert(KIND_COUNT <= 1 << KIND_BITS && MAX_CHARACTERS == 1 << SLOT_BITS, "keys are full");

uint64_t order_key(const Step *step, const Character *character, uint32_t group, Fixed first,
                   Fixed second)
{
    uint64_t key = (uint64_t)group << FIRST_BITS | (uint32_t)(first + FAR);
    key = key << SECOND_BITS | (uint32_t)(second + FAR) >> (FAR_BITS + 1 - SECOND_BITS);
    key = key << KIND_BITS | (uint32_t)character->kind;
    return key << SLOT_BITS | (uint32_t)step_slot(step, character);
}

static void insertion_sort(uint64_t *keys, int32_t count)
{
    for (int32_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        int32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
    }
}

/* Merges the sorted runs before and from `middle`. */
static void merge(uint64_t *keys, int32_t middle, int32_t count, uint64_t *spare)
{
    if (keys[middle - 1] <= keys[middle]) {
        return;
    }
    memcpy(spare, keys, (size_t)middle * sizeof *keys);
    int32_t right = middle;
    for (int32_t left = 0, out = 0; left < middle; out++) {
        keys[out] = right < count && keys[right] < spare[left] ? keys[right++] : spare[left++];
    }
}

void order_sort(uint64_t *keys, int32_t count, uint64_t *spare)
{
    if (count <= SHORT_RUN) {
        insertion_sort(keys, count);
        return;
    }
    for (int32_t from = 0; from < count; from += SHORT_RUN) {
        insertion_sort(keys + from, int_min(SHORT_RUN, count - from));
    }
    for (int32_t run = SHORT_RUN; run < count; run *= 2) {
        for (int32_t from = 0; from + run < count; from += 2 * run) {
            merge(keys + from, run, int_min(2 * run, count - from), spare);
        }
    }
}

void order_list(const Step *step, SlotList *list)
{
    if (list->count < 2) {
        return;
    }
    uint64_t *keys = step->scratch->order;
    for (int32_t i = 0; i < list->count; i++) {
        keys[i] = order_of(step, list->slots[i]);
    }
    order_sort(keys, list->count, step->scratch->spare);
    for (int32_t i = 0; i < list->count; i++) {
        list->slots[i] = order_slot(keys[i]);
    }
}
