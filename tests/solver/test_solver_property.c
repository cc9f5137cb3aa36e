/* Random stages. `test_solver_property N` tries N of them for each property. */
#include "sim/random_stage.h"
#include "solving.h"

#include <kodama/sim/omission.h>

#include <stdlib.h>

enum {
    QUICK_STAGES = 40,
    WALK_TICKS = 1500,
    LEAST_CELLS = 15,
    LEAST_PERCENT_SOLVED = 95,
    SHORT_SEARCH_TICKS = 20000,
    PROBES = 12,
};

static void draw_stage(Stage *stage, Random *random, bool with_wanderers)
{
    random_stage(stage, random);
    stage->abilities = random_range(random, 0, ABILITIES_DEFAULT);
    for (Kind kind = KIND_PLAYER + 1; kind < KIND_COUNT; kind++) {
        bool wanders = (kind_info(kind)->roles & ROLE_ENEMY) || kind == KIND_BURROW;
        if ((kind_info(kind)->roles & ROLE_ENDS_STAGE) || (wanders && !with_wanderers)) {
            stage_omit(stage, (Omission){.kind = kind});
        }
    }
    stage->edge_clears = false;
}

/* Random buttons until the time is up, or until just before the hero dies. */
static Cell walk_at_random(const Stage *stage, Random *random, Route *walk)
{
    Game *walked = game_create(stage, (Start){0});
    Cell end = stage->placements[HERO_SLOT].cell;
    Buttons held = 0;
    for (walk->ticks = 0; walk->ticks < WALK_TICKS && walked->world.run.state == STATE_PLAYING;) {
        Cell cell = cell_of_feet(world_hero(&walked->world)->position);
        end = stage_contains(stage, cell) ? cell : end;
        held = random_buttons(random, held) & ~BUTTON_RETRY;
        walk->held[walk->ticks++] = held;
        game_step(walked, held);
    }
    game_destroy(walked);
    return end;
}

/* False if the walk does not go far enough, or no longer ends there once the goal takes a slot. */
static bool draw_beatable_stage(Stage *stage, Random *random)
{
    Buttons held[WALK_TICKS];
    Route walk = {held, 0};
    draw_stage(stage, random, random_range(random, 0, 3) > 0);
    Cell start = stage->placements[HERO_SLOT].cell;
    Cell end = walk_at_random(stage, random, &walk);
    if (int_max(int_abs(end.x - start.x), int_abs(end.y - start.y)) < LEAST_CELLS) {
        return false;
    }
    stage_place(stage, KIND_GOAL, end);
    stage_finish(stage);
    Game *played = play_route(stage, (Start){0}, &walk);
    bool cleared = played->world.run.state == STATE_CLEARED;
    game_destroy(played);
    return cleared;
}

static void a_stage_that_random_buttons_clear_is_never_impossible(void **state)
{
    int wanted = *(int *)*state;
    int solved = 0;
    int tried = 0;
    for (uint64_t seed = 1; tried < wanted; seed++) {
        Random random = {seed};
        Stage stage;
        if (draw_beatable_stage(&stage, &random)) {
            Solution solution =
                solver_solve(&stage, (Start){0}, &(SolverOptions){.max_ticks = BUDGET});
            if (proof_of(&stage, TARGET_CLEAR) != REASON_NONE ||
                solution.verdict == VERDICT_IMPOSSIBLE) {
                fail_msg("seed %d is called impossible", (int)seed);
            }
            if (solution.verdict != VERDICT_SOLVED) {
                print_message("seed %d: %s\n", (int)seed, reason_text(solution.reason));
            }
            solved += solution.verdict == VERDICT_SOLVED;
            tried++;
            solution_free(&solution);
        }
        stage_free(&stage);
    }
    print_message("solved %d of %d (%.1f%%)\n", solved, tried, 100.0 * solved / tried);
    assert_true(100 * solved >= LEAST_PERCENT_SOLVED * tried);
}

/* Takes most floors away, so that how far and how high the hero can jump decides where it gets. */
static void thin_out(Stage *stage, Random *random)
{
    int32_t from = random_range(random, 0, stage->columns - 1);
    int32_t to = from + random_range(random, 0, 30);
    for (int32_t i = 0; i < stage->columns * stage->rows; i++) {
        bool in_gap = i % stage->columns >= from && i % stage->columns < to;
        bool goes = stage->tiles[i] == TILE_WATER ? random_range(random, 0, 9) > 0 : in_gap;
        stage->tiles[i] = goes ? TILE_AIR : stage->tiles[i];
    }
}

static Reason proof_for_coin_in(Stage *stage, Cell cell)
{
    stage->placements[stage->placement_count - 1].cell = cell;
    stage_finish(stage);
    return proof_of(stage, stage->placement_count - 1);
}

/* The search aims at a coin that the proof rules out, and so presses against the proof's bounds. */
static void no_place_that_the_search_reaches_is_ruled_out(void **state)
{
    int stages = *(int *)*state;
    int proofs = 0;
    /* Any new kind or option deals the stages anew, so a lean deal is given more of them. */
    for (int seed = 1; seed <= stages || (proofs <= stages / 10 && seed <= 2 * stages); seed++) {
        Random random = {(uint64_t)seed};
        Stage stage;
        draw_stage(&stage, &random, seed % 8 == 0);
        thin_out(&stage, &random);
        stage.placement_count = int_min(stage.placement_count, random_range(&random, 1, 6));
        stage_place(&stage, KIND_COIN, (Cell){0, 0});
        bool ruled_out = false;
        for (int i = 0; i < PROBES && !ruled_out; i++) {
            int32_t x = random_range(&random, 0, stage.columns - 1);
            ruled_out =
                proof_for_coin_in(&stage, (Cell){x, random_range(&random, 0, stage.rows - 1)}) ==
                REASON_OUT_OF_REACH;
        }
        proofs += ruled_out;
        SolverOptions options = {.target = stage.placement_count - 1,
                                 .max_ticks = ruled_out ? SHORT_SEARCH_TICKS : 1};
        Solution solution = solver_solve(&stage, (Start){0}, &options);
        assert_true(!ruled_out || solution.verdict == VERDICT_IMPOSSIBLE);
        for (int32_t x = 0; x < stage.columns && ruled_out; x++) {
            int32_t y = 0;
            while (y < stage.rows && !solution.reached[y * stage.columns + x]) {
                y++;
            }
            /* With its feet in a cell, the hero's head touches a coin in the cell above. */
            if (y < stage.rows && proof_for_coin_in(&stage, (Cell){x, y - 1}) != REASON_NONE) {
                fail_msg("seed %d: the hero reached %d,%d", seed, x, y);
            }
        }
        solution_free(&solution);
        stage_free(&stage);
    }
    print_message("%d stages had a place ruled out\n", proofs);
    assert_true(proofs > stages / 10);
}

int main(int argc, char **argv)
{
    int stages = argc > 1 ? (int)strtol(argv[1], NULL, 10) : QUICK_STAGES;
    stages = int_max(stages, QUICK_STAGES);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_stage_that_random_buttons_clear_is_never_impossible, &stages),
        cmocka_unit_test_prestate(no_place_that_the_search_reaches_is_ruled_out, &stages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
