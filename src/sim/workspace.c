#include "workspace.h"

#include "character_class.h"

#include <kodama/os/memory.h>
#include <kodama/sim/bits.h>

#include <stdlib.h>
#include <string.h>

/* The spatial hashes have squares of 64, 256 and 1024 px. */
enum { SMALL_SHIFT = NEAR_INDEX_SHIFT, LARGE_SHIFT = 16, ACTOR_SHIFT = 18 };

static const Fixed SMALL_SIZE = PX(64);

/* How far the hero can go before each index of what is near it is filled again. The margin of the
 * wake candidates is the smallest, because every tick goes through all of them. */
static const Fixed BODY_MARGIN = 16 * CELL;
static const Fixed NON_SOLID_MARGIN = 8 * CELL;
static const Fixed ACTOR_MARGIN = 4 * CELL;

static bool holds_large(int hash)
{
    return hash == LARGE_BODIES || hash == LARGE_NON_SOLIDS;
}

Workspace *workspace_create(void)
{
    return memory_alloc(sizeof(Workspace));
}

void workspace_destroy(Workspace *workspace)
{
    free(workspace);
}

void workspace_rebuild(Workspace *workspace, const World *world)
{
    for (int i = 0; i < HASH_COUNT; i++) {
        spatial_hash_init(&workspace->hashes[i], holds_large(i) ? LARGE_SHIFT : SMALL_SHIFT);
    }
    memset(workspace->index_flags, 0, sizeof workspace->index_flags);
    memset(workspace->open_boxes, 0, sizeof workspace->open_boxes);
    spatial_hash_init(&workspace->actors, ACTOR_SHIFT);
    spatial_hash_init(&workspace->self_waking, ACTOR_SHIFT);
    near_index_reset(&workspace->near_bodies, (Box){0});
    near_index_reset(&workspace->near_non_solids, (Box){0});
    wake_candidates_reset(&workspace->wake_candidates, (Box){0});
    memset(workspace->move_state, 0, sizeof workspace->move_state);
    FOR_EACH_BIT (slot, world->live, SLOT_WORDS) {
        workspace_index(workspace, world, slot);
    }
}

static bool can_act(const Character *character)
{
    const CharacterClass *class = class_of(character);
    return class->update || class->resolve || (character->body & BODY_ATTACHED);
}

static int index_flags_of(const Character *character)
{
    if (!character_alive(character) || (character->body & BODY_ARRIVING)) {
        return 0;
    }
    bool large = character->size.x > SMALL_SIZE || character->size.y > SMALL_SIZE;
    int hash = (character->body & BODY_SOLID ? SMALL_BODIES : SMALL_NON_SOLIDS) + large;
    return hash | INDEXED | (can_act(character) ? INDEXED_ACTOR : 0) |
           (character->body & BODY_WAKES_ITSELF ? INDEXED_SELF_WAKING : 0);
}

static NearIndex *near_index_for(Workspace *workspace, int index_flags)
{
    return (index_flags & INDEXED_HASH_BITS) < SMALL_NON_SOLIDS ? &workspace->near_bodies
                                                                : &workspace->near_non_solids;
}

static void reindex(Workspace *workspace, int32_t slot, int index_flags)
{
    spatial_hash_remove(&workspace->hashes[workspace->index_flags[slot] & INDEXED_HASH_BITS], slot);
    spatial_hash_remove(&workspace->actors, slot);
    spatial_hash_remove(&workspace->self_waking, slot);
    near_index_remove(near_index_for(workspace, workspace->index_flags[slot]), slot);
    workspace->index_flags[slot] = (uint8_t)index_flags;
    if (index_flags & INDEXED_SELF_WAKING) {
        spatial_hash_put(&workspace->self_waking, slot, (Box){0});
    }
}

void workspace_follow(Workspace *workspace, int32_t slot)
{
    int index_flags = workspace->index_flags[slot];
    Box box = workspace->boxes[slot];
    if (index_flags & INDEXED) {
        spatial_hash_put(&workspace->hashes[index_flags & INDEXED_HASH_BITS], slot, box);
        near_index_follow(near_index_for(workspace, index_flags), slot, near_index_extent(box));
    }
    if (index_flags & INDEXED_ACTOR) {
        spatial_hash_put(&workspace->actors, slot, box);
        wake_candidates_follow(&workspace->wake_candidates, slot, near_index_extent(box));
    }
}

static bool same_size(Box a, Box b)
{
    return a.right - a.left == b.right - b.left && a.bottom - a.top == b.bottom - b.top;
}

void workspace_index(Workspace *workspace, const World *world, int32_t slot)
{
    const Character *character = &world->characters[slot];
    Box before = workspace->boxes[slot];
    Box box = workspace->boxes[slot] = character_box(character);
    int index_flags = index_flags_of(character);
    if (index_flags != workspace->index_flags[slot]) {
        reindex(workspace, slot, index_flags);
    } else if (near_index_same_extent(before, box) && same_size(before, box)) {
        return;
    }
    workspace_follow(workspace, slot);
}

/* Looks in the hash of small boxes, and in the hash of large ones that follows it. */
static int32_t look_up_pair(const Workspace *workspace, int small, Box box, int32_t *slots)
{
    int32_t count = spatial_hash_overlaps(&workspace->hashes[small], workspace->boxes, box, slots);
    return count + spatial_hash_overlaps(&workspace->hashes[small + 1], workspace->boxes, box,
                                         slots + count);
}

/* A character's extent can reach into the region from this far outside it. */
static Box with_margin(Box region)
{
    return box_grown(region, SMALL_SIZE, SMALL_SIZE);
}

static void fill_near_index(Workspace *workspace, NearIndex *index, int small, Box region)
{
    int32_t *slots = workspace->near.slots;
    int32_t count = look_up_pair(workspace, small, with_margin(region), slots);
    near_index_reset(index, region);
    for (int32_t i = 0; i < count; i++) {
        near_index_follow(index, slots[i], near_index_extent(workspace->boxes[slots[i]]));
    }
}

static void fill_wake_candidates(Workspace *workspace, Box region)
{
    int32_t *slots = workspace->near.slots;
    int32_t count =
        spatial_hash_overlaps(&workspace->actors, workspace->boxes, with_margin(region), slots);
    wake_candidates_reset(&workspace->wake_candidates, region);
    for (int32_t i = 0; i < count; i++) {
        wake_candidates_follow(&workspace->wake_candidates, slots[i],
                               near_index_extent(workspace->boxes[slots[i]]));
    }
}

void workspace_focus(Workspace *workspace, Box awake, Box hero)
{
    if (!box_contains(workspace->wake_candidates.region, awake)) {
        fill_wake_candidates(workspace, box_grown(awake, ACTOR_MARGIN, ACTOR_MARGIN));
    }
    if (!box_contains(workspace->near_bodies.region, box_grown(awake, CELL, CELL))) {
        fill_near_index(workspace, &workspace->near_bodies, SMALL_BODIES,
                        box_grown(awake, BODY_MARGIN, BODY_MARGIN));
    }
    if (!box_contains(workspace->near_non_solids.region, box_grown(hero, CELL, CELL))) {
        fill_near_index(workspace, &workspace->near_non_solids, SMALL_NON_SOLIDS,
                        box_grown(hero, NON_SOLID_MARGIN, NON_SOLID_MARGIN));
    }
}

int32_t workspace_look_up_bodies(const Workspace *workspace, Box box, int32_t *slots)
{
    return look_up_pair(workspace, SMALL_BODIES, box, slots);
}

int32_t workspace_non_solids(const Workspace *workspace, Box box, int32_t *slots)
{
    int32_t count = near_index_overlaps(&workspace->near_non_solids, workspace->boxes, box, slots);
    return count >= 0 ? count : look_up_pair(workspace, SMALL_NON_SOLIDS, box, slots);
}

int32_t workspace_overlaps(const Workspace *workspace, Box box, int32_t *slots)
{
    int32_t count = workspace_bodies_into(workspace, box, slots);
    return count + workspace_non_solids(workspace, box, slots + count);
}

static void sort_slots(int32_t *slots, int32_t count)
{
    if (count < 2) {
        return;
    }
    uint64_t set[SLOT_WORDS] = {0};
    for (int32_t i = 0; i < count; i++) {
        bits_add(set, slots[i]);
    }
    int32_t slot = -1;
    for (int32_t i = 0; i < count; i++) {
        slot = bits_next(set, SLOT_WORDS, slot + 1);
        slots[i] = slot;
    }
}

int32_t workspace_query(const Workspace *workspace, Box box, int32_t *slots)
{
    int32_t count = workspace_overlaps(workspace, box, slots);
    sort_slots(slots, count);
    return count;
}
