/* Chooses the world to play on from next. Several priority queues take turns, and each ranks the
 * nodes in its own way. In each of them a node falls behind whenever it is tried. A zeroed
 * OpenQueues is empty. */
#pragma once

#include "archive.h"
#include "heap.h"

typedef struct {
    Heap queues[MAX_QUEUES];
    int32_t credit[MAX_QUEUES];
} OpenQueues;

void open_queues_free(OpenQueues *open);
size_t open_queues_bytes(const OpenQueues *open);

/* Call this for a node that is new, or whose cheapest world has changed. */
void open_queues_enter(OpenQueues *open, const Archive *archive, int32_t node);

/* How widely the search chooses. */
typedef enum { BREADTH_ADVANCING, BREADTH_STUCK, BREADTH_EXPLORING, BREADTH_COUNT } Breadth;

/* The archive must have a node. */
const SavedState *open_queues_next(OpenQueues *open, Archive *archive, Rng *rng, Breadth breadth);
