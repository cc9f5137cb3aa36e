#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/store/save_file.h>

#include <stdlib.h>
#include <string.h>

#define SAMPLE PROJECT_DIR "/tests/store/saves/format-1.csv"

static Bytes read_whole(const char *path)
{
    Bytes bytes;
    assert_int_equal(file_read(path, INT32_MAX, &bytes), 0);
    return bytes;
}

static Save load_sound(const char *path)
{
    Save save;
    Problems problems = {0};
    assert_int_equal(save_file_load(&save, path, &problems), SAVE_SOUND);
    assert_int_equal(problems.count, 0);
    return save;
}

/* It must be named for what it is, load as nothing, and outlast an attempt to write over it. */
static void assert_kept(const char *path, SaveState state, const char *message)
{
    Bytes before = read_whole(path);
    Save save;
    Problems problems = {0};
    assert_int_equal(save_file_load(&save, path, &problems), state);
    assert_int_equal(save.record_count, 0);
    assert_true(problems.error_count > 0);
    assert_non_null(strstr(problems.items[0].message, message));
    assert_false(save_file_write(&save, path, &problems));
    Bytes after = read_whole(path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size + 1);
    problems_free(&problems);
    free(before.data);
    free(after.data);
}

TEST(the_sample_of_format_1_is_read)
{
    Save save = load_sound(SAMPLE);
    assert_string_equal(save.place, "1-3.csv");
    assert_int_equal(save.played_ticks, 54321);
    assert_int_equal(save.equipment, EQUIPMENT_CAPE | EQUIPMENT_BLADE);
    assert_true(save.stowed);
    assert_int_equal(save.seen, SEEN_OPENING);
    assert_int_equal(save_record(&save, "1-1.csv").bells, 5);
    assert_int_equal(save_record(&save, "1-1.csv").best, 4512);
    assert_int_equal(save_record(&save, "1-2.csv").best_assisted, 6100);
    assert_true(save_record(&save, "1-2.csv").cleared);
    assert_false(save_record(&save, "1-3.csv").cleared);
    assert_false(save_record(&save, "9-9.csv").cleared);
    assert_int_equal(save.resume.lantern.x, 40);
    assert_int_equal(save.resume.helps, HELP_SLOW);
    assert_int_equal(save.resume.abilities, ABILITY_SLASH | ABILITY_PLANT);
    assert_int_equal(input_held(&save.resume.input, 129), BUTTON_RIGHT | BUTTON_JUMP);
    save_free(&save);
}

static void assert_written_as_the_sample(const char *source)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "slot.csv");
    Save save = load_sound(source);
    Problems problems = {0};
    assert_true(save_file_write(&save, path, &problems));
    Bytes sample = read_whole(SAMPLE);
    Bytes written = read_whole(path);
    assert_string_equal(written.data, sample.data);
    free(sample.data);
    free(written.data);
    save_free(&save);
    temp_folder_remove(&folder);
}

TEST(a_save_is_written_as_it_was_read)
{
    assert_written_as_the_sample(SAMPLE);
}

TEST(any_name_of_a_stage_comes_back_as_text)
{
    static const char *const NAMES[] = {"=1+1.csv", "# one.csv", "a;b,\"c\".csv", "山.csv"};
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "slot.csv");
    Save save = {0};
    Problems problems = {0};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        save_edit_record(&save, NAMES[i])->best = i + 1;
    }
    assert_true(save_file_write(&save, path, &problems));
    save_free(&save);
    save = load_sound(path);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_int_equal(save_record(&save, NAMES[i]).best, i + 1);
    }
    save_free(&save);
    temp_folder_remove(&folder);
}

TEST(a_save_cut_short_anywhere_is_damaged_and_kept)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "slot.csv");
    Bytes sample = read_whole(SAMPLE);
    for (size_t size = 0; size < sample.size - 1; size++) {
        FILE *file = fopen(path, "wb");
        assert_int_equal(fwrite(sample.data, 1, size, file), size);
        fclose(file);
        assert_kept(path, SAVE_DAMAGED, "");
    }
    free(sample.data);
    temp_folder_remove(&folder);
}

TEST(a_newer_or_damaged_save_is_named_and_kept)
{
    TempFolder folder = temp_folder_make();
    assert_kept(temp_write(&folder, "a.csv", "[save]\nformat,2\nwings,yes\n"), SAVE_NEWER,
                "format 2 is newer");
    assert_kept(temp_write(&folder, "b.csv", "[save]\nformat,1\nequipment,cap\n[end]\n"),
                SAVE_DAMAGED, "did you mean \"cape\"");
    assert_kept(temp_write(&folder, "c.csv", "[save]\nformat,1\nplayed,-4\n[end]\n"), SAVE_DAMAGED,
                "-4");
    assert_kept(temp_write(&folder, "d.csv", "[tiles]\nP,G\n"), SAVE_DAMAGED, "a save starts with");
    assert_kept(temp_write_bytes(&folder, "e.csv", "\0\0\0\0\0\0\0", 7), SAVE_DAMAGED, "");
    temp_folder_remove(&folder);
}

TEST(a_save_that_a_spreadsheet_has_padded_and_quoted_is_the_same_save)
{
    assert_written_as_the_sample(PROJECT_DIR "/tests/store/saves/format-1.semicolons.csv");
}

TEST(a_merge_takes_what_the_other_has_won_and_undoes_nothing_of_ours)
{
    Save known = load_sound(SAMPLE);
    Save ours = load_sound(SAMPLE);
    Save theirs = load_sound(SAMPLE);
    ours.equipment &= ~EQUIPMENT_CAPE;
    save_edit_record(&ours, "1-1.csv")->best = 9000; /* the stage has grown */
    save_edit_record(&ours, "1-2.csv")->best_assisted = 5000;
    theirs.equipment |= EQUIPMENT_CHARM;
    save_edit_record(&theirs, "1-1.csv")->bells = 2;
    save_edit_record(&theirs, "1-2.csv")->best_assisted = 6000;
    *save_edit_record(&theirs, "2-1.csv") = (StageRecord){"2-1.csv", .cleared = true, .best = 70};
    theirs.resume.time = 500;

    assert_true(save_merge(&ours, &known, &theirs));
    assert_int_equal(ours.equipment, EQUIPMENT_BLADE | EQUIPMENT_CHARM);
    assert_int_equal(save_record(&ours, "1-1.csv").best, 9000);
    assert_int_equal(save_record(&ours, "1-1.csv").bells, 1 | 2 | 4);
    assert_int_equal(save_record(&ours, "1-2.csv").best_assisted, 5000);
    assert_true(save_record(&ours, "2-1.csv").cleared);
    assert_int_equal(save_record(&ours, "2-1.csv").best, 70);
    assert_int_equal(ours.resume.time, 500);
    assert_int_equal(input_ticks(&ours.resume.input), 130);

    ours.resume.time = 600;
    assert_true(save_merge(&ours, &known, &theirs));
    assert_int_equal(ours.resume.time, 600);
    save_free(&known);
    save_free(&ours);
    save_free(&theirs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_is_read),
        cmocka_unit_test(a_save_is_written_as_it_was_read),
        cmocka_unit_test(any_name_of_a_stage_comes_back_as_text),
        cmocka_unit_test(a_save_cut_short_anywhere_is_damaged_and_kept),
        cmocka_unit_test(a_newer_or_damaged_save_is_named_and_kept),
        cmocka_unit_test(a_save_that_a_spreadsheet_has_padded_and_quoted_is_the_same_save),
        cmocka_unit_test(a_merge_takes_what_the_other_has_won_and_undoes_nothing_of_ours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
