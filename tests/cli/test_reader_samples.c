/* Files as spreadsheets, map editors and people save them. */

#include "kodama.h"

#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { QUOTED_HASH = 18 };

static const char CLEAN[] = SAMPLES "/saved/clean.csv";

static void assert_same_as_clean(const char *path, const char *command, const char *flag,
                                 const char *key)
{
    Outcome clean = RUN(0, command, CLEAN, flag);
    Outcome other = RUN(0, command, path, flag);
    if (strncmp(json_at(clean.out, key), json_at(other.out, key), QUOTED_HASH) != 0) {
        fail_msg("%s has another %s", path, key);
    }
    outcome_free(&clean);
    outcome_free(&other);
}

static void assert_reports(int code, const char *path, const char *const *expected)
{
    Outcome outcome = RUN(code, "check", "--json", path);
    for (; *expected; expected++) {
        assert_contains(outcome.out, *expected);
    }
    outcome_free(&outcome);
}

TEST(every_way_of_saving_gives_the_same_stage)
{
    PathList files;
    assert_int_equal(folder_list(SAMPLES "/saved", ".csv", &files), 0);
    assert_true(files.count >= 12);
    for (int i = 0; i < files.count; i++) {
        if (strncmp(path_name(files.paths[i]), "bad_", 4) != 0) {
            assert_same_as_clean(files.paths[i], "check", "--json", "stage_hash");
            assert_same_as_clean(files.paths[i], "sim", "--ticks=120", "hash");
        }
    }
    path_list_free(&files);
    assert_reports(0, SAMPLES "/saved/excel_german.csv", WORDS("\"name\":\"Grüne Stufen\""));
    assert_reports(0, SAMPLES "/saved/excel_japanese.csv", WORDS("\"name\":\"苔の表参道①\""));
}

TEST(each_fault_is_reported_at_its_cell)
{
    assert_reports(1, SAMPLES "/saved/bad_typo.csv", WORDS("cell H9", "did you mean \\\"walker"));
    assert_reports(1, SAMPLES "/saved/bad_two_players.csv",
                   WORDS("cell R9: a second player; the first is at B9"));
    assert_reports(1, SAMPLES "/saved/bad_three_faults.csv",
                   WORDS("A15: the walker at x = 15, y = 5 is inside",
                         "D16: the parent 9 is missing", "B17: the spiky's x of 99 is outside"));
}

static void assert_map(const char *name, int columns, int rows, int filled)
{
    char *path = path_join(SAMPLES "/exports", name);
    Outcome checked = RUN(0, "check", "--json", path);
    assert_int_equal(json_number(checked.out, "columns", 0), columns);
    assert_int_equal(json_number(checked.out, "rows", 0), rows);
    assert_int_equal(json_number(checked.out, "solid", 0), filled);
    Outcome played = RUN(0, "sim", path, "--ticks=600");
    assert_json(played.out, "tick", "600,");
    TempFolder folder = temp_folder_make();
    const char *picture = temp_path(&folder, "shot.png");
    Outcome drawn = RUN(0, "shot", path, "--ticks=600", "-o", picture);
    /* A blank picture packs far smaller. */
    assert_true(file_stamp(picture).size > 8000);
    temp_folder_remove(&folder);
    outcome_free(&checked);
    outcome_free(&played);
    outcome_free(&drawn);
    free(path);
}

TEST(other_editors_exports_load_play_and_draw)
{
    assert_map("hill_terrain.csv", 16, 8, 31);
    assert_map("hill_player.csv", 16, 8, 2);
    assert_map("crlf.csv", 16, 8, 31);
    assert_map("flipped.csv", 16, 8, 6);
    assert_map("no_last_newline.csv", 10, 8, 34);
    assert_map("trailing_commas.csv", 10, 8, 34);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_stage),
        cmocka_unit_test(each_fault_is_reported_at_its_cell),
        cmocka_unit_test(other_editors_exports_load_play_and_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
