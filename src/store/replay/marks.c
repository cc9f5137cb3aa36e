#include "marks.h"

#include <kodama/sim/hash.h>
#include <kodama/sim/snapshot.h>

/* Only what a player can see of the hero, and no slot, so that it means the same in any version of
 * the stage or of the rules. Stored replays depend on this list. */
static uint64_t add_hero(uint64_t hash, const World *world)
{
    const Character *hero = world_hero(world);
    const Belongings *has = &world->run.hero.has;
    const int32_t seen[] = {
        hero->position.x, hero->position.y, hero->hit_points, has->coins - has->bonus_coins,
        has->bells,       has->abilities,   has->equipment,   world->run.state};
    for (int i = 0; i < COUNT_OF(seen); i++) {
        hash = hash_add(hash, (uint32_t)seen[i]);
    }
    return hash;
}

TickMark marker_next(Marker *marker, const Game *game)
{
    uint64_t hash = world_hash(&game->world, game->stage);
    marker->hero = add_hero(marker->hero, &game->world);
    marker->world = hash_add(marker->world, hash);
    return (TickMark){(uint16_t)(marker->hero % MARK_VALUES),
                      (uint16_t)(marker->world % MARK_VALUES), hash};
}

void marks_append(Replay *replay, TickMark mark)
{
    replay->marks =
        array_reserve(replay->marks, &replay->mark_capacity, replay->mark_count + 1, sizeof mark);
    replay->marks[replay->mark_count++] = mark;
}
