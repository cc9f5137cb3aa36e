#include "cave_checks.h"

#include <kodama/os/memory.h>
#include <kodama/sim/game.h>

#include <stdlib.h>

enum { SEARCH_TICKS = 5000000 };

bool cave_loads_cleanly(StageFile *file, Bytes text)
{
    Problems problems = {0};
    bool clean = stage_file_parse(file, "cave.csv", text.data, text.size, PROJECT_DIR "/assets",
                                  &problems) &&
                 problems.count == 0;
    problems_print(&problems, stderr);
    problems_free(&problems);
    return clean;
}

bool cave_is_connected(const Stage *stage)
{
    int32_t cells = stage->columns * stage->rows;
    bool *seen = memory_array((size_t)cells, sizeof *seen);
    Cell *queue = memory_array((size_t)cells + 1, sizeof *queue);
    int32_t count = 0;
    queue[count++] = stage->placements[HERO_SLOT].cell;
    for (int32_t i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            Cell next = {queue[i].x + (side == 0) - (side == 1),
                         queue[i].y + (side == 2) - (side == 3)};
            if (stage_contains(stage, next) && stage_tile(stage, next) != TILE_SOLID &&
                !seen[next.y * stage->columns + next.x]) {
                seen[next.y * stage->columns + next.x] = true;
                queue[count++] = next;
            }
        }
    }
    bool connected = true;
    for (int32_t i = 0; i < cells && connected; i++) {
        connected = seen[i] || stage->tiles[i] == TILE_SOLID;
    }
    free(queue);
    free(seen);
    return connected;
}

static bool clears_with_no_retry(Game *game)
{
    Solution solution =
        solver_solve_from(game->stage, &game->world, &(SolverOptions){.max_ticks = SEARCH_TICKS});
    for (int32_t tick = 0; tick < solution.route.ticks; tick++) {
        game_step(game, solution.route.held[tick]);
    }
    solution_free(&solution);
    return game->world.run.state == STATE_CLEARED && game->world.run.retries == 0;
}

bool cave_is_solved(const Stage *stage)
{
    Game *game = game_create(stage, (Start){0});
    bool solved = clears_with_no_retry(game);
    game_destroy(game);
    return solved;
}

bool cave_is_solved_from_drop(const Stage *stage, uint32_t pick, Cell *place)
{
    Game *game = game_create(stage, (Start){0});
    for (bool placed = false; !placed;) {
        pick = pick * 1664525U + 1013904223U;
        int32_t index = (int32_t)(pick >> 8) % (stage->columns * stage->rows);
        *place = (Cell){index % stage->columns, index / stage->columns};
        Tile below = stage_tile(stage, (Cell){place->x, place->y + 1});
        placed = tile_is_firm_floor(below) && game_move_hero(game, cell_feet(*place));
    }
    bool solved = clears_with_no_retry(game);
    game_destroy(game);
    return solved;
}
