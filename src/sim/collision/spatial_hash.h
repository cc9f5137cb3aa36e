/* A spatial hash with one box for each slot, listed under the square that holds its top left
 * corner. Adding, moving and removing one take constant time. */
#pragma once

#include <kodama/sim/world.h>

enum { SPATIAL_HASH_BUCKETS = 16384 };

typedef struct {
    int32_t shift; /* a square is 1 << shift units wide */
    Vec largest;   /* no member has been wider or taller */
    int32_t count;
    int32_t members[MAX_CHARACTERS];
    int16_t place[MAX_CHARACTERS]; /* in `members`, or -1 */
    uint32_t square[MAX_CHARACTERS];
    int16_t next[MAX_CHARACTERS], previous[MAX_CHARACTERS];
    int16_t first[SPATIAL_HASH_BUCKETS];
} SpatialHash;

void spatial_hash_init(SpatialHash *hash, int32_t shift);

/* Adds the slot, or moves it. */
void spatial_hash_put(SpatialHash *hash, int32_t slot, Box box);
void spatial_hash_remove(SpatialHash *hash, int32_t slot);

/* Writes each member whose box overlaps the area, in no particular order. Returns how many. */
int32_t spatial_hash_overlaps(const SpatialHash *hash, const Box *boxes, Box area, int32_t *slots);
