#include "blind_spots.h"

#include "approach.h"
#include "route.h"

#include <kodama/os/memory.h>
#include <kodama/view/camera.h>

enum {
    LONGEST_FALL_TICKS = 240,
    SEEN_MARGIN = CELL / 4, /* of a landing that must be in view */
};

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
            (BlindSpot){cell, route_head(move->route, move->to_tick)};
    }
    origin_restore(reviewer, &origin);
    origin_free(&origin);
}

void blind_spots_find(Reviewer *reviewer, const Moves *moves)
{
    Game *game = reviewer->game;
    Camera camera;
    game_restart(game, (Start){0});
    camera_reset(&camera, game);
    Cell stood = reviewer->stage->placements[HERO_SLOT].cell;
    int32_t tick = 0;
    for (const Move *move = moves->items; move < moves->items + moves->count; move++) {
        for (; tick < move->take_off_tick; tick++) {
            reviewer_step(reviewer, game, move->route->held[tick]);
            camera_step(&camera, game);
            bool stands = world_hero(&game->world)->footing != FOOTING_AIR;
            stood = stands ? floors_standing_cell(&reviewer->floors, &game->world) : stood;
        }
        if (move->type != MOVE_START && support_is_firm(move->from)) {
            check_move(reviewer, camera_view(&camera), move, stood);
        }
    }
}
