#include "moves.h"

#include <kodama/os/memory.h>
#include <kodama/sim/signals.h>

#include <stdlib.h>

enum {
    NEVER = -1,
    LEAST_WAIT_TICKS = 8,
    LEAST_RUN_TICKS = 20, /* a jump that comes sooner after a wait is the thing to time */
    LONGEST_RUN_TICKS = 150,
    SHORTEST_DROP = 2 * CELL,
};

typedef struct {
    Reviewer *reviewer;
    const Route *route;
    int32_t first_tick;
    Moves moves;
    Move next; /* its take-off is NEVER until the hero has left `from` */
    Move run;  /* the MOVE_START under way, likewise */
    int32_t still_ticks;
    Move *races; /* for each slot: the race that began when the hero last left that sender */
} Cutter;

static void add(Cutter *cutter, Move move)
{
    Moves *moves = &cutter->moves;
    move.route = cutter->route;
    if (move.take_off_tick >= cutter->first_tick) {
        moves->items = array_reserve(moves->items, &moves->capacity, moves->count + 1, sizeof move);
        moves->items[moves->count++] = move;
    }
}

static bool is_achievement(EventType type)
{
    return type == EVENT_SWITCH || type == EVENT_SIGNAL || type == EVENT_GATE ||
           type == EVENT_LEARN || type == EVENT_DOOR || type == EVENT_BREAK;
}

static void follow_flight(Cutter *cutter, int32_t tick, Vec before, Support support)
{
    const Game *game = cutter->reviewer->game;
    Move *move = &cutter->next;
    bool has_left = move->take_off_tick != NEVER;
    bool from_air = move->from.type == SUPPORT_BOUNCE;
    bool jumps = events_include(&game->events, from_air ? EVENT_SLASH : EVENT_JUMP);
    /* A late jump follows the step off a ledge, and only the last slash is the one that lands. */
    if ((jumps && (!has_left || move->type == MOVE_DROP || from_air)) ||
        (!has_left && support.type == SUPPORT_NONE)) {
        move->type = jumps ? MOVE_JUMP : MOVE_DROP;
        move->take_off_tick = tick;
        move->take_off = before;
    }
    bool is_moved =
        events_include(&game->events, EVENT_RETURN) || events_include(&game->events, EVENT_DOOR);
    if (!is_moved && (support.type == SUPPORT_NONE ||
                      (move->take_off_tick == NEVER && support_equals(support, move->from)))) {
        return;
    }
    move->to = support;
    move->to_tick = tick + 1;
    move->landing = world_hero(&game->world)->position;
    /* After a bounce, only the slash that gives the next one has to be timed. */
    move->type = from_air && support.type != SUPPORT_BOUNCE ? MOVE_DROP : move->type;
    bool matters =
        move->type == MOVE_JUMP || from_air || move->landing.y - move->take_off.y >= SHORTEST_DROP;
    if (move->take_off_tick != NEVER && matters && !is_moved && move->from.type != SUPPORT_NONE &&
        game->world.run.fight.state == FIGHT_NONE) {
        add(cutter, *move);
    }
    *move = (Move){
        .from = support, .from_tick = tick + 1, .take_off_tick = NEVER, .achieved = move->achieved};
}

static void follow_run(Cutter *cutter, int32_t tick, Vec before, Support support)
{
    const World *world = &cutter->reviewer->game->world;
    const Character *hero = world_hero(world);
    Move *run = &cutter->run;
    bool is_on_floor = support.type == SUPPORT_FLOOR && world->run.fight.state == FIGHT_NONE;
    bool is_still = is_on_floor && hero->velocity.x == 0;
    if (run->take_off_tick != NEVER &&
        (is_still || !is_on_floor || tick - run->take_off_tick >= LONGEST_RUN_TICKS)) {
        run->to_tick = tick;
        run->landing = before;
        if (tick - run->take_off_tick >= LEAST_RUN_TICKS) {
            add(cutter, *run);
        }
        run->take_off_tick = NEVER;
    }
    if (is_on_floor && !is_still && cutter->still_ticks >= LEAST_WAIT_TICKS) {
        *run = (Move){MOVE_START,
                      support,
                      support,
                      tick - cutter->still_ticks,
                      tick,
                      .take_off = before,
                      .achieved = cutter->next.achieved};
    }
    cutter->still_ticks = is_still ? cutter->still_ticks + 1 : 0;
}

static bool has_passed(Box gate, Vec before, Vec now)
{
    Fixed middle = box_centre(gate).x;
    return (before.x < middle) != (now.x < middle) && now.y > gate.top && now.y <= gate.bottom;
}

/* A race runs from a sender that does not latch, to a gate that it opens. */
static void follow_race(Cutter *cutter, int32_t tick, Vec before, Support support, int32_t gate)
{
    const Game *game = cutter->reviewer->game;
    const Stage *stage = game->stage;
    const Character *hero = world_hero(&game->world);
    Box shut = character_box(&stage->start[gate]);
    for (int32_t i = 0; i < signal_sender_count(stage, gate, SENDERS_ON); i++) {
        int32_t sender = signal_sender(stage, gate, SENDERS_ON, i);
        Move *race = &cutter->races[sender];
        if (sender == NO_SENDER || signal_latches(stage, sender)) {
            continue;
        }
        if (box_overlaps(stage_place_box(stage, sender), character_box(hero))) {
            *race = (Move){MOVE_START,
                           support,
                           .from_tick = tick + 1,
                           .take_off_tick = tick + 1,
                           .take_off = hero->position,
                           .achieved = cutter->next.achieved,
                           .is_race = true};
        } else if (race->is_race && has_passed(shut, before, hero->position)) {
            race->to_tick = tick + 1;
            race->landing = vec(box_centre(shut).x + int_sign(hero->position.x - before.x) *
                                                         (CELL + hero->size.x) / 2,
                                hero->position.y);
            add(cutter, *race);
            race->is_race = false;
        }
    }
}

static int compare_take_offs(const void *a, const void *b)
{
    const Move *first = a;
    const Move *second = b;
    return first->take_off_tick != second->take_off_tick
               ? first->take_off_tick - second->take_off_tick
               : first->to_tick - second->to_tick;
}

Moves moves_find(Reviewer *reviewer, const Route *route, int32_t first_tick)
{
    const Stage *stage = reviewer->stage;
    Game *game = reviewer->game;
    game_restart(game, (Start){0});
    Cutter cutter = {reviewer,
                     route,
                     first_tick,
                     .next.take_off_tick = NEVER,
                     .run.take_off_tick = NEVER,
                     .next.from = floors_support(&reviewer->floors, &game->world, NULL),
                     .races = memory_array((size_t)stage->placement_count, sizeof(Move))};
    int32_t *gates = memory_array((size_t)stage->placement_count, sizeof *gates);
    int32_t gate_count = 0;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        gates[gate_count] = slot;
        gate_count += (kind_info(stage->placements[slot].kind)->roles & ROLE_NEEDS_PARENT) != 0;
    }
    for (int32_t tick = 0; tick < route->ticks; tick++) {
        Vec before = world_hero(&game->world)->position;
        reviewer_step(reviewer, game, route->held[tick]);
        Support support = floors_support(&reviewer->floors, &game->world, &game->events);
        bool is_last = tick + 1 == route->ticks;
        /* The goal may be touched in the air, and then it is the landing. */
        follow_flight(&cutter, tick, before,
                      game->world.run.state == STATE_CLEARED && support.type == SUPPORT_NONE
                          ? (Support){SUPPORT_BOUNCE, -1}
                          : support);
        follow_run(&cutter, tick, before, is_last ? (Support){0} : support);
        for (int32_t i = 0; i < gate_count; i++) {
            follow_race(&cutter, tick, before, support, gates[i]);
        }
        for (int32_t i = 0; i < game->events.count; i++) {
            cutter.next.achieved += is_achievement(game->events.items[i].type);
        }
    }
    if (cutter.moves.count > 0) {
        qsort(cutter.moves.items, (size_t)cutter.moves.count, sizeof(Move), compare_take_offs);
    }
    free(gates);
    free(cutter.races);
    return cutter.moves;
}
