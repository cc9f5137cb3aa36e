#include "heap.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

static bool comes_before(HeapEntry a, HeapEntry b)
{
    return a.priority != b.priority ? a.priority < b.priority : a.item > b.item;
}

bool heap_push(Heap *heap, int64_t priority, int32_t item)
{
    HeapEntry *entries =
        array_reserve(heap->entries, &heap->capacity, heap->count + 1, sizeof *entries);
    if (!entries) {
        return false;
    }
    heap->entries = entries;
    HeapEntry entry = {priority, item};
    int at = heap->count++;
    for (; at > 0 && comes_before(entry, entries[(at - 1) / 2]); at = (at - 1) / 2) {
        entries[at] = entries[(at - 1) / 2];
    }
    entries[at] = entry;
    return true;
}

HeapEntry heap_pop(Heap *heap)
{
    HeapEntry *entries = heap->entries;
    HeapEntry first = entries[0];
    HeapEntry last = entries[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && comes_before(entries[child + 1], entries[child]);
        if (!comes_before(entries[child], last)) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return first;
}

void heap_free(Heap *heap)
{
    free(heap->entries);
    *heap = (Heap){0};
}
