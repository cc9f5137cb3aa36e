/* The order in which characters take their turns. It comes from where they are and what they are,
 * so that a slot only decides between two of one kind in one place. */
#pragma once

#include "step.h"

/* Sorts by group (0 to 3), then `first`, then roughly by `second`, then by kind, then by slot. */
uint64_t order_key(const Step *step, const Character *character, uint32_t group, Fixed first,
                   Fixed second);

/* The usual order: the lowest first, and then from the left. */
static inline uint64_t order_of(const Step *step, int32_t slot)
{
    const Character *character = &step->world->characters[slot];
    return order_key(step, character, 0, -character->position.y, character->position.x);
}

/* Puts a list in the usual order. Not for use while bodies are moving. */
void order_list(const Step *step, SlotList *list);

static inline int32_t order_slot(uint64_t key)
{
    return (int32_t)(key % MAX_CHARACTERS);
}

/* Rising order. It allocates nothing, which qsort does not promise: `spare` has room for `count`.
 */
void order_sort(uint64_t *keys, int32_t count, uint64_t *spare);
