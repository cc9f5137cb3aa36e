#include "scratch.h"

#include "character_class.h"

#include <kodama/sim/bits.h>

#include <stdlib.h>
#include <string.h>

/* Grid squares of 64, 256 and 1024 px. */
enum { SMALL_SHIFT = VICINITY_SHIFT, LARGE_SHIFT = 16, ACTOR_SHIFT = 18 };

static const Fixed SMALL_SIZE = PX(64);

/* How far the hero goes before each is filled again. Only the muster is looked through. */
static const Fixed BODY_SLACK = 16 * CELL;
static const Fixed THING_SLACK = 8 * CELL;
static const Fixed ACTOR_SLACK = 4 * CELL;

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
    memset(scratch->air, 0, sizeof scratch->air);
    grid_init(&scratch->actors, ACTOR_SHIFT);
    grid_init(&scratch->restless, ACTOR_SHIFT);
    vicinity_reset(&scratch->near_bodies, (Box){0});
    vicinity_reset(&scratch->near_things, (Box){0});
    muster_reset(&scratch->near_actors, (Box){0});
    memset(scratch->progress, 0, sizeof scratch->progress);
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
    return grid | FILED | (can_act(character) ? FILED_ACTOR : 0) |
           (character->body & BODY_RESTLESS ? FILED_RESTLESS : 0);
}

static Vicinity *vicinity_for(Scratch *scratch, int filing)
{
    return (filing & FILING_GRID) < SMALL_THINGS ? &scratch->near_bodies : &scratch->near_things;
}

static void file_anew(Scratch *scratch, int32_t slot, int filing)
{
    grid_remove(&scratch->grids[scratch->filing[slot] & FILING_GRID], slot);
    grid_remove(&scratch->actors, slot);
    grid_remove(&scratch->restless, slot);
    vicinity_remove(vicinity_for(scratch, scratch->filing[slot]), slot);
    scratch->filing[slot] = (uint8_t)filing;
    if (filing & FILED_RESTLESS) {
        grid_put(&scratch->restless, slot, (Box){0});
    }
}

void scratch_follow(Scratch *scratch, int32_t slot)
{
    int filing = scratch->filing[slot];
    Box box = scratch->boxes[slot];
    if (filing & FILED) {
        grid_put(&scratch->grids[filing & FILING_GRID], slot, box);
        vicinity_follow(vicinity_for(scratch, filing), slot, vicinity_range(box));
    }
    if (filing & FILED_ACTOR) {
        grid_put(&scratch->actors, slot, box);
        muster_follow(&scratch->near_actors, slot, vicinity_range(box));
    }
}

static bool same_size(Box a, Box b)
{
    return a.right - a.left == b.right - b.left && a.bottom - a.top == b.bottom - b.top;
}

void scratch_index(Scratch *scratch, const World *world, int32_t slot)
{
    const Character *character = &world->characters[slot];
    Box before = scratch->boxes[slot];
    Box box = scratch->boxes[slot] = character_box(character);
    int filing = filing_of(character);
    if (filing != scratch->filing[slot]) {
        file_anew(scratch, slot, filing);
    } else if (vicinity_same_range(before, box) && same_size(before, box)) {
        return;
    }
    scratch_follow(scratch, slot);
}

/* In a grid of small boxes, and in the grid of large ones that follows it. */
static int32_t look_up_pair(const Scratch *scratch, int small, Box box, int32_t *slots)
{
    int32_t count = grid_overlaps(&scratch->grids[small], scratch->boxes, box, slots);
    return count + grid_overlaps(&scratch->grids[small + 1], scratch->boxes, box, slots + count);
}

/* Where those are whose ranges may reach into the region. */
static Box catchment_of(Box region)
{
    return box_grown(region, SMALL_SIZE, SMALL_SIZE);
}

static void fill_vicinity(Scratch *scratch, Vicinity *vicinity, int small, Box region)
{
    int32_t *slots = scratch->near.slots;
    int32_t count = look_up_pair(scratch, small, catchment_of(region), slots);
    vicinity_reset(vicinity, region);
    for (int32_t i = 0; i < count; i++) {
        vicinity_follow(vicinity, slots[i], vicinity_range(scratch->boxes[slots[i]]));
    }
}

static void fill_muster(Scratch *scratch, Box region)
{
    int32_t *slots = scratch->near.slots;
    int32_t count = grid_overlaps(&scratch->actors, scratch->boxes, catchment_of(region), slots);
    muster_reset(&scratch->near_actors, region);
    for (int32_t i = 0; i < count; i++) {
        muster_follow(&scratch->near_actors, slots[i], vicinity_range(scratch->boxes[slots[i]]));
    }
}

void scratch_expect(Scratch *scratch, Box awake, Box hero)
{
    if (!box_contains(scratch->near_actors.region, awake)) {
        fill_muster(scratch, box_grown(awake, ACTOR_SLACK, ACTOR_SLACK));
    }
    if (!box_contains(scratch->near_bodies.region, box_grown(awake, CELL, CELL))) {
        fill_vicinity(scratch, &scratch->near_bodies, SMALL_BODIES,
                      box_grown(awake, BODY_SLACK, BODY_SLACK));
    }
    if (!box_contains(scratch->near_things.region, box_grown(hero, CELL, CELL))) {
        fill_vicinity(scratch, &scratch->near_things, SMALL_THINGS,
                      box_grown(hero, THING_SLACK, THING_SLACK));
    }
}

int32_t scratch_look_up_bodies(const Scratch *scratch, Box box, int32_t *slots)
{
    return look_up_pair(scratch, SMALL_BODIES, box, slots);
}

int32_t scratch_things(const Scratch *scratch, Box box, int32_t *slots)
{
    int32_t count = vicinity_overlaps(&scratch->near_things, scratch->boxes, box, slots);
    return count >= 0 ? count : look_up_pair(scratch, SMALL_THINGS, box, slots);
}

int32_t scratch_overlaps(const Scratch *scratch, Box box, int32_t *slots)
{
    int32_t count = scratch_bodies_into(scratch, box, slots);
    return count + scratch_things(scratch, box, slots + count);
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
