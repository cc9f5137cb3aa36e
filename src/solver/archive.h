/* The search's memory: every node that it has found, the worlds kept in each, and the play that led
 * to each world. Many threads may read it while nobody writes. A zeroed Archive is empty. */
#pragma once

#include "state_key.h"

#include <stddef.h>

enum { NO_SEGMENT = -1, NO_NODE = -1 };

/* A part of a route: the policy with this seed plays for so many ticks. It follows an earlier
 * segment, or the task's origin if `previous` is NO_SEGMENT. */
typedef struct {
    uint64_t seed;
    int32_t previous, ticks;
} Segment;

/* A world to play on from. The archive frees it when no entry holds it any more. */
typedef struct {
    RunStats stats;
    int32_t segment;
    int32_t entries;
    int32_t size;
    uint8_t snapshot[];
} SavedState;

typedef struct {
    SavedState *saved; /* NULL in an empty entry */
    int32_t tries;
} Entry;

enum { MAX_QUEUES = 8 };

/* The worlds that share a key, and how often each open queue has tried them. */
typedef struct {
    uint64_t key;
    NodeType type;
    Entry entries[ENTRY_COUNT];
    int64_t scores[SCORE_ENTRIES];
    int32_t tries[MAX_QUEUES];
} Node;

typedef struct {
    Node **pages; /* in pages, so that growing copies nothing */
    int page_count, page_capacity;
    int node_count;
    int32_t *table; /* a hash table of nodes, each as its index plus 1 */
    size_t table_size;
    Segment *segments;
    int segment_count, segment_capacity;
    size_t state_bytes;
} Archive;

enum { NODES_A_PAGE = 256 };

static inline Node *archive_node(const Archive *archive, int32_t node)
{
    return &archive->pages[(uint32_t)node / NODES_A_PAGE][(uint32_t)node % NODES_A_PAGE];
}

void archive_free(Archive *archive);
size_t archive_bytes(const Archive *archive);

int32_t archive_find(const Archive *archive, uint64_t key);

/* Returns a bit for each entry of the node that the candidate would take. `node` may be NO_NODE. */
uint32_t archive_entries_won(const Archive *archive, int32_t node, const Candidate *candidate);

int32_t archive_add_node(Archive *archive, const Candidate *candidate);
int32_t archive_add_segment(Archive *archive, Segment segment);
SavedState *saved_state_create(const RunStats *stats, int32_t segment, const uint8_t *snapshot,
                               int32_t size);

/* Puts the saved world into those entries of the node. From then on the archive owns it. */
void archive_store(Archive *archive, int32_t node, const Candidate *candidate, uint32_t entries,
                   SavedState *saved);

/* Forgets all but the most promising nodes, so that their worlds take about this many bytes. The
 * nodes that stay get new numbers. Segments are all kept. */
void archive_thin(Archive *archive, size_t bytes);
