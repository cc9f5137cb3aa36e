/* One pilot's stretch of play from a remembered world, and the worlds that it found worth offering
 * to the archive. Sorties only read what they share, so a batch of them can run on any threads. */
#pragma once

#include "archive.h"

typedef struct {
    Record record;
    int32_t ticks;        /* into the sortie */
    int32_t offset, size; /* of its snapshot */
    int32_t claim_count;
    Claim claims[MAX_CLAIMS];
} Find;

enum { MAX_FINDS = 96, MAX_SORTIE_TICKS = 512 };

typedef struct {
    /* Its orders. */
    const Moment *from;
    int32_t trail; /* `from`'s, which may be gone by the time that the finds are filed */
    uint64_t seed;
    /* What came of it. */
    bool arrived;
    int32_t ticks;
    int32_t cost;                 /* of the whole route, if it arrived */
    Cell cells[MAX_SORTIE_TICKS]; /* of the hero's feet, after each tick that it survived */
    int32_t cell_count;
    Find finds[MAX_FINDS];
    int32_t find_count;
    uint8_t *snapshots;
    int snapshot_bytes, snapshot_capacity;
} Sortie;

/* What one thread plays with. */
typedef struct {
    Game *game;
    uint8_t *packed;
} Cockpit;

void cockpit_init(Cockpit *cockpit, const Task *task);
void cockpit_free(Cockpit *cockpit);

/* The cockpit's world as the start of a run. The caller frees it. */
Moment *cockpit_moment(Cockpit *cockpit, const Guide *guide, Bearing bearing);

void sortie_fly(Sortie *sortie, Cockpit *cockpit, const Guide *guide, const Archive *archive);

/* Makes a moment the sortie's only find. */
void sortie_stay(Sortie *sortie, Cockpit *cockpit, const Archive *archive, const Moment *moment);
