/* One run of one stage. A Game bundles a world with its workspace and the events of its last
 * tick. */
#pragma once

#include <kodama/sim/world.h>

typedef struct {
    const Stage *stage; /* not owned; outlives the game */
    Workspace *workspace;
    Events events;
    World world;
} Game;

Game *game_create(const Stage *stage, Start start);
Game *game_create_at(const Stage *stage, const World *world); /* with a copy of the world */
void game_destroy(Game *game);

void game_restart(Game *game, Start start);
void game_step(Game *game, Buttons held);

/* Puts the hero's feet at a place, if it is inside the stage and free of walls, thorns and bodies.
 * This is outside the rules: the run is no longer one that a replay can repeat. */
bool game_move_hero(Game *game, Vec feet);

/* Puts in every character that has yet to appear, for a picture of the whole stage. This too is
 * outside the rules. */
void game_show_awaited(Game *game);

/* The outcome of playing a list of buttons. */
typedef struct {
    PlayState state;
    int32_t ticks; /* how many ran, which is fewer than given if the stage was cleared */
    int32_t time;  /* the ticks in which the hero was alive, which the game shows as its time */
    Exit exit;     /* by which it was cleared; files do not record this */
} RunResult;

/* Steps the game, and counts the tick. */
void run_step(RunResult *result, Game *game, Buttons held);
