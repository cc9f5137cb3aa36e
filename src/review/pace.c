#include "pace.h"

#include "approach.h"
#include "route.h"

#include <kodama/os/memory.h>
#include <kodama/view/camera.h>

#include <stdlib.h>

enum {
    LOOK_TICKS = 6, /* between two looks for enemies */
    LONGEST_FALL_TICKS = 240,
    WAITING_RADIUS = 3 * CELL / 2,
    LEAST_WAIT_TICKS = TICKS_PER_SECOND,
    SEEN_MARGIN = CELL / 4, /* of a landing that must be in view */
};

static Box view_of(const Camera *camera)
{
    Vec corner = vec(camera->at.x * FIXED_ONE, camera->at.y * FIXED_ONE);
    return (Box){corner.x, corner.y, corner.x + CAMERA_WIDTH * FIXED_ONE,
                 corner.y + CAMERA_HEIGHT * FIXED_ONE};
}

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

static bool sees_floor(const Floors *floors, Box view, int32_t number)
{
    for (int32_t y = fixed_to_cell(view.top) - 1; y < fixed_to_cell(view.bottom); y++) {
        for (int32_t x = fixed_to_cell(view.left); x <= fixed_to_cell(view.right - 1); x++) {
            if (floors_at(floors, (Cell){x, y}) == number) {
                return true;
            }
        }
    }
    return false;
}

static bool sees_landing(const Reviewer *reviewer, Box view, const Move *move)
{
    const World *world = &reviewer->game->world;
    view = box_grown(view, -SEEN_MARGIN, -SEEN_MARGIN);
    const Character *carrier = move->to.type == SUPPORT_CHARACTER && move->to.id > 0
                                   ? world_find(world, (Handle){move->to.id, 1})
                                   : NULL;
    return box_overlaps(view, box_on_feet(vec_add(move->landing, vec(0, 1)), vec(CELL, 1))) ||
           (carrier && box_overlaps(view, character_box(carrier))) ||
           (move->to.type == SUPPORT_FLOOR && sees_floor(&reviewer->floors, view, move->to.id));
}

/* A player can look from the brink, even if the route left the ground before it. */
static Box view_from_brink(const Reviewer *reviewer, Box view, const Move *move)
{
    if (move->from.type != SUPPORT_FLOOR) {
        return view;
    }
    Fixed brink = floors_nearest_x(&reviewer->floors, move->from.id, move->landing.x);
    return box_around(view, box_moved(view, vec(brink - move->take_off.x, 0)));
}

/* Whether a player who goes on, or lets go, is hurt: anywhere if it cannot see the landing, and
 * otherwise by something out of view. */
static bool risks_unseen_harm(Reviewer *reviewer, const Origin *origin, const Move *move, Box view,
                              bool sees)
{
    const Character *hero = world_hero(&reviewer->game->world);
    Aim aim = {move->from,
               {move->to},
               1,
               move->landing,
               int_sign(move->landing.x - move->take_off.x),
               LONGEST_FALL_TICKS};
    Manoeuvre onward = {.way = aim.way, .jump = move->type == MOVE_JUMP ? FULL_JUMP_TICKS : 0};
    const int32_t let_go[] = {0, CHANGE_TICKS};
    for (int i = 0; i < (sees ? 1 : COUNT_OF(let_go)); i++) {
        onward.let_go = let_go[i];
        origin_restore(reviewer, origin);
        if (manoeuvre_try(reviewer, &onward, &aim).outcome != OUTCOME_HURT) {
            continue;
        }
        const Events *events = &reviewer->game->events;
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            if (event->type == EVENT_HURT &&
                !box_overlaps(view, box_on_feet(event->position, hero->size))) {
                return true;
            }
        }
        if (!sees) {
            return true;
        }
    }
    return false;
}

static void check_move(Reviewer *reviewer, Box view, const Move *move, Cell cell)
{
    Review *review = reviewer->review;
    view = view_from_brink(reviewer, view, move);
    bool sees = sees_landing(reviewer, view, move);
    Origin origin = origin_take(reviewer, (Route){0});
    if (risks_unseen_harm(reviewer, &origin, move, view, sees)) {
        review->blind_spots = array_reserve(review->blind_spots, &review->blind_spot_capacity,
                                            review->blind_spot_count + 1, sizeof(BlindSpot));
        review->blind_spots[review->blind_spot_count++] =
            (BlindSpot){cell, route_head(&reviewer->way, move->to_tick)};
    }
    origin_restore(reviewer, &origin);
    origin_free(&origin);
}

void pace_watch_way(Reviewer *reviewer, const Moves *moves)
{
    Game *game = reviewer->game;
    Pace *pace = &reviewer->review->pace;
    Camera camera;
    game_restart(game, (Start){0});
    camera_reset(&camera, game);
    Cell stood = reviewer->stage->placements[HERO_SLOT].cell;
    int32_t looks = 0;
    int32_t empty_looks = 0;
    for (int32_t tick = 0, next = 0; tick < reviewer->way.ticks; tick++) {
        bool stands = world_hero(&game->world)->footing != FOOTING_AIR;
        stood = stands ? floors_standing_cell(&reviewer->floors, &game->world) : stood;
        for (; next < moves->count && moves->items[next].take_off_tick == tick; next++) {
            if (moves->items[next].type != MOVE_START && support_is_firm(moves->items[next].from)) {
                check_move(reviewer, view_of(&camera), &moves->items[next], stood);
            }
        }
        if (tick % LOOK_TICKS == 0) {
            looks++;
            empty_looks += !look_for_enemies(game, view_of(&camera), pace);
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
