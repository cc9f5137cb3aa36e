/* The queue of Dijkstra's algorithm where no step is long: a ring with a bucket for each distance,
 * so that nothing is compared. Of places that are equally far, the last one added comes first. */
#pragma once

#include <kodama/sim/bits.h>

/* A distance that is added lies less than this beyond the last one taken, and never before it. */
enum { FRONTIER_SPAN = 1 << 16, FRONTIER_WORDS = FRONTIER_SPAN / 64, FRONTIER_END = -1 };

typedef struct {
    int32_t place, next;
} FrontierEntry;

typedef struct {
    int32_t distance; /* of the last place taken */
    uint64_t filled[FRONTIER_WORDS];
    int32_t first[FRONTIER_SPAN]; /* an entry, in each bucket that is filled */
    FrontierEntry *entries;
    int count, capacity;
    int32_t spare; /* the first of the entries that have been taken */
} Frontier;

Frontier *frontier_create(void);
void frontier_destroy(Frontier *frontier);

void frontier_add(Frontier *frontier, int32_t distance, int32_t place);

/* A nearest place, or FRONTIER_END. */
int32_t frontier_take(Frontier *frontier);
