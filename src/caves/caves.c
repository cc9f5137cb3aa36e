#include "drafting.h"
#include "survey.h"
#include "writing.h"

#include <kodama/sim/game.h>
#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>

#include <stdlib.h>

enum {
    MAX_DRAFTS = 200,
    TICKS_A_ROOM = 150000, /* for the solver to try */
    SLOW_HAND = 8,         /* as the campaign is measured: ticks between changes of the buttons */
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
    return world_hero(&game->world)->hit_points == HERO_HEARTS;
}

static CaveResult prove_safe_starts(const Stage *stage)
{
    Game *game = game_create(stage, (Start){0});
    if (!game) {
        return CAVE_NO_MEMORY;
    }
    bool safe = can_idle(game, 0, SAFE_START_TICKS);
    for (int32_t slot = 0; slot < stage->placement_count && safe; slot++) {
        safe = stage->placements[slot].kind != KIND_LANTERN ||
               can_idle(game, slot, SAFE_LANTERN_TICKS);
    }
    game_destroy(game);
    return safe ? CAVE_MADE : CAVE_NONE_PROVED;
}

static CaveResult prove_route(Cave *cave, const Stage *stage, const CaveOrder *order)
{
    SolverOptions options = {.hold = SLOW_HAND,
                             .no_damage = true,
                             .max_ticks = (int64_t)TICKS_A_ROOM * cave->rooms,
                             .cancel = order->cancel};
    Solution solution = solver_solve(stage, (Start){0}, &options);
    CaveResult result = solution.verdict == VERDICT_SOLVED        ? CAVE_MADE
                        : solution.reason == REASON_OUT_OF_MEMORY ? CAVE_NO_MEMORY
                                                                  : CAVE_NONE_PROVED;
    cave->route_ticks = solution.route.ticks;
    cave->simulated += solution.progress.simulated;
    solution_free(&solution);
    return result;
}

/* What is proved is the file as the game reads it, and not the draft. */
static CaveResult prove_file(Cave *cave, const CaveOrder *order)
{
    StageFile file;
    Problems problems = {0};
    bool loaded =
        stage_file_parse(&file, "cave", cave->file.text, (size_t)cave->file.size, NULL, &problems);
    /* Going on to the next draft would give this seed another cave. */
    CaveResult result = problems.machine_error ? CAVE_NO_MEMORY : CAVE_NONE_PROVED;
    if (loaded && problems.warning_count == 0) {
        cave->columns = file.stage.columns;
        cave->rows = file.stage.rows;
        result = prove_safe_starts(&file.stage);
    }
    if (result == CAVE_MADE) {
        result = prove_route(cave, &file.stage, order);
    }
    stage_file_free(&file);
    problems_free(&problems);
    return result;
}

static CaveResult prove_draft(Cave *cave, const Cavern *cavern)
{
    Survey survey = survey_cave(cavern);
    if (survey != SURVEY_SOUND) {
        return survey == SURVEY_NO_MEMORY ? CAVE_NO_MEMORY : CAVE_NONE_PROVED;
    }
    cave->danger = cavern->danger;
    cave->rooms = cave->side_rooms = 0;
    for (int32_t i = 1; i <= cavern->newest; i++) {
        const Piece *piece = &cavern->pieces[i];
        *(piece->is_aside ? &cave->side_rooms : &cave->rooms) += piece->theme != NULL;
    }
    csv_writer_free(&cave->file);
    writing_write(cavern, &cave->file);
    return cave->file.failed ? CAVE_NO_MEMORY : prove_file(cave, &cavern->order);
}

CaveResult cave_generate(Cave *cave, const CaveOrder *order)
{
    *cave = (Cave){0};
    Cavern *drafts = malloc(2 * sizeof *drafts);
    CaveResult result = drafts ? CAVE_NONE_PROVED : CAVE_NO_MEMORY;
    while (result == CAVE_NONE_PROVED && cave->drafts < MAX_DRAFTS) {
        if (order->cancel && atomic_load(order->cancel)) {
            result = CAVE_CANCELLED;
        } else if (drafting_make(&drafts[0], &drafts[1], order, cave->drafts++)) {
            result = prove_draft(cave, &drafts[0]);
        }
    }
    free(drafts);
    if (result != CAVE_MADE) {
        cave_free(cave);
    }
    return result;
}

void cave_free(Cave *cave)
{
    csv_writer_free(&cave->file);
}
