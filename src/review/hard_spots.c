#include "hard_spots.h"

#include "player_model.h"
#include "route.h"
#include "take_off.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

enum { MAX_HOPS = 4, STOPS_TRIED = 2, SPARE_TICKS = 90, LONGEST_HOP_TICKS = 200 };

/* A way past, in one take-off or by way of supports that the route leapt over. */
typedef struct {
    TakeOff hops[MAX_HOPS];
    int count;
} Crossing;

static int32_t tightest(const Crossing *crossing)
{
    int32_t ticks = WIDEST_WINDOW;
    for (int i = 0; i < crossing->count; i++) {
        ticks = int_min(ticks, crossing->hops[i].window.ticks);
    }
    return ticks;
}

static void crossing_free(Crossing *crossing)
{
    while (crossing->count > 0) {
        take_off_free(&crossing->hops[--crossing->count]);
    }
}

/* A player may also land where the route gets to later, if the route changes nothing on the way.
 * `later` gets the index of the move that ends at each target. */
static Aim aim_of(const Moves *moves, int index, int later[MAX_TARGETS])
{
    const Move *move = &moves->items[index];
    Aim aim = {.from = move->from,
               .mark = move->landing,
               .way = int_sign(move->landing.x - move->take_off.x),
               .most_ticks = move->to_tick - move->take_off_tick + SPARE_TICKS};
    later[0] = index;
    if (move->type == MOVE_START) {
        return aim;
    }
    aim.targets[aim.target_count++] = move->to;
    for (int i = index + 1; i < moves->count && aim.target_count < MAX_TARGETS; i++) {
        const Move *next = &moves->items[i];
        if (next->achieved != move->achieved) {
            break;
        }
        if (next->type != MOVE_START && next->to.type == SUPPORT_FLOOR &&
            !support_equals(next->to, move->to)) {
            later[aim.target_count] = i;
            aim.targets[aim.target_count++] = next->to;
        }
    }
    return aim;
}

static Fixed distance_to(Vec place, Vec mark)
{
    return vec_both_sides(vec_sub(mark, place));
}

/* Frees the narrower of the two. */
static void keep_wider(TakeOff *best, TakeOff other)
{
    if (other.window.ticks > best->window.ticks) {
        take_off_free(best);
        *best = other;
    } else {
        take_off_free(&other);
    }
}

/* The most forgiving take-off to one of the stops that are nearest the aim. */
static TakeOff best_hop(Reviewer *reviewer, const Origin *origin, Stops stops, const Aim *aim)
{
    origin_restore(reviewer, origin);
    Fixed here = distance_to(world_hero(&reviewer->game->world)->position, aim->mark);
    TakeOff best = {0};
    for (int tried = 0; tried < STOPS_TRIED && best.window.ticks < HARD_WINDOW; tried++) {
        int nearest = -1;
        for (int i = 0; i < stops.count; i++) {
            Fixed distance = distance_to(stops.places[i], aim->mark);
            if (stops.supports[i].type != SUPPORT_NONE && distance < here &&
                (nearest < 0 || distance < distance_to(stops.places[nearest], aim->mark))) {
                nearest = i;
            }
        }
        if (nearest < 0) {
            break;
        }
        Aim stop = {.targets = {stops.supports[nearest]},
                    .target_count = 1,
                    .mark = stops.places[nearest],
                    .most_ticks = LONGEST_HOP_TICKS};
        stops.supports[nearest].type = SUPPORT_NONE;
        keep_wider(&best, take_off_toward(reviewer, origin, stop));
    }
    return best;
}

/* Hops from stop to stop while that is more forgiving than the direct way. Its count is 0 if it
 * does not get to the aim like that. */
static Crossing detour(Reviewer *reviewer, const Origin *start, const TakeOff *direct)
{
    Crossing crossing = {0};
    Origin landed = {0};
    Stops stops = direct->stops;
    Aim aim = direct->aim;
    aim.most_ticks = LONGEST_HOP_TICKS;
    bool has_arrived = false;
    while (!has_arrived && crossing.count + 1 < MAX_HOPS) {
        TakeOff *hop = &crossing.hops[crossing.count];
        *hop = best_hop(reviewer, crossing.count++ == 0 ? start : &landed, stops, &aim);
        if (hop->window.ticks <= direct->window.ticks) {
            break;
        }
        origin_free(&landed);
        landed = take_off_play(reviewer, hop);
        TakeOff last = take_off_toward(reviewer, &landed, aim);
        stops = last.stops;
        has_arrived = last.window.ticks > direct->window.ticks;
        if (has_arrived) {
            crossing.hops[crossing.count++] = last;
        } else {
            take_off_free(&last);
        }
    }
    origin_free(&landed);
    if (!has_arrived) {
        crossing_free(&crossing);
    }
    return crossing;
}

/* The route may have come to the move's support in a hurry, and have to leave it at once. `landed`
 * is where the last forgiving way came down instead. */
static TakeOff direct_take_off(Reviewer *reviewer, const Origin *origin, const Origin *landed,
                               const Move *move, Aim aim)
{
    TakeOff take_off = take_off_for_move(reviewer, origin, move, aim);
    if (move->type != MOVE_JUMP || take_off.window.ticks >= HARD_WINDOW || !landed->snapshot) {
        return take_off;
    }
    origin_restore(reviewer, landed);
    if (support_equals(move->from,
                       floors_support(&reviewer->floors, &reviewer->game->world, NULL))) {
        aim.most_ticks = int_max(aim.most_ticks, LONGEST_HOP_TICKS);
        keep_wider(&take_off, take_off_toward(reviewer, landed, aim));
    }
    return take_off;
}

static Crossing cross(Reviewer *reviewer, const Origin *origin, const Origin *landed,
                      const Move *move, Aim aim)
{
    Crossing direct = {{direct_take_off(reviewer, origin, landed, move, aim)}, 1};
    if (move->type != MOVE_JUMP || tightest(&direct) >= HARD_WINDOW) {
        return direct;
    }
    Crossing hopping = detour(reviewer, origin, &direct.hops[0]);
    if (hopping.count == 0) {
        return direct;
    }
    crossing_free(&direct);
    return hopping;
}

static void add_spot(Reviewer *reviewer, Rating *rating, const TakeOff *take_off)
{
    Origin landed = take_off_play(reviewer, take_off);
    Cell cell = take_off->approach.moments[window_middle(&take_off->window)].cell;
    rating->spots =
        array_reserve(rating->spots, &rating->capacity, rating->count + 1, sizeof(HardSpot));
    rating->spots[rating->count++] = (HardSpot){cell, take_off->window.ticks, landed.lead};
    free(landed.snapshot);
}

static void rate(Reviewer *reviewer, Rating *rating, const Crossing *crossing)
{
    for (const TakeOff *hop = crossing->hops; hop < crossing->hops + crossing->count; hop++) {
        /* There is no window where the route was hurt, or waited for nothing. */
        if (hop->window.ticks == 0) {
            continue;
        }
        rating->tries /= 1 - player_miss_chance(reviewer, &hop->approach, &hop->aim, &hop->window);
        if (hop->window.ticks < HARD_WINDOW) {
            add_spot(reviewer, rating, hop);
        }
    }
}

/* Plays on along the route, or from its start if the tick has passed. */
static void advance(Reviewer *reviewer, Origin *origin, const Route *route, int32_t tick)
{
    int32_t now = origin->lead.ticks;
    if (tick < now || !origin->snapshot) {
        game_restart(reviewer->game, (Start){0});
        now = 0;
    } else {
        origin_restore(reviewer, origin);
    }
    for (; now < tick; now++) {
        reviewer_step(reviewer, reviewer->game, route->held[now]);
    }
    origin_free(origin);
    *origin = origin_take(reviewer, route_head(route, tick));
}

static void forget_last_jump(Route *route)
{
    int32_t tick = route->ticks - 1;
    while (tick > 0 && !(route->held[tick] & ~route->held[tick - 1] & BUTTON_JUMP)) {
        tick--;
    }
    for (; tick < route->ticks; tick++) {
        route->held[tick] &= (Buttons)~BUTTON_JUMP;
    }
}

/* A jump that was pressed just before the landing would leave a player no choice of moment. This is
 * the same landing without that press. Its snapshot is NULL if no press is waiting. */
static Origin without_early_jump(Reviewer *reviewer, const Origin *origin, const Move *move)
{
    const World *world = &reviewer->game->world;
    origin_restore(reviewer, origin);
    if (world->run.hero.jump_buffer_ticks == 0) {
        return (Origin){0};
    }
    Route lead = route_head(&origin->lead, origin->lead.ticks);
    while (world->run.hero.jump_buffer_ticks > 0) {
        forget_last_jump(&lead);
        reviewer_play(reviewer, &lead, lead.ticks);
    }
    if (!support_equals(move->from, floors_support(&reviewer->floors, world, NULL))) {
        route_free(&lead);
        return (Origin){0};
    }
    return origin_take(reviewer, lead);
}

Rating hard_spots_rate(Reviewer *reviewer, const Moves *moves)
{
    Rating rating = {.tries = 1};
    Origin origin = {0};
    Origin landed = {0};
    for (int i = 0; i < moves->count && reviewer_may_go_on(reviewer); i++) {
        const Move *move = &moves->items[i];
        if (move->type == MOVE_DROP || move->from.type == SUPPORT_HOLD) {
            continue;
        }
        int later[MAX_TARGETS];
        Aim aim = aim_of(moves, i, later);
        advance(reviewer, &origin, move->route, move_origin_tick(move));
        Origin unhurried = without_early_jump(reviewer, &origin, move);
        Crossing crossing =
            cross(reviewer, unhurried.snapshot ? &unhurried : &origin, &landed, move, aim);
        origin_free(&unhurried);
        rate(reviewer, &rating, &crossing);
        const TakeOff *last = &crossing.hops[crossing.count - 1];
        if (last->window.ticks > 0 && !support_equals(move->from, move->to)) {
            origin_free(&landed);
            landed = take_off_play(reviewer, last);
        }
        i = last->window.ticks > 0 ? later[last->window.target] : i;
        /* What the route works after this is not in that world. */
        if (i + 1 < moves->count && moves->items[i + 1].achieved != move->achieved) {
            origin_free(&landed);
        }
        crossing_free(&crossing);
    }
    origin_free(&origin);
    origin_free(&landed);
    return rating;
}

void rating_free(Rating *rating)
{
    for (int i = 0; i < rating->count; i++) {
        route_free(&rating->spots[i].route);
    }
    free(rating->spots);
}
