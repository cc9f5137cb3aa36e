#include "scratch.h"

#include "bits.h"
#include "character_class.h"

#include <stdlib.h>

/* Grid squares of 64, 512 and 1024 px. */
enum { SMALL_SHIFT = 14, LARGE_SHIFT = 17, ACTOR_SHIFT = 18 };

static const Fixed SMALL_SIZE = PX(64);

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
    grid_init(&scratch->small, SMALL_SHIFT);
    grid_init(&scratch->large, LARGE_SHIFT);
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

void scratch_index(Scratch *scratch, const World *world, int32_t slot)
{
    const Character *character = &world->characters[slot];
    if (character->body & BODY_RESTLESS) {
        grid_put(&scratch->restless, slot, vec(0, 0));
    } else {
        grid_remove(&scratch->restless, slot);
    }
    if (!character_alive(character)) {
        grid_remove(&scratch->small, slot);
        grid_remove(&scratch->large, slot);
        grid_remove(&scratch->actors, slot);
        return;
    }
    bool small = character->size.x <= SMALL_SIZE && character->size.y <= SMALL_SIZE;
    Box box = character_box(character);
    grid_remove(small ? &scratch->large : &scratch->small, slot);
    grid_put(small ? &scratch->small : &scratch->large, slot, vec(box.left, box.top));
    if (can_act(character)) {
        grid_put(&scratch->actors, slot, character->position);
    } else {
        grid_remove(&scratch->actors, slot);
    }
}

/* Where the top left corner of something this big can be, if it overlaps the box. */
static Box corner_area(Box box, Fixed size)
{
    return (Box){box.left - size, box.top - size, box.right, box.bottom};
}

int32_t scratch_overlaps(const Scratch *scratch, const World *world, Box box, int32_t *slots)
{
    int32_t near = grid_collect(&scratch->small, corner_area(box, SMALL_SIZE), slots);
    near += grid_collect(&scratch->large, corner_area(box, MAX_CHARACTER_SIZE), slots + near);
    int32_t count = 0;
    for (int32_t i = 0; i < near; i++) {
        if (box_overlaps(box, character_box(&world->characters[slots[i]]))) {
            slots[count++] = slots[i];
        }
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

int32_t world_query(const World *world, const Scratch *scratch, Box box, int32_t *slots)
{
    int32_t count = scratch_overlaps(scratch, world, box, slots);
    sort_slots(slots, count);
    return count;
}
