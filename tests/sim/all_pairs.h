/* The oracle that the broad phase must agree with: every character, with no index. */
#pragma once

#include <kodama/sim/world.h>

/* Those that overlap the box and have all of these BODY_ flags, in rising order. One that is still
 * arriving cannot be met. */
static inline int32_t all_pairs_query(const World *world, Box box, int32_t body, int32_t *slots)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot >= 0; slot = world_next_live(world, slot + 1)) {
        const Character *other = &world->characters[slot];
        if ((other->body & body) == body && !(other->body & BODY_ARRIVING) &&
            box_overlaps(box, character_box(other))) {
            slots[count++] = slot;
        }
    }
    return count;
}
