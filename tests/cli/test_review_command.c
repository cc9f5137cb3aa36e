/* `kodama review`, and the obstacle of `kodama solve`, as they are run. */

#include "kodama.h"

#include <kodama/sim/geometry.h>
#include <kodama/view/colors.h>
#include <kodama/view/image_file.h>

#include <glob.h>
#include <stdlib.h>

#define SAMPLE(name) SAMPLES "/review/" name ".csv"
#define BUDGET "--ticks=1000000", "--threads=1"
#define SMALL_BUDGET "--ticks=150000", "--threads=1"
#define SKY ".,.,.,.,.,.,.,.\n"
#define WALK                                                                               \
    "[tiles]\n" SKY SKY ".,.,.,.,.,.,.,G\nX,X,X,X,X,X,X,X\n[characters]\nkind,x,y,parent," \
    "options\n"

static const char PIT[] = SAMPLE("pit");
static const char GAP[] = SAMPLE("gap_5");
static const char CRAWLSPACE[] = SAMPLE("crawlspace");
static const char TIMER[] = SAMPLE("timer_too_short");

/* The lantern is in a pit with no way out. */
static const char DEAD_END[] =
    "[stage]\nabilities,none\n[tiles]\n" SKY SKY SKY "P,.,.,.,.,.,.,G\n"
    "X,X,.,.,.,X,X,X\nX,X,.,.,.,X,X,X\nX,X,.,.,.,X,X,X\n"
    "X,X,.,.,.,X,X,X\nX,X,.,.,.,X,X,X\nX,X,.,L,.,X,X,X\nX,X,X,X,X,X,X,X\n";

TEST(both_commands_name_the_obstacle_of_each_sample)
{
    static const struct {
        const char *path, *obstacle, *cause;
        int code;
    } CASES[] = {
        {SAMPLE("key_behind_door"), "{\"cell\":[12,4]", "\"gate\"", 1},
        {SAMPLE("gate_no_parent"), "{\"cell\":[12,4]", "\"gate\"", 1},
        {SAMPLE("wall_after_walker"), "{\"cell\":[16,", "\"wall\"", 1},
        {SAMPLE("wall_after_spiky"), "{\"cell\":[16,", "\"wall\"", 1},
        {SAMPLE("wall_under_roof"), "{\"cell\":[30,", "\"wall\"", 1},
        {CRAWLSPACE, "{\"cell\":[10,", "\"low_roof\"", 1},
        {TIMER, "{\"cell\":[18,4]", "\"gate\"", 3},
    };
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        Outcome outcome = RUN(CASES[i / 2].code, i % 2 ? "review" : "solve", CASES[i / 2].path,
                              SMALL_BUDGET, "--json");
        assert_json(outcome.out, "result",
                    CASES[i / 2].code == 1 ? "\"impossible\"" : "\"unknown\"");
        assert_json(outcome.out, "obstacle", CASES[i / 2].obstacle);
        assert_json(outcome.out, "cause", CASES[i / 2].cause);
        outcome_free(&outcome);
    }
}

TEST(a_pit_is_a_trap_that_a_retry_frees)
{
    assert_says(RUN(0, "solve", PIT, SMALL_BUDGET, "--json"), "\"result\":\"solved\"", "");
    Outcome outcome = RUN(0, "review", PIT, BUDGET, "--json");
    assert_json(outcome.out, "traps", "[{");
    assert_between(json_number(json_at(outcome.out, "traps"), "cell", 0), 10, 13);
    assert_json(outcome.out, "retry_frees", "true");
    outcome_free(&outcome);
}

TEST(the_only_mount_is_needed_and_its_loss_is_a_trap)
{
    const char *stage = SAMPLE("only_mount");
    assert_says(RUN(0, "solve", stage, BUDGET, "--json"), "\"result\":\"solved\"", "");
    Outcome outcome = RUN(0, "review", stage, "--ticks=2000000", "--threads=1", "--json");
    assert_json(outcome.out, "traps", "[{");
    assert_json(outcome.out, "needs", "[\"walker\"]");
    outcome_free(&outcome);
}

TEST(a_wider_gap_has_a_smaller_window_and_is_harder)
{
    const char *const stages[] = {SAMPLE("gap_3"), GAP, SAMPLE("gap_7")};
    const int windows[] = {36, 20, 4};
    double last = -1;
    for (int i = 0; i < COUNT_OF(stages); i++) {
        assert_says(RUN(0, "solve", stages[i], SMALL_BUDGET, "--json"), "\"result\":\"solved\"",
                    "");
        Outcome outcome = RUN(0, "review", stages[i], BUDGET, "--json");
        assert_json(outcome.out, "traps", "[]");
        if (i == 0) {
            assert_json(outcome.out, "hard_spots", "[]");
        } else {
            assert_between(json_number(outcome.out, "window", 0), windows[i] - 2, windows[i] + 2);
        }
        double difficulty = strtod(json_at(outcome.out, "difficulty"), NULL);
        assert_true(difficulty > last);
        last = difficulty;
        outcome_free(&outcome);
    }
}

TEST(a_dead_end_and_a_bad_stage_are_a_no_and_a_missing_file_is_trouble)
{
    TempFolder folder = temp_folder_make();
    assert_says(RUN(1, "review", temp_write(&folder, "end.csv", DEAD_END), BUDGET), "DEAD END at",
                "");
    assert_says(RUN(1, "review", temp_write(&folder, "bad.csv", "P,wlaker,G\nX,X,X\n")), "",
                "did you mean \"walker\"?");
    assert_says(RUN(2, "review", temp_path(&folder, "missing.csv")), "", "missing.csv");
    assert_says(RUN(2, "review", GAP, PIT, "--map", temp_path(&folder, "map.png")), "",
                "draws one stage");
    temp_folder_remove(&folder);
}

TEST(several_files_end_with_a_table_and_the_worst_answer)
{
    Outcome outcome = RUN(1, "review", GAP, CRAWLSPACE, TIMER, SMALL_BUDGET);
    const char *table = strstr(outcome.out, "\nresult ");
    assert_non_null(table);
    assert_contains(table, "gap_5.csv\nimpossible ");
    assert_contains(table, "crawlspace.csv\nunknown ");
    outcome_free(&outcome);
    assert_says(RUN(3, "review", GAP, TIMER, SMALL_BUDGET, "--json"), "}\n{\"file\":", "");
}

TEST(a_declared_need_changes_no_hash_and_a_miss_is_told)
{
    TempFolder folder = temp_folder_make();
    const char *plain = temp_write(&folder, "plain.csv", WALK "player,0,2\nlantern,3,2\n");
    const char *declared = temp_write(&folder, "declared.csv",
                                      WALK "player,0,2\nlantern,3,2,,leg_needs=Walker plant\n");
    const char *route = temp_path(&folder, "route.csv");
    assert_says(RUN(0, "solve", plain, SMALL_BUDGET, "-o", route), "solved", "");
    Outcome played = RUN(0, "replay", declared, route);
    assert_string_equal(played.err, "");
    outcome_free(&played);
    Outcome outcome = RUN(0, "review", declared, BUDGET, "--json");
    assert_json(outcome.out, "not_needed", "[]");
    assert_contains(outcome.out, "\"not_needed\":[\"plant\",\"walker\"]");
    outcome_free(&outcome);
    assert_says(
        RUN(1, "check", temp_write(&folder, "bad.csv", WALK "player,0,2,,leg_needs=dash wlaker\n")),
        "",
        "cell E8: \"wlaker\" is not an ability or a kind that a leg can need; did you mean "
        "\"walker\"?");
    assert_says(
        RUN(1, "check", temp_write(&folder, "bad.csv", WALK "player,0,2,,leg_needs=goal\n")), "",
        "\"goal\" is not");
    temp_folder_remove(&folder);
}

TEST(a_declared_need_shows_no_bubble)
{
    const char *const stages[] = {WALK "player,0,2\nlantern,1,2\n", WALK
                                  "player,0,2,,leg_needs=dash\nlantern,1,2,,leg_needs=walker\n"};
    TempFolder folder = temp_folder_make();
    const char *shot = temp_path(&folder, "shot.png");
    Image pictures[2];
    for (int i = 0; i < 2; i++) {
        assert_says(
            RUN(0, "shot", temp_write(&folder, "stage.csv", stages[i]), "--ticks=40", "-o", shot),
            "", "");
        assert_true(image_file_decode(shot, &pictures[i], &(Problems){0}));
    }
    size_t size = (size_t)pictures[0].width * (size_t)pictures[0].height * sizeof(Color);
    assert_int_equal(memcmp(pictures[0].pixels, pictures[1].pixels, size), 0);
    free(pictures[0].pixels);
    free(pictures[1].pixels);
    temp_folder_remove(&folder);
}

TEST(every_replay_plays_on_its_stage_and_those_of_a_whole_way_clear_it)
{
    TempFolder folder = temp_folder_make();
    assert_says(RUN(0, "review", PIT, BUDGET, "--replays", temp_path(&folder, "out")), "trap at",
                "");
    glob_t found;
    assert_int_equal(glob(temp_path(&folder, "out/pit-*.csv"), 0, NULL, &found), 0);
    int traps = 0;
    int clears = 0;
    for (char **path = found.gl_pathv; *path; path++) {
        bool is_whole = strstr(*path, "pit-fastest") || strstr(*path, "pit-leg-2-without-slash");
        Outcome outcome = RUN(is_whole ? 0 : 1, "replay", PIT, *path, "--json");
        assert_string_equal(outcome.err, "");
        assert_json(outcome.out, "state", is_whole ? "\"cleared\"" : "\"playing\"");
        traps += strstr(*path, "pit-trap-at-") != NULL;
        clears += is_whole;
        outcome_free(&outcome);
    }
    assert_int_equal(traps, 1);
    assert_int_equal(clears, 2);
    globfree(&found);
    temp_folder_remove(&folder);
}

TEST(only_an_earlier_output_is_replaced_without_force)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "walk.csv", WALK "player,0,2\n");
    const char *map = temp_write(&folder, "map.png", "notes");
    const char *replay = temp_write(&folder, "walk-fastest.csv", "notes");
    assert_says(RUN(2, "review", stage, SMALL_BUDGET, "--map", stage, "--force"), "", stage);
    assert_says(RUN(2, "review", stage, SMALL_BUDGET, "--map", map), "", map);
    assert_says(RUN(2, "review", stage, SMALL_BUDGET, "--replays", folder.path), "", replay);
    assert_says(
        RUN(0, "review", stage, SMALL_BUDGET, "--map", map, "--replays", folder.path, "--force"),
        "solved", "");
    assert_says(RUN(0, "review", stage, SMALL_BUDGET, "--map", map, "--replays", folder.path),
                "solved", "");
    temp_folder_remove(&folder);
}

/* How many pixels of the map's upper part, clear of its legend, have the colour near a column. */
static int count_over(const char *path, int column, Color color)
{
    enum { SIDE = 24, STAGE_HEIGHT = 240 };
    Image map;
    assert_true(image_file_decode(path, &map, &(Problems){0}));
    int count = 0;
    for (int y = 0; y < STAGE_HEIGHT; y++) {
        for (int x = (column - 2) * SIDE; x < (column + 3) * SIDE; x++) {
            count += memcmp(&map.pixels[y * map.width + x], &color, sizeof color) == 0;
        }
    }
    free(map.pixels);
    return count;
}

TEST(a_map_has_a_badge_over_each_finding)
{
    enum { BADGE_PIXELS = 80 };
    TempFolder folder = temp_folder_make();
    const char *map = temp_path(&folder, "map.png");
    const char *tight = SAMPLE("gap_7");
    assert_says(RUN(0, "review", tight, BUDGET, "--map", map), "tightest", "");
    assert_true(count_over(map, 10, COLOR_LACQUER) > BADGE_PIXELS);
    assert_says(RUN(0, "review", GAP, BUDGET, "--map", map), "tightest", "");
    assert_true(count_over(map, 10, COLOR_LACQUER) < BADGE_PIXELS);
    assert_true(count_over(map, 10, COLOR_PAPER) > BADGE_PIXELS);
    assert_true(count_over(map, 10, COLOR_RED) < BADGE_PIXELS);
    assert_says(RUN(1, "review", CRAWLSPACE, SMALL_BUDGET, "--map", map), "too low", "");
    assert_true(count_over(map, 10, COLOR_RED) > BADGE_PIXELS);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_commands_name_the_obstacle_of_each_sample),
        cmocka_unit_test(a_pit_is_a_trap_that_a_retry_frees),
        cmocka_unit_test(the_only_mount_is_needed_and_its_loss_is_a_trap),
        cmocka_unit_test(a_wider_gap_has_a_smaller_window_and_is_harder),
        cmocka_unit_test(a_dead_end_and_a_bad_stage_are_a_no_and_a_missing_file_is_trouble),
        cmocka_unit_test(several_files_end_with_a_table_and_the_worst_answer),
        cmocka_unit_test(a_declared_need_changes_no_hash_and_a_miss_is_told),
        cmocka_unit_test(a_declared_need_shows_no_bubble),
        cmocka_unit_test(every_replay_plays_on_its_stage_and_those_of_a_whole_way_clear_it),
        cmocka_unit_test(only_an_earlier_output_is_replaced_without_force),
        cmocka_unit_test(a_map_has_a_badge_over_each_finding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
