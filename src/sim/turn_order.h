/* The order in which characters take their turns. It comes from where they are and what they are,
 * so that a slot only decides between two of one kind in one place. */
#pragma once

#include "step.h"

enum { ORDER_FIRST_BITS = 28, ORDER_SECOND_BITS = 16, ORDER_KIND_BITS = 6, ORDER_SLOT_BITS = 12 };

/* Larger than any coordinate either way, so that ranks are positive. */
enum { ORDER_FAR_BITS = 26, ORDER_FAR = 1 << ORDER_FAR_BITS };

_Static_assert(KIND_COUNT <= 1 << ORDER_KIND_BITS && MAX_CHARACTERS == 1 << ORDER_SLOT_BITS,
               "keys are full");

/* Sorts by group (0 to 3), then `first`, then roughly by `second`, then by kind, then by slot. */
static inline uint64_t order_key(const Character *character, int32_t slot, uint32_t group,
                                 Fixed first, Fixed second)
{
    uint64_t key = (uint64_t)group << ORDER_FIRST_BITS | (uint32_t)(first + ORDER_FAR);
    key = key << ORDER_SECOND_BITS |
          (uint32_t)(second + ORDER_FAR) >> (ORDER_FAR_BITS + 1 - ORDER_SECOND_BITS);
    key = key << ORDER_KIND_BITS | (uint32_t)character->kind;
    return key << ORDER_SLOT_BITS | (uint32_t)slot;
}

/* The usual order: the lowest first, and then from the left. */
static inline uint64_t order_of(const Step *step, int32_t slot)
{
    const Character *character = &step->world->characters[slot];
    return order_key(character, slot, 0, -character->position.y, character->position.x);
}

/* Puts a list in the usual order. Not for use while bodies are moving. */
void order_list(const Step *step, SlotList *list);

/* Lists the slots of the first `count` keys in the workspace's `order`, by rising key. */
void order_keys(Workspace *workspace, int32_t count, SlotList *list);
