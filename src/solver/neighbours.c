#include "neighbours.h"

#include <kodama/sim/bits.h>

static void insert(Neighbours *near, int32_t slot, Fixed distance)
{
    int32_t at = near->count;
    near->count = int_min(near->count + 1, MAX_NEIGHBOURS);
    for (; at > 0 && near->distances[at - 1] > distance; at--) {
        if (at < MAX_NEIGHBOURS) {
            near->slots[at] = near->slots[at - 1];
            near->distances[at] = near->distances[at - 1];
        }
    }
    if (at < MAX_NEIGHBOURS) {
        near->slots[at] = slot;
        near->distances[at] = distance;
    }
}

Neighbours neighbours_find(const Stage *stage, const World *world, Fixed within)
{
    /* Most characters are coins that are still as they started. */
    uint64_t bodies[SLOT_WORDS];
    for (int32_t i = 0; i < SLOT_WORDS; i++) {
        bodies[i] = world->live[i] & (stage->solid[i] | world->touched[i]);
    }
    Neighbours near = {0};
    Vec feet = world_hero(world)->position;
    const Character *stump = world_find(world, world->run.hero.stump);
    FOR_EACH_BIT (slot, bodies, SLOT_WORDS) {
        const Character *other = &world->characters[slot];
        Vec way = vec_sub(other->position, feet);
        Fixed distance = int_max(int_abs(way.x) - other->size.x / 2, int_abs(way.y));
        if (distance <= within && (other->body & BODY_SOLID) && other != stump &&
            slot != HERO_SLOT) {
            insert(&near, slot, distance);
        }
    }
    return near;
}
