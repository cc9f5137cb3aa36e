#include <kodama/sim/game.h>

#include "hero/hero.h"

#include <stdlib.h>

Game *game_create(const Stage *stage, Start start)
{
    Game *game = malloc(sizeof *game);
    Scratch *scratch = scratch_create();
    if (!game || !scratch) {
        free(game);
        scratch_destroy(scratch);
        return NULL;
    }
    game->stage = stage;
    game->scratch = scratch;
    game_restart(game, start);
    return game;
}

void game_destroy(Game *game)
{
    if (game) {
        scratch_destroy(game->scratch);
        free(game);
    }
}

void game_restart(Game *game, Start start)
{
    game->events.count = 0;
    world_init(&game->world, game->stage, start);
    scratch_rebuild(game->scratch, &game->world);
}

void game_step(Game *game, Buttons held)
{
    world_step(&game->world, game->stage, held, game->scratch, &game->events);
}

bool game_move_hero(Game *game, Vec feet)
{
    Step step = step_make(&game->world, game->stage, game->scratch, &game->events);
    return feet.y <= game->stage->rows * CELL && hero_try_place(&step, feet);
}

void run_step(RunResult *result, Game *game, Buttons held)
{
    result->ticks += game->world.run.state != STATE_CLEARED;
    result->time += game->world.run.state == STATE_PLAYING;
    game_step(game, held);
    result->state = (PlayState)game->world.run.state;
}
