#include "scratch.h"

#include "bits.h"
#include "character_class.h"

#include <stdlib.h>
#include <string.h>

/* Grid squares of 64, 256 and 1024 px. */
enum { SMALL_SHIFT = 14, LARGE_SHIFT = 16, ACTOR_SHIFT = 18 };

static const Fixed SMALL_SIZE = PX(64);

/* How far the hero goes before a vicinity is filled again. */
static const Fixed SLACK = 5 * CELL;

/* Scratch.filing: the number of a grid in the low bits, and these. */
enum { GRID_BITS = 3, FILED = 1 << 2, ACTS = 1 << 3, RESTLESS = 1 << 4 };

enum { SIZE_BITS = 18, BODY_BITS = 20, KIND_BITS = 8 };

static bool holds_large(int grid)
{
    return grid == LARGE_BODIES || grid == LARGE_THINGS;
}

Scratch *scratch_create(void)
{
    return calloc(1, sizeof(Scratch));
}

void scratch_destroy(Scratch *scratch)
{
    free(scratch);
}

void scratch_rebuild(Scratch *scratch, const World *world)
{
    for (int i = 0; i < GRID_COUNT; i++) {
        grid_init(&scratch->grids[i], holds_large(i) ? LARGE_SHIFT : SMALL_SHIFT);
    }
    memset(scratch->filing, 0, sizeof scratch->filing);
    memset(scratch->builds, 0, sizeof scratch->builds);
    grid_init(&scratch->actors, ACTOR_SHIFT);
    grid_init(&scratch->restless, ACTOR_SHIFT);
    scratch->near_bodies = scratch->near_things = scratch->near_actors = (Vicinity){0};
    FOR_EACH_BIT (slot, world->live, SLOT_WORDS) {
        scratch_index(scratch, world, slot);
    }
}

static bool can_act(const Character *character)
{
    const CharacterClass *class = class_of(character);
    return class->update || class->resolve || (character->body & BODY_ATTACHED);
}

static int filing_of(const Character *character)
{
    if (!character_alive(character)) {
        return 0;
    }
    bool large = character->size.x > SMALL_SIZE || character->size.y > SMALL_SIZE;
    int grid = (character->body & BODY_SOLID ? SMALL_BODIES : SMALL_THINGS) + large;
    return grid | FILED | (can_act(character) ? ACTS : 0) |
           (character->body & BODY_RESTLESS ? RESTLESS : 0);
}

static uint64_t build_of(const Character *character)
{
    uint64_t size = (uint64_t)character->size.x << SIZE_BITS | (uint64_t)character->size.y;
    return (size << BODY_BITS | (uint64_t)character->body) << KIND_BITS | (uint64_t)character->kind;
}

static Vicinity *vicinity_for(Scratch *scratch, int filing)
{
    return (filing & GRID_BITS) < SMALL_THINGS ? &scratch->near_bodies : &scratch->near_things;
}

static void file_anew(Scratch *scratch, const Character *character, int32_t slot, Box box)
{
    int filing = filing_of(character);
    grid_remove(&scratch->grids[scratch->filing[slot] & GRID_BITS], slot);
    grid_remove(&scratch->actors, slot);
    grid_remove(&scratch->restless, slot);
    vicinity_remove(vicinity_for(scratch, scratch->filing[slot]), slot);
    vicinity_remove(&scratch->near_actors, slot);
    scratch->filing[slot] = (uint8_t)filing;
    scratch->builds[slot] = build_of(character);
    if (filing & FILED) {
        grid_put(&scratch->grids[filing & GRID_BITS], slot, box);
    }
    if (filing & ACTS) {
        grid_put(&scratch->actors, slot, box);
    }
    if (filing & RESTLESS) {
        grid_put(&scratch->restless, slot, (Box){0});
    }
}

void scratch_index(Scratch *scratch, const World *world, int32_t slot)
{
    const Character *character = &world->characters[slot];
    Box *box = &scratch->boxes[slot];
    *box = character_box(character);
    if (build_of(character) != scratch->builds[slot]) {
        file_anew(scratch, character, slot, *box);
    }
    int filing = scratch->filing[slot];
    if (filing & FILED) {
        grid_move(&scratch->grids[filing & GRID_BITS], slot, box);
        vicinity_follow(vicinity_for(scratch, filing), slot, box);
    }
    if (filing & ACTS) {
        grid_move(&scratch->actors, slot, box);
        vicinity_follow(&scratch->near_actors, slot, box);
    }
}

/* In a grid of small boxes, and in the grid of large ones that follows it. */
static int32_t look_up_pair(const Scratch *scratch, int small, Box box, int32_t *slots)
{
    int32_t count = grid_overlaps(&scratch->grids[small], scratch->boxes, box, slots);
    return count + grid_overlaps(&scratch->grids[small + 1], scratch->boxes, box, slots + count);
}

void scratch_expect(Scratch *scratch, Box awake, Box hero)
{
    int32_t *slots = scratch->near.slots;
    awake = box_grown(awake, CELL, CELL);
    if (!vicinity_covers(&scratch->near_actors, awake)) {
        Box region = box_grown(awake, SLACK, SLACK);
        vicinity_fill(&scratch->near_bodies, region, slots,
                      look_up_pair(scratch, SMALL_BODIES, region, slots));
        vicinity_fill(&scratch->near_actors, region, slots,
                      grid_overlaps(&scratch->actors, scratch->boxes, region, slots));
    }
    hero = box_grown(hero, CELL, CELL);
    if (!vicinity_covers(&scratch->near_things, hero)) {
        Box region = box_grown(hero, SLACK, SLACK);
        vicinity_fill(&scratch->near_things, region, slots,
                      look_up_pair(scratch, SMALL_THINGS, region, slots));
    }
}

static inline int32_t overlaps_in(const Scratch *scratch, const Vicinity *vicinity, int small,
                                  Box box, int32_t *slots)
{
    int32_t count = vicinity_overlaps(vicinity, scratch->boxes, box, slots);
    return count >= 0 ? count : look_up_pair(scratch, small, box, slots);
}

const SlotList *scratch_bodies(Scratch *scratch, Box box)
{
    SlotList *near = &scratch->near;
    near->count = overlaps_in(scratch, &scratch->near_bodies, SMALL_BODIES, box, near->slots);
    return near;
}

const SlotList *scratch_actors(Scratch *scratch, Box box)
{
    SlotList *near = &scratch->near;
    near->count = vicinity_overlaps(&scratch->near_actors, scratch->boxes, box, near->slots);
    if (near->count < 0) {
        near->count = grid_overlaps(&scratch->actors, scratch->boxes, box, near->slots);
    }
    return near;
}

int32_t scratch_overlaps(const Scratch *scratch, Box box, int32_t *slots)
{
    int32_t count = overlaps_in(scratch, &scratch->near_bodies, SMALL_BODIES, box, slots);
    return count + overlaps_in(scratch, &scratch->near_things, SMALL_THINGS, box, slots + count);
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

int32_t scratch_query(const Scratch *scratch, Box box, int32_t *slots)
{
    int32_t count = scratch_overlaps(scratch, box, slots);
    sort_slots(slots, count);
    return count;
}
