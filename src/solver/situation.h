/* How the search files a world. Worlds with the same key are the same place: they compete for its
 * few seats, and the search spreads its effort over places, not worlds. Merging them like this is
 * why a search that finds nothing has proved nothing. */
#pragma once

#include "pilot.h"

typedef enum {
    PLACE_FOOT,  /* the hero stands or swims in a cell */
    PLACE_RIDE,  /* it is carried there by a certain character */
    PLACE_AIR,   /* it flies through a cell, with certain moves left */
    PLACE_THING, /* another body is in a cell, wherever the hero is */
    PLACE_TYPE_COUNT,
} PlaceType;

/* The first seats go to the best world by some measure. The rest keep a variety. */
enum {
    SEAT_CHEAPEST,
    SEAT_BEST_POISED,
    SEAT_QUICKEST,
    SEAT_LATEST, /* or time would never pass: what it waits for may be a minute away */
    MERIT_SEATS,
    SEAT_COUNT = 8,
};

enum { GUIDED, DIRECT, ESTIMATE_COUNT };

/* All that is known of a run, besides its world. */
typedef struct {
    Bearing bearing;
    int32_t ticks;
    int32_t cost; /* ticks, with more for each change of buttons and each wound */
    uint64_t chapter;
    int32_t chapter_ticks;        /* since the chapter changed: a door may be about to shut */
    int32_t left[ESTIMATE_COUNT]; /* ticks to the target */
} Record;

typedef struct {
    uint64_t key;
    PlaceType type;
    int32_t variety_seat;
    int64_t merits[MERIT_SEATS]; /* lower is better */
} Claim;

enum { MAX_CLAIMS = 8, PATIENCE_TICKS = 90 * TICKS_PER_SECOND };

/* Lower is more promising. */
int64_t record_rank(const Record *record, int estimate);

/* Brings the record's chapter and estimates up to date. */
void record_assess(Record *record, const Guide *guide, const World *world);

/* Writes the places that the world belongs to, and returns how many. */
int32_t situation_claims(const Stage *stage, const World *world, const Record *record,
                         bool with_things, Claim *claims);
