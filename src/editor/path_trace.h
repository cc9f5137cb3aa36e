/* Where the hero has been, tick by tick, to draw on the stage. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/stage/input.h>

#include <stdatomic.h>

typedef struct {
    Vec feet;
    int32_t abilities;
    bool hurt;
} Footstep;

/* A zeroed Footsteps is empty. */
typedef struct {
    Footstep *steps;
    int count, capacity;
} Footsteps;

/* After each game_step. */
void footsteps_follow(Footsteps *trail, const Game *game);

/* Of a route from the stage's own start. It ends early once `cancel` is set. */
Footsteps footsteps_of_route(const Stage *stage, const Input *route, const atomic_bool *cancel);

/* Those that the hero had when it passed nearest; 0 for an empty trail. */
int32_t footsteps_abilities_near(const Footsteps *trail, Cell cell);

void footsteps_free(Footsteps *trail);

/* The jumps from a cell, at a full run, by the game's own rules and with nobody else about. Those
 * that the abilities do not allow are empty. */
typedef enum { ARC_HOP, ARC_JUMP, ARC_DASH, ARC_PLANT, ARC_COUNT } Arc;

void footsteps_arcs(const Stage *stage, Cell cell, int32_t abilities, Footsteps arcs[ARC_COUNT]);

/* Puts the hero in the cell, or in the nearest above it that has room. */
bool footsteps_place_hero(Game *game, Cell cell);
