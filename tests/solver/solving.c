#include "solving.h"

#include "solver/impossibility.h"

#include <stdlib.h>

StageFile load_stage(const char *path)
{
    StageFile file;
    Problems problems = {0};
    if (!stage_file_load(&file, path, NULL, &problems)) {
        problems_print(&problems, stderr);
        fail();
    }
    problems_free(&problems);
    return file;
}

StageFile load_puzzle(const char *name)
{
    char *path = string_format(PROJECT_DIR "/tests/solver/puzzles/%s.csv", name);
    StageFile file = load_stage(path);
    free(path);
    return file;
}

Game *play_route(const Stage *stage, Start start, const Route *route)
{
    Game *played = game_create(stage, start);
    for (int32_t i = 0; i < route->ticks; i++) {
        game_step(played, route->held[i]);
    }
    return played;
}

Solution solve_and_check(const Stage *stage, SolverOptions options)
{
    options.max_ticks = options.max_ticks ? options.max_ticks : BUDGET;
    Solution solution = solver_solve(stage, (Start){0}, &options);
    assert_string_equal(verdict_name(solution.verdict), "solved");
    Game *played = play_route(stage, (Start){0}, &solution.route);
    assert_int_equal(played->world.run.state, STATE_CLEARED);
    assert_int_equal(played->world.run.tick, solution.route.ticks);
    game_destroy(played);
    return solution;
}

Reason proof_from(const Game *from, int32_t target)
{
    return impossibility_prove(
        &(Task){.stage = from->stage, .origin = &from->world, .options.target = target});
}

Reason proof_of(const Stage *stage, int32_t target)
{
    Game *fresh = game_create(stage, (Start){0});
    Reason reason = proof_from(fresh, target);
    game_destroy(fresh);
    return reason;
}
