#include "blind_spots.h"

#include "route.h"
#include "timing_window.h"

#include <kodama/os/memory.h>
#include <kodama/view/camera.h>

enum {
    LONGEST_FALL_TICKS = 240,
    RIDING_TICKS = 20,
    SEEN_MARGIN = CELL / 4, /* of a landing that must be in view */
};

/* Whether a place lies on the way from the take-off to the landing, or just beyond that. */
static bool is_on_the_way(const Move *move, Vec place)
{
    Box flight =
        box_around(box_on_feet(move->take_off, vec(0, 0)), box_on_feet(move->landing, vec(0, 0)));
    return box_overlaps(box_grown(flight, CELL, 2 * CELL), box_on_feet(place, vec(2, 1))) &&
           vec_both_sides(vec_sub(move->landing, place)) <
               vec_both_sides(vec_sub(move->landing, move->take_off));
}

static bool sees_floor(const Floors *floors, Box view, const Move *move)
{
    for (int32_t y = fixed_to_cell(view.top) - 1; y < fixed_to_cell(view.bottom); y++) {
        for (int32_t x = fixed_to_cell(view.left); x <= fixed_to_cell(view.right - 1); x++) {
            Support floor = {SUPPORT_FLOOR, floors_at(floors, (Cell){x, y})};
            if (floor.id != 0 && !support_equals(floor, move->from) &&
                (support_equals(floor, move->to) || is_on_the_way(move, cell_feet((Cell){x, y})))) {
                return true;
            }
        }
    }
    return false;
}

static bool sees_head(const Game *game, Box view, const Move *move)
{
    int32_t slots[MAX_CHARACTERS];
    for (int32_t i = 0, count = workspace_query(game->workspace, view, slots); i < count; i++) {
        const Character *other = &game->world.characters[slots[i]];
        bool bears = (other->body & (BODY_SOLID | BODY_HURTS_ON_TOP)) == BODY_SOLID &&
                     slots[i] != HERO_SLOT &&
                     other != world_find(&game->world, world_hero(&game->world)->support);
        if (bears && (support_equals(move->to, (Support){SUPPORT_CHARACTER, slots[i]}) ||
                      is_on_the_way(move, other->position))) {
            return true;
        }
    }
    return false;
}

/* A route may leap over a nearer landing. A player who can see that one need not. */
static bool sees_landing(const Reviewer *reviewer, Box view, const Move *move)
{
    view = box_grown(view, -SEEN_MARGIN, -SEEN_MARGIN);
    return box_overlaps(view, box_on_feet(vec_add(move->landing, vec(0, 1)), vec(CELL, 1))) ||
           sees_floor(&reviewer->floors, view, move) || sees_head(reviewer->game, view, move);
}

/* Nor need a rider whose mount would take it nearer. */
static bool can_ride_on(Reviewer *reviewer, const Origin *origin, const Move *move)
{
    int32_t way = int_sign(move->landing.x - move->take_off.x);
    Approach ride =
        approach_by_holding(reviewer, origin, BUTTON_DOWN | buttons_toward(way), RIDING_TICKS);
    Fixed gained = (world_hero(&reviewer->game->world)->position.x - move->take_off.x) * way;
    bool can = ride.count > RIDING_TICKS && gained >= CELL;
    approach_free(&ride);
    return can;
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

/* NULL if the last tick did not wound the hero, as a fall out of the stage does not. */
static const Event *wound_of(const Game *game)
{
    const Events *events = &game->events;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_HURT) {
            return event;
        }
    }
    return NULL;
}

/* Only harm that comes out of view counts. A player may go on, or let go: one who sees no landing
 * must be safe either way, and one who sees a landing must have a way that meets no hidden danger.
 */
static bool risks_unseen_harm(Reviewer *reviewer, const Origin *origin, const Move *move, Box view,
                              bool sees)
{
    int32_t way = int_sign(move->landing.x - move->take_off.x);
    Aim aim = {move->from, {move->to}, 1, move->landing, way, LONGEST_FALL_TICKS};
    const int32_t let_go[] = {0, REACTION_TICKS};
    int hurt = 0;
    int wounded = 0;
    for (int i = 0; i < COUNT_OF(let_go); i++) {
        Manoeuvre onward = {
            .way = way, .jump = move->type == MOVE_JUMP ? FULL_JUMP_TICKS : 0, .let_go = let_go[i]};
        origin_restore(reviewer, origin);
        bool is_hurt = manoeuvre_try(reviewer, &onward, &aim).outcome == OUTCOME_HURT;
        const Event *wound = wound_of(reviewer->game);
        bool is_seen =
            wound && box_overlaps(view, box_on_feet(wound->position, kind_info(KIND_PLAYER)->size));
        hurt += is_hurt && !is_seen;
        wounded += wound && !is_seen;
    }
    return sees ? wounded == COUNT_OF(let_go) : hurt > 0;
}

static void check_move(Reviewer *reviewer, Box view, const Move *move, Cell cell)
{
    Review *review = reviewer->review;
    view = view_from_brink(reviewer, view, move);
    bool sees = sees_landing(reviewer, view, move);
    Origin origin = origin_take(reviewer, (Route){0});
    if (risks_unseen_harm(reviewer, &origin, move, view, sees) &&
        !(move->from.type == SUPPORT_CHARACTER && can_ride_on(reviewer, &origin, move))) {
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
    for (int i = 0; i < moves->count; i++) {
        const Move *move = &moves->items[i];
        for (; tick < move->take_off_tick; tick++) {
            reviewer_step(reviewer, game, move->route->held[tick]);
            camera_step(&camera, game);
            bool stands = world_hero(&game->world)->footing != FOOTING_AIR;
            stood = stands ? floors_standing_cell(&reviewer->floors, &game->world) : stood;
        }
        if (move->type != MOVE_START && support_is_firm(move->from) &&
            !support_equals(move->from, move->to)) {
            check_move(reviewer, camera_view(&camera), move, stood);
        }
    }
}
