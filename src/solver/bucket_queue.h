/* The priority queue for Dijkstra's algorithm when no step is long. It is a ring with a bucket for
 * each distance, so nothing is compared. Of cells that are equally far, the last one added comes
 * first. */
#pragma once

#include <kodama/sim/bits.h>

/* A distance that is added must lie less than this beyond the last one taken, and not before it. */
enum {
    BUCKET_QUEUE_SPAN = 1 << 16,
    BUCKET_QUEUE_WORDS = BUCKET_QUEUE_SPAN / 64,
    BUCKET_QUEUE_END = -1
};

typedef struct {
    int32_t index, next;
} BucketEntry;

typedef struct {
    int32_t distance; /* of the last cell taken */
    uint64_t filled[BUCKET_QUEUE_WORDS];
    int32_t first[BUCKET_QUEUE_SPAN]; /* the first entry of each bucket that is filled */
    BucketEntry *entries;
    int count, capacity;
    int32_t first_free; /* heads the list of entries that can be used again */
} BucketQueue;

BucketQueue *bucket_queue_create(void);
void bucket_queue_destroy(BucketQueue *queue);

void bucket_queue_add(BucketQueue *queue, int32_t distance, int32_t index);

/* Removes a nearest cell and returns its index, or BUCKET_QUEUE_END if the queue is empty. */
int32_t bucket_queue_take(BucketQueue *queue);
