#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/store/caves_file.h>

#include <stdlib.h>
#include <string.h>

#define SAMPLE PROJECT_DIR "/tests/store/saves/caves-format-1.csv"

static void assert_file(const char *path, const char *text, size_t size)
{
    Bytes bytes;
    assert_int_equal(file_read(path, 1 << 20, &bytes), 0);
    assert_int_equal(bytes.size, size);
    assert_memory_equal(bytes.data, text, size);
    free(bytes.data);
}

TEST(the_sample_of_format_1_is_read_and_is_written_back_the_same)
{
    TempFolder folder = temp_folder_make();
    Problems problems = {0};
    CaveRecords records;
    Bytes sample;
    assert_int_equal(caves_file_load(&records, SAMPLE, &problems), SAVE_VALID);
    const CaveRecords expected = {
        {481516, 12},
        {7, 20},
        {20261225, 4},
        {{99999999, 5}, 2, 231, 21600, EQUIPMENT_CAPE | EQUIPMENT_BLADE, HELP_REWIND}};
    assert_memory_equal(&records, &expected, sizeof records);
    assert_true(
        caves_file_write(&records, &(CaveRecords){0}, temp_path(&folder, "caves.csv"), &problems));
    assert_int_equal(file_read(SAMPLE, 1 << 20, &sample), 0);
    assert_file(temp_path(&folder, "caves.csv"), sample.data, sample.size);
    free(sample.data);
    temp_folder_remove(&folder);
}

static void assert_kept(const char *path, const char *text, size_t size, SaveState expected)
{
    Problems problems = {0};
    CaveRecords records;
    assert_int_equal(file_write(path, text, size), 0);
    assert_int_equal(caves_file_load(&records, path, &problems), expected);
    assert_true(problems.error_count > 0 && records.best.floor == 0);
    assert_false(caves_file_write(&records, &(CaveRecords){0}, path, &problems));
    assert_file(path, text, size);
    problems_free(&problems);
}

TEST(a_file_that_is_cut_short_damaged_or_newer_is_never_overwritten)
{
    static const char *const DAMAGED[] = {
        "[caves]\nformat,1\nbest_floor,-1\n[end]\n", "[caves]\nformat,1\nbest_flor,3\n[end]\n",
        "[caves]\nformat,1\nrun_seed,100000000\n[end]\n", "[caves]\nformat,1\n[end]\nmore\n"};
    static const char NEWER[] = "[caves]\nformat,2\nnovelty,1\n[end]\n";
    TempFolder folder = temp_folder_make();
    Bytes sample;
    const char *path = temp_path(&folder, "caves.csv");
    assert_int_equal(file_read(SAMPLE, 1 << 20, &sample), 0);
    for (size_t size = 0; size < sample.size - 1; size += 11) {
        assert_kept(path, sample.data, size, SAVE_DAMAGED);
    }
    for (int i = 0; i < COUNT_OF(DAMAGED); i++) {
        assert_kept(path, DAMAGED[i], strlen(DAMAGED[i]), SAVE_DAMAGED);
    }
    assert_kept(path, NEWER, strlen(NEWER), SAVE_NEWER);
    free(sample.data);
    temp_folder_remove(&folder);
}

/* Both games knew `before`. They write first. Returns the file. */
static CaveRecords write_both(CaveRecords before, CaveRecords theirs, CaveRecords ours)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "caves.csv");
    Problems problems = {0};
    CaveRecords they_knew = before;
    CaveRecords file;
    assert_true(caves_file_write(&theirs, &they_knew, path, &problems));
    assert_true(caves_file_write(&ours, &before, path, &problems));
    assert_int_equal(caves_file_load(&file, path, &problems), SAVE_VALID);
    temp_folder_remove(&folder);
    return file;
}

TEST(two_games_keep_the_deeper_of_each_record_and_the_later_day)
{
    const CaveRecords before = {.best = {1, 3}, .daily = {20261224, 9}};
    CaveRecords theirs = {.best = {2, 12}, .best_assisted = {2, 4}, .daily = {20261225, 5}};
    CaveRecords ours = {.best = {3, 4}, .best_assisted = {3, 7}, .daily = before.daily};
    const CaveRecords both = {.best = {2, 12}, .best_assisted = {3, 7}, .daily = {20261225, 5}};
    CaveRecords file = write_both(before, theirs, ours);
    assert_memory_equal(&file, &both, sizeof file);
    ours.daily = (Depth){20261225, 2};
    assert_int_equal(write_both(before, theirs, ours).daily.floor, 5);
}

TEST(the_run_that_was_played_last_is_kept_but_its_end_does_not_erase_another)
{
    const CaveRecords before = {.run = {{1, 2}, .tries = 1}};
    const CaveRecords theirs = {.run = {{2, 8}, .tries = 3}};
    const CaveRecords ours = {.run = {{1, 3}, .tries = 1}};
    const CaveRecords ended = {0};
    assert_int_equal(write_both(before, theirs, before).run.at.floor, 8);
    assert_int_equal(write_both(before, theirs, ours).run.at.floor, 3);
    assert_int_equal(write_both(before, theirs, ended).run.at.floor, 8);
    assert_int_equal(write_both(before, before, ended).run.at.floor, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_is_read_and_is_written_back_the_same),
        cmocka_unit_test(a_file_that_is_cut_short_damaged_or_newer_is_never_overwritten),
        cmocka_unit_test(two_games_keep_the_deeper_of_each_record_and_the_later_day),
        cmocka_unit_test(the_run_that_was_played_last_is_kept_but_its_end_does_not_erase_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
