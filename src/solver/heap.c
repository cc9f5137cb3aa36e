#include "heap.h"

#include <kodama/os/memory.h>

#include <stdbool.h>
#include <stdlib.h>

static bool comes_before(HeapEntry a, HeapEntry b)
{
    return (a.priority < b.priority) | ((a.priority == b.priority) & (a.item > b.item));
}

static void rise(HeapEntry *entries, int at, HeapEntry entry)
{
    for (; at > 0 && comes_before(entry, entries[(at - 1) / 2]); at = (at - 1) / 2) {
        entries[at] = entries[(at - 1) / 2];
    }
    entries[at] = entry;
}

void heap_push(Heap *heap, int64_t priority, int32_t item)
{
    heap->entries =
        array_reserve(heap->entries, &heap->capacity, heap->count + 1, sizeof(HeapEntry));
    rise(heap->entries, heap->count++, (HeapEntry){priority, item});
}

/* The hole sinks to the bottom first, with no branch to predict. That is quicker, because the last
 * entry seldom has to rise far. */
HeapEntry heap_pop(Heap *heap)
{
    HeapEntry *entries = heap->entries;
    HeapEntry first = entries[0];
    int count = --heap->count;
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += comes_before(entries[child + 1], entries[child]) & (child + 1 < count);
        entries[at] = entries[child];
        at = child;
    }
    rise(entries, at, entries[count]);
    return first;
}

void heap_free(Heap *heap)
{
    free(heap->entries);
    *heap = (Heap){0};
}
