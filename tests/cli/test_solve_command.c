/* `kodama solve`, as it is run. */

#include "kodama.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

#define PUZZLES PROJECT_DIR "/tests/solver/puzzles/"
#define FAULTS SAMPLES "/faults/"
#define BUDGET "--ticks=1000000"
#define SMALL_BUDGET "--ticks=20000"
#define TEN(cells) cells cells cells cells cells cells cells cells cells cells
#define CORRIDOR "P," TEN(TEN(".,.,.,.,")) "G\nX," TEN(TEN("X,X,X,X,")) "X\n"

static const char STEP[] = PUZZLES "walker_step.csv";
static const char GATE[] = PUZZLES "stump_switch.csv";

TEST(the_written_route_clears_the_stage_in_as_many_ticks_as_reported)
{
    TempFolder folder = temp_folder_make();
    const char *route = temp_path(&folder, "route.csv");
    Outcome solved = RUN(0, "solve", STEP, BUDGET, "--json", "-o", route);
    Outcome played = RUN(0, "sim", STEP, "--input", route);
    assert_json(solved.out, "result", "\"solved\"");
    assert_string_equal(solved.err, "");
    assert_json(played.out, "state", "\"cleared\"");
    assert_int_equal(json_number(solved.out, "ticks", 0), json_number(played.out, "tick", 0));
    outcome_free(&solved);
    outcome_free(&played);
    temp_folder_remove(&folder);
}

TEST(each_answer_has_its_exit_code)
{
    assert_says(RUN(0, "solve", STEP, BUDGET), "solved: a route of", "");
    assert_says(RUN(1, "solve", STEP, SMALL_BUDGET, "--without", "Walker"),
                "impossible: every way there is too high", "");
    assert_says(RUN(3, "solve", GATE, SMALL_BUDGET, "--without", "plant"),
                "unknown: the ticks to try ran out; the hero got as far as x=23", "");
    assert_says(RUN(3, "solve", GATE, "--seconds", "0", "--json"), "\"result\":\"unknown\"", "");
}

TEST(seconds_have_three_decimals_in_json)
{
    /* With no time to search it is at or near 0, which jansson alone would write as 0.0. */
    Outcome outcome = RUN(3, "solve", GATE, "--seconds", "0", "--json");
    const char *decimals = strchr(json_at(outcome.out, "seconds"), '.') + 1;
    assert_int_equal(strspn(decimals, "0123456789"), 3);
    outcome_free(&outcome);
}

TEST(no_route_writes_no_replay)
{
    TempFolder folder = temp_folder_make();
    const char *route = temp_path(&folder, "route.csv");
    assert_says(RUN(1, "solve", STEP, SMALL_BUDGET, "--without=walker", "-o", route), "impossible",
                "");
    assert_false(file_exists(route));
    temp_folder_remove(&folder);
}

TEST(wrong_usage_is_explained)
{
    assert_says(RUN(2, "solve", STEP, "--without", "wlaker"), "", "did you mean \"walker\"?");
    assert_says(RUN(2, "solve", STEP, "--without", "goal"), "", "cannot be taken out");
    assert_says(RUN(2, "solve", STEP, "--without", "stump"), "", "made during play");
    assert_says(RUN(2, "solve", STEP, "--without"), "", "needs a name");
    assert_says(RUN(2, "solve", STEP, "--hold", "61"), "", "from 0 to 60");
    assert_says(RUN(2, "solve", STEP, "--threads", "0"), "", "from 1 to 16");
    assert_says(RUN(2, "solve", STEP, "--seconds", "soon"), "", "needs a number from 0");
    assert_says(RUN(2, "solve", PUZZLES "missing.csv"), "", "missing.csv");
    assert_says(RUN(0, "solve", STEP, BUDGET, "--without", "flyer"), "solved", "has no flyer");
}

TEST(all_fails_if_one_lantern_or_bell_does)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "all.csv",
                                   ".,.,.,.,.,.,.,.,X,X,X,X\n"
                                   ".,.,.,.,.,.,.,.,X,.,.,X\n"
                                   "E,P,.,L,.,.,G,.,X,.,E,X\n"
                                   "X,X,X,X,X,X,X,X,X,X,X,X\n");
    assert_says(RUN(0, "solve", stage, SMALL_BUDGET), "solved", "");
    Outcome outcome = RUN(1, "solve", stage, SMALL_BUDGET, "--all", "--json");
    assert_json(outcome.out, "result", "\"impossible\"");
    assert_contains(outcome.out, "{\"lantern\":[3,2],\"result\":\"solved\"");
    assert_contains(outcome.out, "{\"bell\":[0,2],\"result\":\"solved\"");
    assert_contains(outcome.out, "{\"bell\":[10,2],\"result\":\"impossible\"");
    outcome_free(&outcome);
    assert_says(RUN(1, "solve", stage, SMALL_BUDGET, "--all"),
                "impossible to the bell at x=10 y=2: walls close", "");
    temp_folder_remove(&folder);
}

TEST(the_sample_stages_get_their_listed_answers)
{
    static const char *const SOLVED[] = {"gap", "plant_wall", "thorn_ride", "double_back"};
    for (size_t i = 0; i < sizeof SOLVED / sizeof *SOLVED; i++) {
        char *path = string_format(SAMPLES "/solver/%s.csv", SOLVED[i]);
        assert_says(RUN(0, "solve", path, BUDGET), "solved", "");
        free(path);
    }
    static const char SEALED[] = SAMPLES "/solver/sealed.csv";
    static const char TOO_HIGH[] = SAMPLES "/solver/too_high.csv";
    assert_says(RUN(1, "solve", SEALED, SMALL_BUDGET), "impossible", "");
    assert_says(RUN(1, "solve", TOO_HIGH, SMALL_BUDGET, "--json"), "\"farthest\":[9,", "");
}

TEST(a_proof_that_holds_is_the_answer_when_the_search_has_none)
{
    TempFolder folder = temp_folder_make();
    const char *route = temp_path(&folder, "route.csv");
    const char *stage = temp_write(&folder, "proved.csv", CORRIDOR "[proof]\n9000,right\n");
    const char *stale = temp_write(&folder, "stale.csv", CORRIDOR "[proof]\n9,right\n");
    assert_says(RUN(0, "solve", stage, "--ticks=1", "-o", route), "from the file's [proof]", "");
    assert_says(RUN(0, "sim", stage, "--input", route), "\"state\":\"cleared\"", "");
    assert_says(RUN(3, "solve", stale, "--ticks=1"), "unknown", "");
    assert_says(RUN(3, "solve", stage, "--ticks=1", "--hold=4"), "unknown", "");
    assert_says(RUN(3, "solve", stage, "--ticks=1", "--no-damage"), "unknown", "");
    assert_says(RUN(3, "solve", stage, "--ticks=1", "--without=dash"), "unknown", "");
    temp_folder_remove(&folder);
}

TEST(the_route_and_the_map_cannot_share_a_file)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "x.png");
    const char *alias = temp_path(&folder, "./x.png");
    assert_says(RUN(2, "solve", STEP, "-o", path, "--map", path), "", "name the same file");
    assert_says(RUN(2, "solve", STEP, "-o", path, "--map", alias), "", "name the same file");
    assert_false(file_exists(path));
    temp_folder_remove(&folder);
}

TEST(a_stage_with_an_idol_behind_a_wall_is_never_impossible)
{
    static const char STAGE[] = FAULTS "idol_behind_wall.csv";
    assert_says(RUN(3, "solve", STAGE, "--ticks=1"), "unknown", "");
    assert_says(RUN(0, "solve", STAGE, BUDGET), "solved", "");
}

TEST(all_starts_at_a_lantern_with_the_keys_and_without_a_scroll_that_can_be_skipped)
{
    static const char KEY[] = FAULTS "key_before_lantern.csv";
    static const char SCROLL[] = FAULTS "skipped_scroll.csv";
    assert_says(RUN(0, "solve", KEY, SMALL_BUDGET, "--all"), "solved from the lantern at x=12", "");
    assert_says(RUN(1, "solve", SCROLL, SMALL_BUDGET, "--all"),
                "from the lantern at x=9 y=8 for a player who skips the scroll at x=4 y=3", "");
    assert_says(RUN(1, "solve", SCROLL, SMALL_BUDGET, "--all", "--json"),
                "\"skipped\":[{\"scroll\":[4,3]}]", "");
}

TEST(a_replay_says_what_it_was_made_without_and_is_played_without_it)
{
    static const char STAGE[] = FAULTS "without.csv";
    TempFolder folder = temp_folder_make();
    const char *route = temp_path(&folder, "r.csv");
    assert_says(RUN(0, "solve", STAGE, BUDGET, "--without", "spiky", "-o", route), "solved", "");
    Outcome played = RUN(0, "replay", STAGE, route);
    assert_contains(played.out, "without spiky");
    assert_string_equal(played.err, "");
    outcome_free(&played);
    assert_says(RUN(0, "replay", STAGE, route, "--json"), "\"without\":\"spiky\"", "");
    assert_says(RUN(0, "sim", STAGE, "--input", route), "\"state\":\"cleared\"", "");
    const char *typo =
        temp_write(&folder, "typo.csv", "[replay]\nwithout,spiki\n[input]\n1,left\n");
    assert_says(RUN(1, "replay", STAGE, typo), "", "did you mean \"spiky\"?");
    temp_folder_remove(&folder);
}

TEST(several_things_can_be_taken_out_and_the_replay_names_them_all)
{
    static const char STAGE[] = FAULTS "without.csv";
    TempFolder folder = temp_folder_make();
    const char *route = temp_path(&folder, "r.csv");
    assert_says(RUN(0, "solve", STAGE, BUDGET, "--without", "spiky", "--without=throw", "--without",
                    "spiky", "-o", route),
                "solved", "has no throw");
    assert_says(RUN(0, "replay", STAGE, route), "without throw or spiky", "");
    assert_says(RUN(0, "replay", STAGE, route, "--json"), "\"without\":\"throw spiky\"", "");
    assert_says(RUN(1, "solve", STEP, SMALL_BUDGET, "--without", "walker", "--without", "flyer"),
                "impossible", "has no flyer");
    assert_says(RUN(2, "solve", STEP, "--without", "wlaker", "--without", "dash"), "", "wlaker");
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_things_can_be_taken_out_and_the_replay_names_them_all),
        cmocka_unit_test(the_written_route_clears_the_stage_in_as_many_ticks_as_reported),
        cmocka_unit_test(each_answer_has_its_exit_code),
        cmocka_unit_test(seconds_have_three_decimals_in_json),
        cmocka_unit_test(no_route_writes_no_replay),
        cmocka_unit_test(wrong_usage_is_explained),
        cmocka_unit_test(all_fails_if_one_lantern_or_bell_does),
        cmocka_unit_test(the_sample_stages_get_their_listed_answers),
        cmocka_unit_test(a_proof_that_holds_is_the_answer_when_the_search_has_none),
        cmocka_unit_test(the_route_and_the_map_cannot_share_a_file),
        cmocka_unit_test(a_stage_with_an_idol_behind_a_wall_is_never_impossible),
        cmocka_unit_test(
            all_starts_at_a_lantern_with_the_keys_and_without_a_scroll_that_can_be_skipped),
        cmocka_unit_test(a_replay_says_what_it_was_made_without_and_is_played_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
