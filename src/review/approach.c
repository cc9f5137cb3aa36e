#include "approach.h"

#include "route.h"

#include <kodama/os/memory.h>
#include <kodama/sim/snapshot.h>

#include <stdlib.h>

enum {
    RUN_UP = 6 * CELL,
    RUN_UP_TICKS = 100,
    MOST_WALKING_TICKS = 240,
    STOPPING_DISTANCE = CELL / 2,
};

static void restore(Game *game, const uint8_t *snapshot)
{
    world_unpack(&game->world, game->stage, game->workspace, snapshot);
}

Origin origin_take(Reviewer *reviewer, Route lead)
{
    uint8_t *snapshot = memory_alloc(world_pack_bound(reviewer->stage));
    size_t size = world_pack(&reviewer->game->world, reviewer->stage, snapshot);
    return (Origin){lead, memory_resize(snapshot, size, 1)};
}

void origin_restore(Reviewer *reviewer, const Origin *origin)
{
    restore(reviewer->game, origin->snapshot);
}

void origin_free(Origin *origin)
{
    route_free(&origin->lead);
    free(origin->snapshot);
    *origin = (Origin){0};
}

static void keep_moment(Reviewer *reviewer, Approach *approach)
{
    const World *world = &reviewer->game->world;
    int needed = approach->snapshot_bytes + (int)world_pack_bound(reviewer->stage);
    approach->snapshots =
        array_reserve(approach->snapshots, &approach->snapshot_capacity, needed, 1);
    approach->moments =
        array_reserve(approach->moments, &approach->capacity, approach->count + 1, sizeof(Moment));
    bool has_just_left = world->run.hero.coyote_ticks > 0 &&
                         world_hero(world)->footing == FOOTING_AIR && approach->count > 0;
    Cell cell = has_just_left ? approach->moments[approach->count - 1].cell
                              : floors_standing_cell(&reviewer->floors, world);
    approach->moments[approach->count++] = (Moment){approach->snapshot_bytes, cell};
    approach->snapshot_bytes +=
        (int)world_pack(world, reviewer->stage, approach->snapshots + approach->snapshot_bytes);
}

/* Plays a tick and keeps its world. False if the approach is over. */
static bool advance(Reviewer *reviewer, Approach *approach, Buttons held, Support from)
{
    Game *game = reviewer->game;
    reviewer_step(reviewer, game, held);
    Support support = floors_support(&reviewer->floors, &game->world, &game->events);
    bool may_leap = support.type == SUPPORT_NONE
                        ? from.type == SUPPORT_NONE || game->world.run.hero.coyote_ticks > 0
                        : support_equals(support, from);
    if (game_harmed_hero(game) || game->world.run.state != STATE_PLAYING || !may_leap) {
        return false;
    }
    route_append(&approach->buttons, &held, 1);
    keep_moment(reviewer, approach);
    return true;
}

/* From the world that the game holds. */
static Approach play_on(Reviewer *reviewer, Route lead, Route buttons, Buttons then, int32_t more)
{
    Approach approach = {.lead = lead};
    Support from = floors_support(&reviewer->floors, &reviewer->game->world, NULL);
    keep_moment(reviewer, &approach);
    for (int32_t tick = 0; tick < buttons.ticks + more; tick++) {
        if (!advance(reviewer, &approach, tick < buttons.ticks ? buttons.held[tick] : then, from)) {
            break;
        }
    }
    return approach;
}

Approach approach_by_route(Reviewer *reviewer, const Origin *origin, Route buttons, int32_t more)
{
    origin_restore(reviewer, origin);
    Buttons last = buttons.ticks > 0 ? buttons.held[buttons.ticks - 1]
                                     : (Buttons)reviewer->game->world.run.held;
    return play_on(reviewer, route_head(&origin->lead, origin->lead.ticks), buttons,
                   (Buttons)(last & ~(BUTTON_JUMP | BUTTON_ATTACK)), more);
}

Approach approach_by_holding(Reviewer *reviewer, const Origin *origin, Buttons held, int32_t ticks)
{
    origin_restore(reviewer, origin);
    return play_on(reviewer, route_head(&origin->lead, origin->lead.ticks), (Route){0}, held,
                   ticks);
}

/* Walks as near to `x` as the floor allows, stands for so many ticks, and adds that to the route.
 * False if the hero is hurt or leaves the floor. */
static bool walk_to(Reviewer *reviewer, Route *lead, Fixed x, int32_t wait)
{
    Game *game = reviewer->game;
    const Character *hero = world_hero(&game->world);
    Support from = floors_support(&reviewer->floors, &game->world, NULL);
    Fixed goal = floors_nearest_x(&reviewer->floors, from.id, x);
    int32_t toward = int_sign(goal - hero->position.x);
    int32_t last_tick = MOST_WALKING_TICKS + wait;
    bool is_there = false;
    for (int32_t tick = 0; wait >= 0 && tick < last_tick; tick++) {
        is_there |= (goal - hero->position.x) * toward <= STOPPING_DISTANCE ||
                    (tick > CHANGE_TICKS && hero->velocity.x == 0);
        wait -= is_there && hero->velocity.x == 0;
        Buttons held = is_there ? 0 : buttons_toward(toward);
        reviewer_step(reviewer, game, held);
        route_append(lead, &held, 1);
        if (game_harmed_hero(game) || game->world.run.state != STATE_PLAYING ||
            !support_equals(from, floors_support(&reviewer->floors, &game->world, NULL))) {
            return false;
        }
    }
    return true;
}

Approach approach_by_standing(Reviewer *reviewer, const Origin *origin, Fixed x, int32_t ticks)
{
    origin_restore(reviewer, origin);
    Route lead = route_head(&origin->lead, origin->lead.ticks);
    return walk_to(reviewer, &lead, x, 0) ? play_on(reviewer, lead, (Route){0}, 0, ticks)
                                          : (Approach){.lead = lead};
}

Approach approach_by_run_up(Reviewer *reviewer, const Origin *origin, Fixed x, int32_t way,
                            int32_t wait)
{
    origin_restore(reviewer, origin);
    Route lead = route_head(&origin->lead, origin->lead.ticks);
    return walk_to(reviewer, &lead, x - way * RUN_UP, wait)
               ? play_on(reviewer, lead, (Route){0}, buttons_toward(way), RUN_UP_TICKS)
               : (Approach){.lead = lead};
}

void approach_restore(Reviewer *reviewer, const Approach *approach, int32_t moment)
{
    restore(reviewer->game, approach->snapshots + approach->moments[moment].offset);
}

Route approach_route_to(const Approach *approach, int32_t moment)
{
    Route route = route_head(&approach->lead, approach->lead.ticks);
    route_append(&route, approach->buttons.held, moment);
    return route;
}

void approach_free(Approach *approach)
{
    route_free(&approach->lead);
    route_free(&approach->buttons);
    free(approach->moments);
    free(approach->snapshots);
    *approach = (Approach){0};
}
