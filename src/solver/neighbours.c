#include "neighbours.h"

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

Neighbours neighbours_find(const World *world, Fixed within)
{
    Neighbours near = {0};
    Vec feet = world_hero(world)->position;
    const Character *stump = world_find(world, world->run.hero.stump);
    for (int32_t word = 0; word < SLOT_WORDS; word++) {
        for (uint64_t rest = world->live[word]; rest != 0; rest &= rest - 1) {
            int32_t slot = word * 64 + __builtin_ctzll(rest);
            const Character *other = &world->characters[slot];
            if (!(other->body & BODY_SOLID) || other == stump || slot == HERO_SLOT) {
                continue;
            }
            Vec way = vec_sub(other->position, feet);
            Fixed distance = int_max(int_abs(way.x) - other->size.x / 2, int_abs(way.y));
            if (distance <= within) {
                insert(&near, slot, distance);
            }
        }
    }
    return near;
}
