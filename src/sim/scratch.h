/* What makes a tick fast: spatial indexes that follow the world, and working space that means
 * nothing between ticks. */
#pragma once

#include "collision/grid.h"
#include "collision/vicinity.h"
#include "side.h"

/* No character is wider or taller. The broad phase counts on it. */
#define MAX_CHARACTER_SIZE PX(512)

enum { MAX_CONTACTS = MAX_CHARACTERS * 8 };

typedef struct {
    int32_t count;
    int32_t slots[MAX_CHARACTERS];
} SlotList;

/* A contact that waits for the end of the tick, to be told to both parties. */
typedef struct {
    Handle mover, other;
    Side side; /* of the mover */
    bool landing;
    Fixed speed;
} Meeting;

/* How far an awake character has come through the tick. */
typedef enum { ASLEEP, AWAKE, MOVED_Y, MOVED_X } Progress;

enum { SMALL_BODIES, LARGE_BODIES, SMALL_THINGS, LARGE_THINGS, GRID_COUNT };

struct Scratch {
    /* The broad phase: every character by its top left corner, in the grid for its sort. */
    Grid grids[GRID_COUNT];
    Box boxes[MAX_CHARACTERS];
    uint8_t filing[MAX_CHARACTERS];  /* which indexes hold the slot */
    uint64_t builds[MAX_CHARACTERS]; /* all that its filing came from, in one number */
    Grid actors;                     /* those that can wake */
    Grid restless;                   /* those with BODY_RESTLESS */
    Vicinity near_bodies, near_things, near_actors;

    SlotList awake;
    uint8_t progress[MAX_CHARACTERS];
    Fixed start_x[MAX_CHARACTERS];
    uint64_t order[MAX_CHARACTERS], spare[MAX_CHARACTERS];
    int32_t chain[MAX_CHARACTERS];
    SlotList near; /* for queries that end before the next begins */

    SlotList shoved;
    Fixed slack[MAX_CHARACTERS];
    uint8_t shove_state[MAX_CHARACTERS];
    int32_t shove_queue[MAX_CHARACTERS];

    int32_t meeting_count;
    Meeting meetings[MAX_CONTACTS];
};

/* Brings the indexes up to date with a slot that has been moved, filled or freed. */
void scratch_index(Scratch *scratch, const World *world, int32_t slot);

/* Says where this tick's queries are likely to be, which only makes them quicker. */
void scratch_expect(Scratch *scratch, Box awake, Box hero);

/* The characters that overlap the box, in no particular order: callers must not depend on it. */
int32_t scratch_overlaps(const Scratch *scratch, Box box, int32_t *slots);

/* The same for solid bodies alone, into the scratch's own `near`. */
const SlotList *scratch_bodies(Scratch *scratch, Box box);

/* The same for those that can act. */
const SlotList *scratch_actors(Scratch *scratch, Box box);
