/* The order in which characters take their turns. It comes from where they are and what they are,
 * so that a slot only decides between two of one kind in one place. */
#pragma once

#include "step.h"

/* A sort key is 64 bits: a rank of 28 bits, a rough second coordinate, the kind and the slot. */
enum { ORDER_SECOND_BITS = 16, ORDER_KIND_BITS = 8, ORDER_SLOT_BITS = 12 };

/* This is larger than any coordinate, so adding it to one gives a positive number. */
enum { ORDER_FAR_BITS = 26, ORDER_FAR = 1 << ORDER_FAR_BITS };

_Static_assert(KIND_COUNT <= 1 << ORDER_KIND_BITS && MAX_CHARACTERS == 1 << ORDER_SLOT_BITS,
               "a sort key has no bits for so many kinds or slots");

/* The rank is below 4 * ORDER_FAR. */
static inline uint64_t order_key(const Character *character, int32_t slot, int32_t rank,
                                 Fixed second)
{
    uint64_t key = (uint64_t)(uint32_t)rank << ORDER_SECOND_BITS |
                   (uint32_t)(second + ORDER_FAR) >> (ORDER_FAR_BITS + 1 - ORDER_SECOND_BITS);
    key = key << ORDER_KIND_BITS | (uint32_t)character->kind;
    return key << ORDER_SLOT_BITS | (uint32_t)slot;
}

/* The usual order: the lowest first, and then from the left. */
static inline uint64_t order_of(const Step *step, int32_t slot)
{
    const Character *character = &step->world->characters[slot];
    return order_key(character, slot, ORDER_FAR - character->position.y, character->position.x);
}

/* Puts a list in the usual order. Do not call it while bodies are moving, since they use the same
 * buffer. */
void order_list(const Step *step, SlotList *list);

/* Lists the slots of the first `count` keys in the workspace's `order`, by rising key. */
void order_keys(Workspace *workspace, int32_t count, SlotList *list);
