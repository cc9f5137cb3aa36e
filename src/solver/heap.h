/* A priority queue of numbered items. The lowest priority comes first, and of equals the highest
 * item. A zeroed Heap is empty. */
#pragma once

#include <stdint.h>

typedef struct {
    int64_t priority;
    int32_t item;
} HeapEntry;

typedef struct {
    HeapEntry *entries;
    int count, capacity;
} Heap;

void heap_push(Heap *heap, int64_t priority, int32_t item);
HeapEntry heap_pop(Heap *heap); /* the heap must not be empty */
void heap_free(Heap *heap);
