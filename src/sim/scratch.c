#include "scratch.h"

#include "bits.h"
#include "character_class.h"

#include <stdlib.h>
#include <string.h>

/* Grid squares of 64, 512 and 1024 px. */
enum { SMALL_SHIFT = 14, LARGE_SHIFT = 17, ACTOR_SHIFT = 18 };

static const Fixed SMALL_SIZE = PX(64);

/* Looking at this many boxes is quicker than looking up the squares. */
enum { FEW_MEMBERS = 16 };

/* Scratch.filing: the number of a grid in the low bits, and these. */
enum { GRID_BITS = 3, FILED = 1 << 2, ACTS = 1 << 3, RESTLESS = 1 << 4 };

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
    grid_init(&scratch->actors, ACTOR_SHIFT);
    grid_init(&scratch->restless, ACTOR_SHIFT);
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

void scratch_index(Scratch *scratch, const World *world, int32_t slot)
{
    const Character *character = &world->characters[slot];
    int filing = filing_of(character);
    if (filing != scratch->filing[slot]) {
        grid_remove(&scratch->grids[scratch->filing[slot] & GRID_BITS], slot);
        grid_remove(&scratch->actors, slot);
        grid_remove(&scratch->restless, slot);
        scratch->filing[slot] = (uint8_t)filing;
    }
    if (filing & FILED) {
        Box box = character_box(character);
        scratch->boxes[slot] = box;
        grid_put(&scratch->grids[filing & GRID_BITS], slot, vec(box.left, box.top));
    }
    if (filing & ACTS) {
        grid_put(&scratch->actors, slot, character->position);
    }
    if (filing & RESTLESS) {
        grid_put(&scratch->restless, slot, vec(0, 0));
    }
}

static inline int32_t overlaps_in(const Scratch *scratch, int which, Box box, int32_t *slots)
{
    const Grid *grid = &scratch->grids[which];
    const int32_t *near = grid->members;
    int32_t near_count = grid->count;
    if (near_count > FEW_MEMBERS) {
        /* Where the top left corner of something this big can be, if it overlaps the box. */
        Fixed size = holds_large(which) ? MAX_CHARACTER_SIZE : SMALL_SIZE;
        near_count = grid_collect(
            grid, (Box){box.left - size, box.top - size, box.right, box.bottom}, slots);
        near = slots;
    }
    int32_t count = 0;
    for (int32_t i = 0; i < near_count; i++) {
        if (box_overlaps(box, scratch->boxes[near[i]])) {
            slots[count++] = near[i];
        }
    }
    return count;
}

const SlotList *scratch_bodies(Scratch *scratch, Box box)
{
    SlotList *near = &scratch->near;
    near->count = overlaps_in(scratch, SMALL_BODIES, box, near->slots);
    near->count += overlaps_in(scratch, LARGE_BODIES, box, near->slots + near->count);
    return near;
}

int32_t scratch_overlaps(const Scratch *scratch, Box box, int32_t *slots)
{
    int32_t count = 0;
    for (int i = 0; i < GRID_COUNT; i++) {
        count += overlaps_in(scratch, i, box, slots + count);
    }
    return count;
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
