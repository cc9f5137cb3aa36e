/* The search's memory: every place found, the worlds seated in each, and how each world came about.
 * Many threads may read it while nobody writes. A zeroed Archive is empty. */
#pragma once

#include "situation.h"

#include <stddef.h>

enum { NO_TRAIL = -1, NO_PLACE = -1 };

/* A stretch of play that follows another, or the task's origin. */
typedef struct {
    uint64_t seed;
    int32_t previous, ticks;
} Trail;

/* A world to play on from. It lasts while it has a seat. */
typedef struct {
    Record record;
    int32_t trail;
    int32_t seats;
    int32_t size;
    uint8_t snapshot[];
} Moment;

typedef struct {
    Moment *moment; /* NULL in an empty seat */
    int32_t tries;
} Seat;

enum { MAX_QUEUES = 8 };

typedef struct {
    uint64_t key;
    PlaceType type;
    Seat seats[SEAT_COUNT];
    int64_t merits[MERIT_SEATS];
    int32_t tries[MAX_QUEUES];
} Place;

typedef struct {
    Place **pages; /* so that growing copies nothing */
    int page_count, page_capacity;
    int place_count;
    int32_t *table; /* a hash table of places, each as its index plus 1 */
    size_t table_size;
    Trail *trails;
    int trail_count, trail_capacity;
    size_t moment_bytes;
} Archive;

enum { PLACES_A_PAGE = 256 };

static inline Place *archive_place(const Archive *archive, int32_t place)
{
    return &archive->pages[(uint32_t)place / PLACES_A_PAGE][(uint32_t)place % PLACES_A_PAGE];
}

void archive_free(Archive *archive);
size_t archive_bytes(const Archive *archive);

int32_t archive_find(const Archive *archive, uint64_t key);

/* The seats that the claim would win, as bits. `place` may be NO_PLACE. */
uint32_t archive_seats_won(const Archive *archive, int32_t place, const Claim *claim);

int32_t archive_add_place(Archive *archive, const Claim *claim);
int32_t archive_add_trail(Archive *archive, Trail trail);
Moment *moment_create(const Record *record, int32_t trail, const uint8_t *snapshot, int32_t size);

void archive_seat(Archive *archive, int32_t place, const Claim *claim, uint32_t seats,
                  Moment *moment);

/* Forgets all but the most promising places, which get new numbers, so that their worlds take about
 * this many bytes. Trails stay. */
void archive_thin(Archive *archive, size_t bytes);
