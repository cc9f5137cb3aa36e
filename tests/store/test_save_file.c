#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/sim/amulets.h>
#include <kodama/store/save_file.h>

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAMPLE PROJECT_DIR "/tests/store/saves/format-1.csv"
#define SAMPLE_2 PROJECT_DIR "/tests/store/saves/format-2.csv"
#define SAMPLE_3 PROJECT_DIR "/tests/store/saves/format-3.csv"

static Bytes read_whole(const char *path)
{
    Bytes bytes;
    assert_int_equal(file_read(path, INT32_MAX, &bytes), 0);
    return bytes;
}

static Save load_valid(const char *path)
{
    Save save;
    Problems problems = {0};
    assert_int_equal(save_file_load(&save, path, &problems), SAVE_VALID);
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
    Save save = load_valid(SAMPLE);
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
    const Resume *resume = save_resume(&save, "1-3.csv");
    assert_int_equal(save.resume_count, 1);
    assert_int_equal(resume->lantern.x, 40);
    assert_int_equal(resume->helps, HELP_SLOW);
    assert_int_equal(resume->abilities, ABILITY_SLASH | ABILITY_PLANT);
    assert_int_equal(input_held(&resume->input, 129), BUTTON_RIGHT | BUTTON_JUMP);
    save_free(&save);
}

TEST(the_sample_of_format_2_has_a_lantern_for_each_of_two_stages)
{
    Save save = load_valid(SAMPLE_2);
    assert_int_equal(save_resume(&save, "1-3.csv")->lantern.x, 40);
    assert_int_equal(input_ticks(&save_resume(&save, "1-3.csv")->input), 130);
    assert_int_equal(save_resume(&save, "1-1.csv")->lantern.x, 17);
    assert_int_equal(input_ticks(&save_resume(&save, "1-1.csv")->input), 75);
    assert_null(save_resume(&save, "1-2.csv"));
    save_free(&save);
}

TEST(the_sample_of_format_3_has_coins_and_what_they_bought)
{
    Save save = load_valid(SAMPLE_3);
    assert_int_equal(save.inventory.coins, 412);
    assert_int_equal(save_start(&save).extra_hearts, 2);
    assert_int_equal(save_start(&save).amulets, AMULET_TWIN | AMULET_FORTUNE);
    assert_string_equal(hat_name(save.inventory.outfit.hat), "fox");
    assert_string_equal(scarf_name(save.inventory.outfit.scarf), "indigo");
    assert_int_equal(save_resume(&save, "1-3.csv")->start.amulets, AMULET_LEAF);
    assert_int_equal(save_resume(&save, "1-3.csv")->start.extra_hearts, 1);
    save_free(&save);
}

TEST(a_save_from_before_coins_were_kept_is_paid_for_its_clears_once)
{
    TempFolder folder = temp_folder_make();
    Bytes sample = read_whole(SAMPLE_2);
    const char *path = temp_write(&folder, "slot.csv", sample.data);
    for (int opening = 0; opening < 2; opening++) {
        Save save = load_valid(path);
        assert_int_equal(save.inventory.coins, 2 * 50);
        assert_true(save_file_write(&save, path, &(Problems){0}));
        save_free(&save);
    }
    free(sample.data);
    temp_folder_remove(&folder);
}

/* What is written holds the sample's every row in its order, under the newest format's number. */
static void assert_written_as(const char *source, const char *sample_path)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "slot.csv");
    Save save = load_valid(source);
    Problems problems = {0};
    assert_true(save_file_write(&save, path, &problems));
    Bytes sample = read_whole(sample_path);
    Bytes written = read_whole(path);
    sample.data[strlen("[save]\nformat,")] = '0' + SAVE_FORMAT_VERSION;
    const char *rest = written.data;
    for (const char *row = sample.data; *row; row = strchr(row, '\n') + 1) {
        while (strncmp(rest, row, strcspn(row, "\n") + 1) != 0) {
            assert_non_null(rest = strchr(rest, '\n'));
            rest++;
        }
        rest = strchr(rest, '\n') + 1;
    }
    free(sample.data);
    free(written.data);
    save_free(&save);
    temp_folder_remove(&folder);
}

TEST(a_save_of_any_format_is_written_whole_as_the_newest)
{
    assert_written_as(SAMPLE, SAMPLE);
    assert_written_as(SAMPLE_2, SAMPLE_2);
    assert_written_as(SAMPLE_3, SAMPLE_3);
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
    save = load_valid(path);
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
    Bytes sample = read_whole(SAMPLE_3);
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
    assert_kept(temp_write(&folder, "a.csv", "[save]\nformat,4\nwings,yes\n"), SAVE_NEWER,
                "format 4 is newer");
    assert_kept(
        temp_write(&folder, "h.csv", "[save]\nformat,3\n[inventory]\nworn_hat,fox\n[end]\n"),
        SAVE_DAMAGED, "no row above has bought it");
    assert_kept(temp_write(&folder, "b.csv", "[save]\nformat,1\nequipment,cap\n[end]\n"),
                SAVE_DAMAGED, "did you mean \"cape\"");
    assert_kept(temp_write(&folder, "c.csv", "[save]\nformat,1\nplayed,-4\n[end]\n"), SAVE_DAMAGED,
                "-4");
    assert_kept(temp_write(&folder, "f.csv",
                           "[save]\nformat,2\n[resume]\nstage,a\n[resume]\nstage,a\n[end]\n"),
                SAVE_DAMAGED, "a stage of its own");
    assert_kept(temp_write(&folder, "g.csv", "[save]\nformat,2\n[input]\n9,right\n[end]\n"),
                SAVE_DAMAGED, "after its [resume]");
    assert_kept(temp_write(&folder, "d.csv", "[tiles]\nP,G\n"), SAVE_DAMAGED, "a save starts with");
    assert_kept(temp_write_bytes(&folder, "e.csv", "\0\0\0\0\0\0\0", 7), SAVE_DAMAGED, "");
    temp_folder_remove(&folder);
}

TEST(a_save_that_a_spreadsheet_has_padded_and_quoted_is_the_same_save)
{
    assert_written_as(PROJECT_DIR "/tests/store/saves/format-1.semicolons.csv", SAMPLE);
}

/* Two running games that have both loaded the sample of format 2. */
typedef struct {
    TempFolder folder;
    const char *path;
    Save ours, theirs;
} Shared;

static void share(Shared *shared)
{
    Bytes sample = read_whole(SAMPLE_2);
    shared->folder = temp_folder_make();
    shared->path = temp_write(&shared->folder, "slot.csv", sample.data);
    shared->ours = load_valid(shared->path);
    shared->theirs = load_valid(shared->path);
    free(sample.data);
}

/* They write, then we do, and then they do again with nothing new. Returns the file. */
static Save write_both(Shared *shared)
{
    Problems problems = {0};
    assert_true(save_file_write(&shared->theirs, shared->path, &problems));
    assert_true(save_file_write(&shared->ours, shared->path, &problems));
    assert_true(save_file_write(&shared->theirs, shared->path, &problems));
    Save file = load_valid(shared->path);
    save_free(&shared->ours);
    save_free(&shared->theirs);
    temp_folder_remove(&shared->folder);
    return file;
}

TEST(two_games_keep_each_others_wins)
{
    Shared shared;
    share(&shared);
    shared.ours.equipment &= ~EQUIPMENT_CAPE;
    save_edit_record(&shared.ours, "1-1.csv")->best = 9000; /* the stage has grown */
    save_edit_record(&shared.ours, "1-2.csv")->best_assisted = 6000;
    shared.theirs.equipment |= EQUIPMENT_CHARM;
    save_edit_record(&shared.theirs, "1-1.csv")->bells = 2;
    save_edit_record(&shared.theirs, "1-2.csv")->best_assisted = 5000;
    *save_edit_record(&shared.theirs, "2-1.csv") =
        (StageRecord){"2-1.csv", .cleared = true, .best = 70};

    Save file = write_both(&shared);
    assert_int_equal(file.equipment, EQUIPMENT_BLADE | EQUIPMENT_CHARM);
    assert_int_equal(save_record(&file, "1-1.csv").best, 9000);
    assert_int_equal(save_record(&file, "1-1.csv").bells, 1 | 2 | 4);
    assert_int_equal(save_record(&file, "1-2.csv").best_assisted, 5000);
    assert_true(save_record(&file, "2-1.csv").cleared);
    assert_int_equal(save_record(&file, "2-1.csv").best, 70);
    save_free(&file);
}

static void put_run(Save *save, Course course, RunSlot slot, int32_t time)
{
    save->runs[course][slot].time = time;
    timed_run_add_split(&save->runs[course][slot], (Split){"1-1.csv", EXIT_MAIN, time});
}

TEST(two_games_keep_the_faster_best_run_and_each_others_run_under_way)
{
    Shared shared;
    share(&shared);
    put_run(&shared.ours, COURSE_BOSSES, RUN_BEST, 900);
    put_run(&shared.theirs, COURSE_BOSSES, RUN_BEST, 800);
    put_run(&shared.ours, COURSE_WHOLE_GAME, RUN_BEST, 700);
    put_run(&shared.theirs, COURSE_WHOLE_GAME, RUN_BEST, 750);
    put_run(&shared.theirs, COURSE_WHOLE_GAME, RUN_UNDER_WAY, 60);

    Save file = write_both(&shared);
    assert_int_equal(file.runs[COURSE_BOSSES][RUN_BEST].time, 800);
    assert_int_equal(file.runs[COURSE_WHOLE_GAME][RUN_BEST].time, 700);
    assert_int_equal(file.runs[COURSE_WHOLE_GAME][RUN_UNDER_WAY].splits[0].time, 60);
    save_free(&file);
}

TEST(two_games_add_up_their_coins_and_pay_once_for_what_both_have_bought)
{
    Shared shared;
    share(&shared);
    Ware hat = {WARE_HAT, 1};
    Ware scarf = {WARE_SCARF, 1};
    int32_t before = shared.ours.inventory.coins;
    inventory_add_coins(&shared.ours.inventory, 7);
    inventory_add_coins(&shared.theirs.inventory, 11);
    assert_true(inventory_buy(&shared.ours.inventory, hat));
    assert_true(inventory_buy(&shared.theirs.inventory, hat));
    assert_true(inventory_buy(&shared.theirs.inventory, scarf));

    Save file = write_both(&shared);
    assert_int_equal(file.inventory.coins, before + 7 + 11 - ware_price(hat) - ware_price(scarf));
    assert_true(inventory_wears(&file.inventory, hat) && inventory_owns(&file.inventory, scarf));
    save_free(&file);
}

TEST(a_secret_exits_row_does_not_stop_a_best_time_from_rising)
{
    TempFolder folder = temp_folder_make();
    Bytes sample = read_whole(SAMPLE_3);
    const char *path = temp_write(&folder, "slot.csv", sample.data);
    Save save = load_valid(path);
    save_edit_record(&save, "1-5.csv")->best = 9000; /* the stage has grown */
    assert_true(save_file_write(&save, path, &(Problems){0}));
    assert_int_equal(save_record(&save, "1-5.csv").best, 9000);
    save_free(&save);
    free(sample.data);
    temp_folder_remove(&folder);
}

TEST(an_idle_game_undoes_neither_the_others_place_nor_its_choices_and_their_times_add_up)
{
    Shared shared;
    share(&shared);
    strcpy(shared.theirs.place, "2-1.csv");
    shared.theirs.stowed = false;
    shared.theirs.played_ticks += 100;
    shared.ours.played_ticks += 20;

    Save file = write_both(&shared);
    assert_string_equal(file.place, "2-1.csv");
    assert_false(file.stowed);
    assert_int_equal(file.played_ticks, 54321 + 120);
    save_free(&file);
}

TEST(two_games_keep_each_others_lanterns_and_a_cleared_stages_does_not_come_back)
{
    Shared shared;
    share(&shared);
    save_put_resume(&shared.theirs, &(Resume){"2-1.csv", .time = 21});
    save_put_resume(&shared.ours, &(Resume){"2-2.csv", .time = 22});
    save_drop_resume(&shared.theirs, "1-1.csv");
    save_drop_resume(&shared.ours, "1-3.csv");

    Save file = write_both(&shared);
    assert_int_equal(file.resume_count, 2);
    assert_int_equal(save_resume(&file, "2-1.csv")->time, 21);
    assert_int_equal(save_resume(&file, "2-2.csv")->time, 22);
    save_free(&file);
}

TEST(in_one_stage_the_later_lantern_is_kept_even_against_a_clear)
{
    Shared shared;
    share(&shared);
    save_put_resume(&shared.theirs, &(Resume){"1-1.csv", .time = 500});
    save_put_resume(&shared.ours, &(Resume){"1-1.csv", .time = 400});
    save_put_resume(&shared.theirs, &(Resume){"1-3.csv", .time = 600});
    save_drop_resume(&shared.ours, "1-3.csv");

    Save file = write_both(&shared);
    assert_int_equal(save_resume(&file, "1-1.csv")->time, 400);
    assert_int_equal(save_resume(&file, "1-3.csv")->time, 600);
    save_free(&file);
}

TEST(games_that_save_at_the_same_moment_lose_nothing)
{
    enum { GAMES = 3, SAVES = 20 };
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "slot.csv");
    for (int game = 0; game < GAMES; game++) {
        if (fork() == 0) {
            Save save = {0};
            for (int i = 0; i < SAVES; i++) {
                save.played_ticks++;
                save_file_write(&save, path, &(Problems){0});
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    Save file = load_valid(path);
    assert_int_equal(file.played_ticks, GAMES * SAVES);
    save_free(&file);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_is_read),
        cmocka_unit_test(the_sample_of_format_2_has_a_lantern_for_each_of_two_stages),
        cmocka_unit_test(the_sample_of_format_3_has_coins_and_what_they_bought),
        cmocka_unit_test(a_save_from_before_coins_were_kept_is_paid_for_its_clears_once),
        cmocka_unit_test(two_games_add_up_their_coins_and_pay_once_for_what_both_have_bought),
        cmocka_unit_test(a_secret_exits_row_does_not_stop_a_best_time_from_rising),
        cmocka_unit_test(a_save_of_any_format_is_written_whole_as_the_newest),
        cmocka_unit_test(any_name_of_a_stage_comes_back_as_text),
        cmocka_unit_test(a_save_cut_short_anywhere_is_damaged_and_kept),
        cmocka_unit_test(a_newer_or_damaged_save_is_named_and_kept),
        cmocka_unit_test(a_save_that_a_spreadsheet_has_padded_and_quoted_is_the_same_save),
        cmocka_unit_test(two_games_keep_each_others_wins),
        cmocka_unit_test(two_games_keep_the_faster_best_run_and_each_others_run_under_way),
        cmocka_unit_test(
            an_idle_game_undoes_neither_the_others_place_nor_its_choices_and_their_times_add_up),
        cmocka_unit_test(
            two_games_keep_each_others_lanterns_and_a_cleared_stages_does_not_come_back),
        cmocka_unit_test(in_one_stage_the_later_lantern_is_kept_even_against_a_clear),
        cmocka_unit_test(games_that_save_at_the_same_moment_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
