#include "frontier.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

Frontier *frontier_create(void)
{
    /* Not calloc: `first` is large, and most of it is never touched. */
    Frontier *frontier = malloc(sizeof *frontier);
    if (frontier) {
        memset(frontier->filled, 0, sizeof frontier->filled);
        frontier->entries = NULL;
        frontier->distance = frontier->count = frontier->capacity = 0;
        frontier->spare = FRONTIER_END;
    }
    return frontier;
}

void frontier_destroy(Frontier *frontier)
{
    if (frontier) {
        free(frontier->entries);
        free(frontier);
    }
}

static bool make_spare(Frontier *frontier)
{
    FrontierEntry *entries =
        array_reserve(frontier->entries, &frontier->capacity, frontier->count + 1, sizeof *entries);
    if (!entries) {
        return false;
    }
    frontier->entries = entries;
    entries[frontier->count].next = FRONTIER_END;
    frontier->spare = frontier->count++;
    return true;
}

static int32_t bucket_of(int32_t distance)
{
    return distance & (FRONTIER_SPAN - 1);
}

bool frontier_add(Frontier *frontier, int32_t distance, int32_t place)
{
    if (frontier->spare == FRONTIER_END && !make_spare(frontier)) {
        return false;
    }
    int32_t bucket = bucket_of(distance);
    int32_t entry = frontier->spare;
    int32_t next = bits_has(frontier->filled, bucket) ? frontier->first[bucket] : FRONTIER_END;
    frontier->spare = frontier->entries[entry].next;
    frontier->entries[entry] = (FrontierEntry){place, next};
    frontier->first[bucket] = entry;
    bits_add(frontier->filled, bucket);
    return true;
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
