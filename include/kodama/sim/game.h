/* One run of one stage: a world with the workspace that serves it and its last tick's events. */
#pragma once

#include <kodama/sim/world.h>

typedef struct {
    const Stage *stage; /* not owned; outlives the game */
    Workspace *workspace;
    Events events;
    World world;
} Game;

Game *game_create(const Stage *stage, Start start); /* NULL if memory runs out */
void game_destroy(Game *game);

void game_restart(Game *game, Start start);
void game_step(Game *game, Buttons held);

/* Puts the hero's feet at a place, if it is inside the stage and free of walls, thorns and bodies.
 * This is outside the rules: the run is no longer one that a replay can repeat. */
bool game_move_hero(Game *game, Vec feet);

/* What one playing of some buttons came to. */
typedef struct {
    PlayState state;
    int32_t ticks; /* that ran: all of them, unless the stage was cleared sooner */
    int32_t time;  /* those in which the hero was alive: the run's time, as the game shows it */
} RunResult;

/* Steps the game, and counts the tick. */
void run_step(RunResult *result, Game *game, Buttons held);
