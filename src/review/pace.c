#include "pace.h"

#include <kodama/view/camera.h>

enum {
    LOOK_TICKS = 6, /* between two looks for enemies */
    WAITING_RADIUS = 3 * CELL / 2,
    LEAST_WAIT_TICKS = TICKS_PER_SECOND,
};

/* Returns whether any enemy but the hero's mount is in view. */
static bool look_for_enemies(const Game *game, Box view, Pace *pace)
{
    int32_t slots[MAX_CHARACTERS];
    bool sees = false;
    for (int32_t i = 0, count = workspace_query(game->workspace, view, slots); i < count; i++) {
        const Character *other = &game->world.characters[slots[i]];
        int32_t roles = kind_info((Kind)other->kind)->roles;
        if (roles & ROLE_ENEMY) {
            pace->met[other->kind] |= !(roles & ROLE_SPAWNED_ONLY);
            sees |= other != world_find(&game->world, world_hero(&game->world)->support);
        }
    }
    return sees;
}

void pace_watch_way(Reviewer *reviewer)
{
    Game *game = reviewer->game;
    Pace *pace = &reviewer->review->pace;
    Camera camera;
    game_restart(game, (Start){0});
    camera_reset(&camera, game);
    int32_t looks = 0;
    int32_t empty_looks = 0;
    for (int32_t tick = 0; tick < reviewer->way.ticks; tick++) {
        if (tick % LOOK_TICKS == 0) {
            looks++;
            empty_looks += !look_for_enemies(game, camera_view(&camera), pace);
        }
        reviewer_step(reviewer, game, reviewer->way.held[tick]);
        camera_step(&camera, game);
    }
    pace->empty_percent = looks > 0 ? (100 * empty_looks + looks / 2) / looks : 0;
}

/* A blow, or anything that the hero works, is not waiting. */
static bool is_busy(const Game *game)
{
    return game->world.run.fight.state != FIGHT_NONE || events_include(&game->events, EVENT_HIT) ||
           events_include(&game->events, EVENT_BREAK);
}

void pace_measure_wait(Reviewer *reviewer)
{
    Game *game = reviewer->game;
    const Route *route = &reviewer->review->fastest;
    Pace *pace = &reviewer->review->pace;
    game_restart(game, (Start){0});
    const Character *hero = world_hero(&game->world);
    Vec place = hero->position;
    int32_t since = 0;
    for (int32_t tick = 0; tick < route->ticks; tick++) {
        reviewer_step(reviewer, game, route->held[tick]);
        Vec way = vec_sub(hero->position, place);
        /* A hop on the spot is still waiting. */
        bool has_moved = int_abs(way.x) > WAITING_RADIUS ||
                         (int_abs(way.y) > WAITING_RADIUS && hero->footing != FOOTING_AIR);
        if (has_moved || is_busy(game)) {
            place = hero->position;
            since = tick;
        } else if (hero->footing != FOOTING_AIR &&
                   tick - since > int_max(pace->longest_wait, LEAST_WAIT_TICKS)) {
            pace->longest_wait = tick - since;
            pace->wait_cell = cell_of_feet(hero->position);
        }
    }
}
