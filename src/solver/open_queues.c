#include "open_queues.h"

enum {
    FOOT = 1 << NODE_FOOT,
    RIDE = 1 << NODE_RIDE,
    AIR = 1 << NODE_AIR,
    BODY = 1 << NODE_BODY,
    LEAST_TRIED_FIRST = 1 << 22,
};

typedef struct {
    int32_t types;
    int estimate;
    int32_t try_penalty;          /* what each try adds to a node's rank */
    int32_t turns[BREADTH_COUNT]; /* its share of the turns */
} QueueSpec;

static const QueueSpec QUEUES[MAX_QUEUES] = {
    {FOOT | RIDE, GUIDED, 30, {14, 4, 0}}, {FOOT | RIDE, GUIDED, 400, {3, 5, 0}},
    {FOOT | RIDE, DIRECT, 150, {1, 3, 0}}, {FOOT | RIDE, GUIDED, LEAST_TRIED_FIRST, {1, 5, 24}},
    {RIDE, GUIDED, 100, {3, 4, 1}},        {AIR, GUIDED, 60, {8, 5, 0}},
    {AIR, GUIDED, 2000, {1, 3, 5}},        {BODY, GUIDED, 3000, {1, 3, 2}},
};

void open_queues_free(OpenQueues *open)
{
    for (int i = 0; i < MAX_QUEUES; i++) {
        heap_free(&open->queues[i]);
    }
    *open = (OpenQueues){0};
}

size_t open_queues_bytes(const OpenQueues *open)
{
    size_t bytes = 0;
    for (int i = 0; i < MAX_QUEUES; i++) {
        bytes += (size_t)open->queues[i].capacity * sizeof(HeapEntry);
    }
    return bytes;
}

static int64_t priority_in(int queue, const Node *node)
{
    const RunStats *stats = &node->entries[ENTRY_CHEAPEST].saved->stats;
    return run_stats_rank(stats, QUEUES[queue].estimate) +
           (int64_t)QUEUES[queue].try_penalty * node->tries[queue];
}

void open_queues_enter(OpenQueues *open, const Archive *archive, int32_t node)
{
    const Node *entered = archive_node(archive, node);
    for (int i = 0; i < MAX_QUEUES; i++) {
        if (QUEUES[i].types >> entered->type & 1) {
            heap_push(&open->queues[i], priority_in(i, entered), node);
        }
    }
}

/* Weighted round robin among the queues that have anything in them. */
static int next_queue(OpenQueues *open, Breadth breadth)
{
    int best = -1;
    int32_t total = 0;
    for (int i = 0; i < MAX_QUEUES; i++) {
        if (open->queues[i].count > 0) {
            int32_t turns = QUEUES[i].turns[breadth];
            open->credit[i] += turns;
            total += turns;
            best = best < 0 || open->credit[i] > open->credit[best] ? i : best;
        }
    }
    open->credit[best] -= total;
    return best;
}

static Entry *pick_entry(Node *node, Rng *rng, bool stuck)
{
    Entry *entry = &node->entries[rng_between(rng, 0, ENTRY_COUNT - 1)];
    if (!entry->saved) {
        entry = &node->entries[rng_between(rng, 0, SCORE_ENTRIES - 1)];
    }
    return rng_chance(rng, stuck ? 15 : 70) ? &node->entries[ENTRY_CHEAPEST] : entry;
}

const SavedState *open_queues_next(OpenQueues *open, Archive *archive, Rng *rng, Breadth breadth)
{
    int queue = next_queue(open, breadth);
    Heap *heap = &open->queues[queue];
    /* A node that changes is entered again, so its older entries are dropped here. */
    HeapEntry first = heap_pop(heap);
    while (heap->count > 0 &&
           first.priority != priority_in(queue, archive_node(archive, first.item))) {
        first = heap_pop(heap);
    }
    Node *node = archive_node(archive, first.item);
    node->tries[queue]++;
    heap_push(heap, priority_in(queue, node), first.item);
    Entry *entry = pick_entry(node, rng, breadth != BREADTH_ADVANCING);
    entry->tries++;
    return entry->saved;
}
