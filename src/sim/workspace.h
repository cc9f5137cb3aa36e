/* What makes a tick fast: spatial indexes that follow the world, and buffers to work in. What one
 * tick leaves here may speed up the next, but never changes its result. */
#pragma once

#include "collision/near_index.h"
#include "collision/spatial_hash.h"
#include "side.h"
#include "wake_candidates.h"

/* No character is wider or taller. The broad phase counts on it. */
#define MAX_CHARACTER_SIZE PX(512)

enum { MAX_CONTACTS = MAX_CHARACTERS * 8 };

/* A contact that waits for the end of the tick, to be told to both parties. */
typedef struct {
    Handle mover, other;
    Side side; /* of the mover */
    bool landing;
    Fixed speed;
} PendingContact;

/* How far an awake character has come through the tick. */
typedef enum { ASLEEP, AWAKE, MOVED_Y, QUEUED_X, MOVED_X } MoveState;

enum { SMALL_BODIES, LARGE_BODIES, SMALL_NON_SOLIDS, LARGE_NON_SOLIDS, HASH_COUNT };

/* Workspace.index_flags has the number of a spatial hash in its low bits, and these above them. */
enum {
    INDEXED_HASH_BITS = 3,
    INDEXED = 1 << 2,
    INDEXED_ACTOR = 1 << 3,
    INDEXED_SELF_WAKING = 1 << 4
};

struct Workspace {
    /* The broad phase. Each character is in one of these, by its size and whether it is solid. */
    SpatialHash hashes[HASH_COUNT];
    Box boxes[MAX_CHARACTERS];
    uint8_t index_flags[MAX_CHARACTERS]; /* which indexes hold the slot */
    SpatialHash actors;                  /* the characters that can wake */
    SpatialHash self_waking;             /* those with BODY_WAKES_ITSELF */
    NearIndex near_bodies, near_non_solids;
    WakeCandidates wake_candidates;
    Box open_boxes[MAX_CHARACTERS]; /* a box with no blocking tile, round where each slot last moved
                                     */

    SlotList awake, queue_x;
    SlotList wakers; /* the awake characters that may wake others */
    MoveState move_state[MAX_CHARACTERS];
    Fixed start_x[MAX_CHARACTERS];
    Vec own_velocities[MAX_CHARACTERS]; /* of the bodies that a flow carries, while they move */
    uint64_t order[MAX_CHARACTERS], merge_buffer[MAX_CHARACTERS];
    int32_t chain[MAX_CHARACTERS];
    SlotList near; /* the result of a query that is used before the next one */

    SlotList shoved;
    Fixed slack[MAX_CHARACTERS];
    uint8_t shove_state[MAX_CHARACTERS];
    int32_t shove_queue[MAX_CHARACTERS];

    int32_t contact_count;
    PendingContact contacts[MAX_CONTACTS];
};

/* Brings the indexes up to date with a slot that has been moved, filled or freed. */
void workspace_index(Workspace *workspace, const World *world, int32_t slot);

/* Moves a slot within the indexes, once its box has left its extent: see near_index_extent. */
void workspace_follow(Workspace *workspace, int32_t slot);

/* The same as workspace_index, for a character that has only changed its place. */
static inline void workspace_shift(Workspace *workspace, int32_t slot, Vec by)
{
    Box before = workspace->boxes[slot];
    workspace->boxes[slot] = box_moved(before, by);
    if (!near_index_same_extent(before, box_moved(before, by))) {
        workspace_follow(workspace, slot);
    }
}

/* Makes the wake candidates cover the area `awake`, and makes queries in it and near the hero
 * quick. */
void workspace_focus(Workspace *workspace, Box awake, Box hero);

/* The characters that overlap the box, in no particular order: callers must not depend on it. */
int32_t workspace_overlaps(const Workspace *workspace, Box box, int32_t *slots);

/* The same, for the characters that are not solid. */
int32_t workspace_non_solids(const Workspace *workspace, Box box, int32_t *slots);

/* The same, for the solid ones. It always uses the spatial hashes. */
int32_t workspace_look_up_bodies(const Workspace *workspace, Box box, int32_t *slots);

/* The same, but it tries the near index first. */
__attribute__((always_inline)) static inline int32_t
workspace_bodies_into(const Workspace *workspace, Box box, int32_t *slots)
{
    int32_t count = near_index_overlaps(&workspace->near_bodies, workspace->boxes, box, slots);
    return count >= 0 ? count : workspace_look_up_bodies(workspace, box, slots);
}

/* The same, into the workspace's own `near`. */
__attribute__((always_inline)) static inline const SlotList *workspace_bodies(Workspace *workspace,
                                                                              Box box)
{
    workspace->near.count = workspace_bodies_into(workspace, box, workspace->near.slots);
    return &workspace->near;
}
