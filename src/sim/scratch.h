/* What makes a tick fast: spatial indexes that follow the world, and working space. What a tick
 * leaves there may speed the next one, and never changes its result. */
#pragma once

#include "collision/grid.h"
#include "collision/vicinity.h"
#include "muster.h"
#include "side.h"

/* No character is wider or taller. The broad phase counts on it. */
#define MAX_CHARACTER_SIZE PX(512)

enum { MAX_CONTACTS = MAX_CHARACTERS * 8 };

/* A contact that waits for the end of the tick, to be told to both parties. */
typedef struct {
    Handle mover, other;
    Side side; /* of the mover */
    bool landing;
    Fixed speed;
} Meeting;

/* How far an awake character has come through the tick. */
typedef enum { ASLEEP, AWAKE, MOVED_Y, QUEUED_X, MOVED_X } Progress;

enum { SMALL_BODIES, LARGE_BODIES, SMALL_THINGS, LARGE_THINGS, GRID_COUNT };

/* Scratch.filing: the number of a grid in the low bits, and these. */
enum { FILING_GRID = 3, FILED = 1 << 2, FILED_ACTOR = 1 << 3, FILED_RESTLESS = 1 << 4 };

struct Scratch {
    /* The broad phase: every character by its top left corner, in the grid for its sort. */
    Grid grids[GRID_COUNT];
    Box boxes[MAX_CHARACTERS];
    uint8_t filing[MAX_CHARACTERS]; /* which indexes hold the slot */
    Grid actors;                    /* those that can wake */
    Grid restless;                  /* those with BODY_RESTLESS */
    Vicinity near_bodies, near_things;
    Muster near_actors;
    Box air[MAX_CHARACTERS]; /* holds no tile that blocks; found where the slot last moved */

    SlotList awake, queue_x;
    SlotList wakers; /* those of the awake that may wake others */
    Progress progress[MAX_CHARACTERS];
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

/* For a slot whose box has left its range: see vicinity_range. */
void scratch_follow(Scratch *scratch, int32_t slot);

/* The same as scratch_index, for a character that has only changed its place. */
static inline void scratch_shift(Scratch *scratch, int32_t slot, Vec by)
{
    Box before = scratch->boxes[slot];
    scratch->boxes[slot] = box_moved(before, by);
    if (!vicinity_same_range(before, box_moved(before, by))) {
        scratch_follow(scratch, slot);
    }
}

/* Makes `near_actors` cover this area, and the queries near it quick. */
void scratch_expect(Scratch *scratch, Box awake, Box hero);

/* The characters that overlap the box, in no particular order: callers must not depend on it. */
int32_t scratch_overlaps(const Scratch *scratch, Box box, int32_t *slots);

/* The same for those that are not solid. */
int32_t scratch_things(const Scratch *scratch, Box box, int32_t *slots);

/* The same for those that are, by way of the grids. */
int32_t scratch_look_up_bodies(const Scratch *scratch, Box box, int32_t *slots);

/* The same, by the quickest way. */
__attribute__((always_inline)) static inline int32_t scratch_bodies_into(const Scratch *scratch,
                                                                         Box box, int32_t *slots)
{
    int32_t count = vicinity_overlaps(&scratch->near_bodies, scratch->boxes, box, slots);
    return count >= 0 ? count : scratch_look_up_bodies(scratch, box, slots);
}

/* The same, into the scratch's own `near`. */
__attribute__((always_inline)) static inline const SlotList *scratch_bodies(Scratch *scratch,
                                                                            Box box)
{
    scratch->near.count = scratch_bodies_into(scratch, box, scratch->near.slots);
    return &scratch->near;
}
