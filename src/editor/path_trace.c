#include "path_trace.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

enum {
    LONGEST_TRACE = 10 * 60 * TICKS_PER_SECOND,
    RUN_UP_TICKS = 20,
    LONGEST_ARC_TICKS = 2 * TICKS_PER_SECOND,
    ARC_DEPTH_CELLS = 5, /* below the take-off, where an arc ends */
    CLIMB_CELLS = 12,    /* how far up to look for room */
};

void path_trace_follow(PathTrace *trace, const Game *game)
{
    if (trace->count == LONGEST_TRACE) {
        return;
    }
    trace->steps =
        array_reserve(trace->steps, &trace->capacity, trace->count + 1, sizeof *trace->steps);
    trace->steps[trace->count++] = (TracePoint){
        world_hero(&game->world)->position,
        game->world.run.hero.has.abilities,
        events_include(&game->events, EVENT_HURT) || events_include(&game->events, EVENT_DEATH),
    };
}

PathTrace path_trace_of_route(const Stage *stage, const Input *route, const atomic_bool *cancel)
{
    PathTrace trace = {0};
    Game *game = game_create(stage, (Start){0});
    for (int32_t tick = 0; tick < int_min(input_ticks(route), LONGEST_TRACE) &&
                           game->world.run.state != STATE_CLEARED && !*cancel;
         tick++) {
        game_step(game, input_held(route, tick));
        path_trace_follow(&trace, game);
    }
    game_destroy(game);
    return trace;
}

int32_t path_trace_abilities_near(const PathTrace *trace, Cell cell)
{
    int32_t abilities = 0;
    int32_t nearest = INT32_MAX;
    for (int i = 0; i < trace->count; i++) {
        Cell at = cell_of_feet(trace->steps[i].feet);
        int32_t distance = int_abs(at.x - cell.x) + int_abs(at.y - cell.y);
        if (distance <= nearest) {
            nearest = distance;
            abilities = trace->steps[i].abilities;
        }
    }
    return abilities;
}

void path_trace_free(PathTrace *trace)
{
    free(trace->steps);
    *trace = (PathTrace){0};
}

bool path_trace_place_hero(Game *game, Cell cell)
{
    for (int up = 0; stage_contains(game->stage, cell) && up < CLIMB_CELLS; up++) {
        Cell above = {cell.x, cell.y - up};
        if (game_move_hero(game, cell_feet(above))) {
            game->world.run.hero.firm_cell = above;
            return true;
        }
    }
    return false;
}

/* The hero runs on the spot until it is at full speed, and may then jump as if from a ledge. */
static void run_up(Game *game, Buttons way)
{
    Character *hero = &game->world.characters[HERO_SLOT];
    Vec feet = hero->position;
    for (int tick = 0; tick < RUN_UP_TICKS; tick++) {
        game_step(game, way);
        hero->position = feet;
        hero->velocity.y = 0;
        workspace_rebuild(game->workspace, &game->world);
    }
    game->world.run.hero.coyote_ticks = 2;
}

/* A second move is made as the hero starts to fall. */
static void fly(Game *game, Arc arc, Buttons way, PathTrace *trace)
{
    const Character *hero = world_hero(&game->world);
    Fixed floor = hero->position.y + ARC_DEPTH_CELLS * CELL;
    int falls_at = 0;
    for (int tick = 0; tick < LONGEST_ARC_TICKS && hero->position.y < floor; tick++) {
        Buttons held = arc == ARC_HOP && tick > 0 ? 0 : BUTTON_JUMP;
        falls_at = falls_at == 0 && tick > 0 && hero->velocity.y >= 0 ? tick : falls_at;
        bool in_second_move = arc >= ARC_DASH && falls_at > 0 && tick - falls_at < 3;
        if (in_second_move && tick == falls_at) {
            held = arc == ARC_DASH ? BUTTON_DASH : BUTTON_PLANT;
        }
        game_step(game, held | way);
        if (game->world.run.state != STATE_PLAYING || events_include(&game->events, EVENT_RETURN)) {
            break;
        }
        if (arc < ARC_DASH || falls_at > 0) {
            path_trace_follow(trace, game);
        }
        if (tick > 0 && hero->footing == FOOTING_GROUND) {
            break;
        }
    }
}

void path_trace_arcs(const Stage *stage, Cell cell, int32_t abilities, PathTrace arcs[ARC_COUNT])
{
    static const int32_t NEEDS[ARC_COUNT] = {
        [ARC_DASH] = ABILITY_DASH, [ARC_PLANT] = ABILITY_PLANT};
    Character hero = stage->start[HERO_SLOT];
    PlacementLists none = {0};
    Stage alone = *stage;
    alone.placement_count = 1;
    alone.start = &hero;
    alone.lists = &none;
    alone.edge_clears = false;
    alone.abilities |= abilities;
    Game *game = game_create(&alone, (Start){0});
    for (int arc = 0; arc < ARC_COUNT; arc++) {
        arcs[arc].count = 0;
        for (int side = 0; side < 2 && !(NEEDS[arc] & ~alone.abilities); side++) {
            Buttons way = side ? BUTTON_RIGHT : BUTTON_LEFT;
            game_restart(game, (Start){0});
            if (path_trace_place_hero(game, cell)) {
                run_up(game, way);
                fly(game, (Arc)arc, way, &arcs[arc]);
            }
        }
    }
    game_destroy(game);
}
