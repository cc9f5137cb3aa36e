#include "attempt.h"
#include "finish.h"
#include "reachability.h"

#include <kodama/sim/game.h>
#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>

#include <stdlib.h>

enum {
    MAX_ATTEMPTS = 200,
    TICKS_PER_ROOM = 150000, /* for the solver to try */
    FAIR_HOLD = 8,           /* ticks between changes of the buttons, as the campaign is measured */
    SAFE_START_TICKS = 10 * TICKS_PER_SECOND,
    SAFE_LANTERN_TICKS = 2 * TICKS_PER_SECOND,
};

const char *cave_shape_name(CaveShape shape)
{
    static const char *const NAMES[CAVE_SHAPE_COUNT] = {"mixed", "rough", "round"};
    return NAMES[shape];
}

static bool can_idle(Game *game, int32_t lantern, int32_t ticks)
{
    game_restart(game, (Start){.lantern = lantern});
    for (int32_t tick = 0; tick < ticks; tick++) {
        game_step(game, 0);
    }
    return world_hero(&game->world)->hit_points == world_full_hearts(&game->world);
}

static bool starts_are_safe(const Stage *stage)
{
    Game *game = game_create(stage, (Start){0});
    bool safe = can_idle(game, 0, SAFE_START_TICKS);
    for (int32_t slot = 0; slot < stage->placement_count && safe; slot++) {
        safe = stage->placements[slot].kind != KIND_LANTERN ||
               can_idle(game, slot, SAFE_LANTERN_TICKS);
    }
    game_destroy(game);
    return safe;
}

static CaveResult prove_route(Cave *cave, const Stage *stage, const CaveRequest *request)
{
    SolverOptions options = {.hold = FAIR_HOLD,
                             .no_damage = true,
                             .max_ticks = (int64_t)TICKS_PER_ROOM * cave->rooms,
                             .cancel = request->cancel};
    Solution solution = solver_solve(stage, (Start){0}, &options);
    CaveResult result = solution.verdict == VERDICT_SOLVED ? CAVE_MADE : CAVE_NONE_PROVED;
    cave->route_ticks = solution.route.ticks;
    cave->simulated += solution.progress.simulated;
    solution_free(&solution);
    return result;
}

static CaveResult prove_design(Cave *cave, const Design *design, const CaveRequest *request)
{
    StageFile file;
    Problems problems = {0};
    bool is_playable = design_check(design, &file, "cave", NULL, &problems) &&
                       problems.warning_count == 0 && starts_are_safe(&file.stage);
    CaveResult result = is_playable ? prove_route(cave, &file.stage, request) : CAVE_NONE_PROVED;
    stage_file_free(&file);
    problems_free(&problems);
    return result;
}

static void count_rooms(Cave *cave, const Generator *generator)
{
    cave->rooms = cave->side_rooms = 0;
    for (int32_t i = 1; i <= generator->newest; i++) {
        const Region *region = &generator->regions[i];
        *(region->is_optional ? &cave->side_rooms : &cave->rooms) += region->type != NULL;
    }
}

static CaveResult make_attempt(Cave *cave, Generator *generator)
{
    if (!attempt_generate(generator, cave->attempts++) ||
        reachability_check(generator) != REACHABILITY_OK) {
        return CAVE_NONE_PROVED;
    }
    count_rooms(cave, generator);
    finish_design(generator);
    CaveResult result = prove_design(cave, &generator->design, &generator->request);
    if (result == CAVE_MADE) {
        cave->file = design_write(&generator->design);
        cave->columns = design_area(&generator->design).columns;
        cave->rows = design_area(&generator->design).rows;
        cave->danger = generator->danger;
    }
    return result;
}

CaveResult cave_generate(Cave *cave, const CaveRequest *request)
{
    *cave = (Cave){0};
    CaveResult result = CAVE_NONE_PROVED;
    while (result == CAVE_NONE_PROVED && cave->attempts < MAX_ATTEMPTS) {
        if (request->cancel && atomic_load(request->cancel)) {
            return CAVE_CANCELLED;
        }
        Generator *generator = generator_create(request);
        result = make_attempt(cave, generator);
        generator_destroy(generator);
    }
    return result;
}

void cave_free(Cave *cave)
{
    free(cave->file.data);
    cave->file = (Bytes){0};
}
