#include "frontier.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

Frontier *frontier_create(void)
{
    /* It is not zeroed as a whole, because `first` is large and mostly never touched. */
    Frontier *frontier = memory_resize(NULL, 1, sizeof *frontier);
    memset(frontier->filled, 0, sizeof frontier->filled);
    frontier->entries = NULL;
    frontier->distance = frontier->count = frontier->capacity = 0;
    frontier->spare = FRONTIER_END;
    return frontier;
}

void frontier_destroy(Frontier *frontier)
{
    free(frontier->entries);
    free(frontier);
}

static void add_free_entry(Frontier *frontier)
{
    frontier->entries = array_reserve(frontier->entries, &frontier->capacity, frontier->count + 1,
                                      sizeof(FrontierEntry));
    frontier->entries[frontier->count].next = FRONTIER_END;
    frontier->spare = frontier->count++;
}

static int32_t bucket_of(int32_t distance)
{
    return distance & (FRONTIER_SPAN - 1);
}

void frontier_add(Frontier *frontier, int32_t distance, int32_t place)
{
    if (frontier->spare == FRONTIER_END) {
        add_free_entry(frontier);
    }
    int32_t bucket = bucket_of(distance);
    int32_t entry = frontier->spare;
    int32_t next = bits_has(frontier->filled, bucket) ? frontier->first[bucket] : FRONTIER_END;
    frontier->spare = frontier->entries[entry].next;
    frontier->entries[entry] = (FrontierEntry){place, next};
    frontier->first[bucket] = entry;
    bits_add(frontier->filled, bucket);
}

int32_t frontier_take(Frontier *frontier)
{
    int32_t bucket = bits_next(frontier->filled, FRONTIER_WORDS, bucket_of(frontier->distance));
    bucket = bucket >= 0 ? bucket : bits_next(frontier->filled, FRONTIER_WORDS, 0);
    if (bucket < 0) {
        return FRONTIER_END;
    }
    frontier->distance += bucket_of(bucket - frontier->distance);
    int32_t entry = frontier->first[bucket];
    FrontierEntry taken = frontier->entries[entry];
    frontier->first[bucket] = taken.next;
    if (taken.next == FRONTIER_END) {
        bits_remove(frontier->filled, bucket);
    }
    frontier->entries[entry].next = frontier->spare;
    frontier->spare = entry;
    return taken.place;
}
