/* Where the hero has been, tick by tick, to draw on the stage. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/stage/input.h>

#include <stdatomic.h>

typedef struct {
    Vec feet;
    int32_t abilities;
    bool hurt;
} TracePoint;

/* A zeroed PathTrace is empty. */
typedef struct {
    TracePoint *steps;
    int count, capacity;
} PathTrace;

/* After each game_step. */
void path_trace_follow(PathTrace *trace, const Game *game);

/* Of a route from the stage's own start. It ends early once `cancel` is set. */
PathTrace path_trace_of_route(const Stage *stage, const Input *route, const atomic_bool *cancel);

/* Those that the hero had when it passed nearest; 0 for an empty trace. */
int32_t path_trace_abilities_near(const PathTrace *trace, Cell cell);

void path_trace_free(PathTrace *trace);

/* The jumps from a cell, at a full run, by the game's own rules and with nobody else about. Those
 * that the abilities do not allow are empty. */
typedef enum { ARC_HOP, ARC_JUMP, ARC_DASH, ARC_PLANT, ARC_COUNT } Arc;

void path_trace_arcs(const Stage *stage, Cell cell, int32_t abilities, PathTrace arcs[ARC_COUNT]);

/* Puts the hero in the cell, or in the nearest above it that has room. */
bool path_trace_place_hero(Game *game, Cell cell);
