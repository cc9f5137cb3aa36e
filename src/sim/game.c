#include <kodama/sim/game.h>

#include "hero/hero.h"
#include "manager.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

Game *game_create(const Stage *stage, Start start)
{
    Game *game = memory_alloc(sizeof *game);
    game->stage = stage;
    game->workspace = workspace_create();
    game_restart(game, start);
    return game;
}

Game *game_create_at(const Stage *stage, const World *world)
{
    Game *game = memory_alloc(sizeof *game);
    game->stage = stage;
    game->workspace = workspace_create();
    game->world = *world;
    workspace_rebuild(game->workspace, &game->world);
    return game;
}

void game_destroy(Game *game)
{
    if (game) {
        workspace_destroy(game->workspace);
        free(game);
    }
}

void game_restart(Game *game, Start start)
{
    game->events.count = 0;
    world_init(&game->world, game->stage, start);
    workspace_rebuild(game->workspace, &game->world);
}

void game_step(Game *game, Buttons held)
{
    world_step(&game->world, game->stage, held, game->workspace, &game->events);
}

bool game_move_hero(Game *game, Vec feet)
{
    Step step = step_make(&game->world, game->stage, game->workspace, &game->events);
    return feet.y <= game->stage->rows * CELL && hero_try_place(&step, feet);
}

void game_show_awaited(Game *game)
{
    FOR_EACH_BIT (slot, game->stage->appearing, SLOT_WORDS) {
        manager_replace(&game->world, game->workspace, slot, &game->stage->start[slot]);
    }
}

void run_step(RunResult *result, Game *game, Buttons held)
{
    result->ticks += game->world.run.state != STATE_CLEARED;
    result->time += game->world.run.state == STATE_PLAYING;
    game_step(game, held);
    result->state = (PlayState)game->world.run.state;
    result->exit = (Exit)game->world.run.exit;
}
