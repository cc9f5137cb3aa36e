/* Whole stages: the game's own, and puzzles that each defeat a simpler search. */
#include "solving.h"

#include <support/packs.h>

#include <kodama/sim/omission.h>

enum { STAGE_BUDGET = 10000000 };

static void solve_all_under(const char *root)
{
    PathList folders = {0};
    int solved = 0;
    folder_list_tree(root, &folders);
    for (int i = 0; i < folders.count; i++) {
        PathList files = {0};
        assert_int_equal(folder_list(folders.paths[i], ".csv", &files), 0);
        for (int j = 0; j < files.count; j++) {
            if (!is_stage_under(root, files.paths[j])) {
                continue;
            }
            solved++;
            print_message("%s\n", files.paths[j]);
            StageFile file = load_stage(files.paths[j]);
            assert_int_equal(proof_of(&file.stage, TARGET_CLEAR), REASON_NONE);
            Solution solution = solve_and_check(
                &file.stage, (SolverOptions){.max_ticks = STAGE_BUDGET, .threads = 2});
            solution_free(&solution);
            stage_file_free(&file);
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
    assert_true(solved > 0);
}

TEST(every_stage_of_the_game_is_solved)
{
    solve_all_under(PROJECT_DIR "/stages");
}

TEST(every_puzzle_is_solved)
{
    solve_all_under(PROJECT_DIR "/tests/solver/puzzles");
}

TEST(a_puzzle_without_its_idea_is_impossible)
{
    static const struct {
        const char *name;
        Kind kind;
        int32_t ability;
    } CASES[] = {
        {"long_ride", KIND_WALKER, 0},       {"glide", KIND_WALKER, 0},
        {"walker_step", KIND_WALKER, 0},     {"frog_well", KIND_HOPPER, 0},
        {"lantern_lifts", KIND_FLOATER, 0},  {"crow_ferry", KIND_FLYER, 0},
        {"seed_bridge", KIND_SPITTER, 0},    {"boar_wall", KIND_CHARGER, 0},
        {"slow_raft", KIND_PLATFORM, 0},     {"springs", KIND_SPRING, 0},
        {"hidden_scroll", 0, ABILITY_PLANT}, {"stump_stairs", 0, ABILITY_PLANT},
        {"dig_down", 0, ABILITY_SLASH},      {"expert_gap", 0, ABILITY_PLANT},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        StageFile file = load_puzzle(CASES[i].name);
        stage_omit(&file.stage, (Omission){CASES[i].ability, CASES[i].kind});
        Solution solution =
            solver_solve(&file.stage, (Start){0}, &(SolverOptions){.max_ticks = SMALL_BUDGET});
        if (solution.verdict != VERDICT_IMPOSSIBLE) {
            fail_msg("%s is %s", CASES[i].name, verdict_name(solution.verdict));
        }
        solution_free(&solution);
        stage_file_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_of_the_game_is_solved),
        cmocka_unit_test(every_puzzle_is_solved),
        cmocka_unit_test(a_puzzle_without_its_idea_is_impossible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
