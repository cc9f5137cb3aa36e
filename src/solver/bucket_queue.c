#include "bucket_queue.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

BucketQueue *bucket_queue_create(void)
{
    /* It is not zeroed as a whole, because `first` is large and mostly never touched. */
    BucketQueue *queue = memory_resize(NULL, 1, sizeof *queue);
    memset(queue->filled, 0, sizeof queue->filled);
    queue->entries = NULL;
    queue->distance = queue->count = queue->capacity = 0;
    queue->first_free = BUCKET_QUEUE_END;
    return queue;
}

void bucket_queue_destroy(BucketQueue *queue)
{
    free(queue->entries);
    free(queue);
}

static void add_free_entry(BucketQueue *queue)
{
    queue->entries =
        array_reserve(queue->entries, &queue->capacity, queue->count + 1, sizeof(BucketEntry));
    queue->entries[queue->count].next = BUCKET_QUEUE_END;
    queue->first_free = queue->count++;
}

static int32_t bucket_of(int32_t distance)
{
    return distance & (BUCKET_QUEUE_SPAN - 1);
}

void bucket_queue_add(BucketQueue *queue, int32_t distance, int32_t index)
{
    if (queue->first_free == BUCKET_QUEUE_END) {
        add_free_entry(queue);
    }
    int32_t bucket = bucket_of(distance);
    int32_t entry = queue->first_free;
    int32_t next = bits_has(queue->filled, bucket) ? queue->first[bucket] : BUCKET_QUEUE_END;
    queue->first_free = queue->entries[entry].next;
    queue->entries[entry] = (BucketEntry){index, next};
    queue->first[bucket] = entry;
    bits_add(queue->filled, bucket);
}

int32_t bucket_queue_take(BucketQueue *queue)
{
    int32_t bucket = bits_next(queue->filled, BUCKET_QUEUE_WORDS, bucket_of(queue->distance));
    bucket = bucket >= 0 ? bucket : bits_next(queue->filled, BUCKET_QUEUE_WORDS, 0);
    if (bucket < 0) {
        return BUCKET_QUEUE_END;
    }
    queue->distance += bucket_of(bucket - queue->distance);
    int32_t entry = queue->first[bucket];
    BucketEntry taken = queue->entries[entry];
    queue->first[bucket] = taken.next;
    if (taken.next == BUCKET_QUEUE_END) {
        bits_remove(queue->filled, bucket);
    }
    queue->entries[entry].next = queue->first_free;
    queue->first_free = entry;
    return taken.index;
}
