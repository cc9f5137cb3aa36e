#include "turn_order.h"

#include <string.h>

enum { SHORT_RUN = 64 };

static void insertion_sort(uint64_t *keys, int32_t count)
{
    for (int32_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        if (keys[i - 1] < key) {
            continue;
        }
        int32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
    }
}

/* Merges the sorted runs before and from `middle`. */
static void merge(uint64_t *keys, int32_t middle, int32_t count, uint64_t *merge_buffer)
{
    if (keys[middle - 1] <= keys[middle]) {
        return;
    }
    memcpy(merge_buffer, keys, (size_t)middle * sizeof *keys);
    int32_t right = middle;
    for (int32_t left = 0, out = 0; left < middle; out++) {
        keys[out] = right < count && keys[right] < merge_buffer[left] ? keys[right++]
                                                                      : merge_buffer[left++];
    }
}

/* This is a merge sort of our own, because qsort may allocate and a tick must not. */
static void sort(uint64_t *keys, int32_t count, uint64_t *merge_buffer)
{
    for (int32_t from = 0; from < count; from += SHORT_RUN) {
        insertion_sort(keys + from, int_min(SHORT_RUN, count - from));
    }
    for (int32_t run = SHORT_RUN; run < count; run *= 2) {
        for (int32_t from = 0; from + run < count; from += 2 * run) {
            merge(keys + from, run, int_min(2 * run, count - from), merge_buffer);
        }
    }
}

void order_keys(Workspace *workspace, int32_t count, SlotList *list)
{
    sort(workspace->order, count, workspace->merge_buffer);
    list->count = count;
    for (int32_t i = 0; i < count; i++) {
        list->slots[i] = (int32_t)(workspace->order[i] % MAX_CHARACTERS);
    }
}

void order_list(const Step *step, SlotList *list)
{
    if (list->count < 2) {
        return;
    }
    uint64_t *keys = step->workspace->order;
    /* It is usually in order already, and then need not be written back. */
    bool sorted = true;
    uint64_t last = 0;
    for (int32_t i = 0; i < list->count; i++) {
        keys[i] = order_of(step, list->slots[i]);
        sorted &= keys[i] > last;
        last = keys[i];
    }
    if (!sorted) {
        order_keys(step->workspace, list->count, list);
    }
}
