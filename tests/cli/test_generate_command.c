#include "kodama.h"

#include "support/temp_folder.h"

#include <stdlib.h>

TEST(the_same_seed_writes_the_same_file_which_checks_clean_and_is_solved)
{
    TempFolder folder = temp_folder_make();
    const char *paths[] = {temp_path(&folder, "a.csv"), temp_path(&folder, "b.csv")};
    Bytes files[2];
    for (int i = 0; i < 2; i++) {
        Outcome made = RUN(0, "generate", "--seed", "5", "--rooms", "3", "-o", paths[i]);
        assert_contains(made.out, "3 rooms");
        assert_int_equal(file_read(paths[i], 1 << 20, &files[i]), 0);
        outcome_free(&made);
    }
    assert_string_equal(files[0].data, files[1].data);
    assert_contains(files[0].data, "kodama generate --seed 5 --floor 1 --rooms 3");
    Outcome checked = RUN(0, "check", paths[0], "--json");
    assert_json(checked.out, "problems", "[]");
    Outcome solved = RUN(0, "solve", paths[0], "--ticks", "3000000", "--threads", "1");
    outcome_free(&solved);
    outcome_free(&checked);
    free(files[0].data);
    free(files[1].data);
    temp_folder_remove(&folder);
}

TEST(a_value_out_of_range_is_named_and_nothing_is_written)
{
    static const char *const WRONG[][3] = {
        {"--floor", "0", "from 1 to 9999"},
        {"--rooms", "1", "from 2 to 20"},
        {"--rooms", "21", "from 2 to 20"},
        {"--shape", "square", "mixed, rough or round"},
    };
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "a.csv");
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++) {
        Outcome outcome = RUN(2, "generate", "--seed", "1", WRONG[i][0], WRONG[i][1], "-o", path);
        assert_contains(outcome.err, WRONG[i][2]);
        outcome_free(&outcome);
    }
    Outcome outcome = RUN(2, "generate", "--seed", "100000000", "-o", path);
    assert_contains(outcome.err, "from 0 to 99999999");
    outcome_free(&outcome);
    assert_false(file_exists(path));
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_seed_writes_the_same_file_which_checks_clean_and_is_solved),
        cmocka_unit_test(a_value_out_of_range_is_named_and_nothing_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
