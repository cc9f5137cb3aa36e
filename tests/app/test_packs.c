/* Getting a pack, playing it, and finding its progress again. */
#include "small_campaign.h"

#include <support/raw_zip.h>

#include <kodama/store/pack.h>
#include <kodama/store/slots.h>

#include <stdlib.h>

#define HILLS(manifest)                                                                       \
    RAW_ZIP(&harness->folder, "downloads/got.kodama", {"pack.csv", "title,Hills\n" manifest}, \
            {"a.csv", FIRST("L,.")}, {"b.csv", EASY_STAGE("B")})
#define STORY \
    "[story]\nwhen,place,text\nstart,,One\nbefore,b.csv,Two\nafter,b.csv,Three\nend,,Four\n"

static void drop(Harness *harness, const char *path)
{
    app_notice(harness->app, (Notices){.dropped_file = path});
    harness_tap(harness, 0);
}

static void open_pack(Harness *harness, const char *path)
{
    harness_launch(harness, (Launch){.stage_path = path});
    harness_tap(harness, 0);
}

static void open_list(Harness *harness)
{
    harness_start(harness, NULL);
    for (int i = 0; i < 3; i++) {
        harness_tap(harness, BUTTON_UP);
    }
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "packs");
}

static void clear_stage(Harness *harness, const char *name)
{
    harness_hold_until(harness, 0, "play");
    assert_stage(harness, name);
    run_to_goal(harness);
    harness_hold(harness, 0, 2 * TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
}

static void play(Harness *harness, const char *name)
{
    harness_tap(harness, ACTION_CONFIRM);
    clear_stage(harness, name);
}

static void read_page(Harness *harness, const char *scene)
{
    harness_hold_until(harness, 0, scene);
    harness_hold(harness, 0, 20 * TICKS_PER_SECOND);
    assert_scene(harness, scene);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, 0);
}

static StageRecord saved(Harness *harness, const char *path, const char *stage)
{
    Problems problems = {0};
    Pack *pack = pack_open(path, &problems);
    char *folder = pack_save_folder(pack, temp_path(&harness->folder, "saves"));
    Save save;
    slot_load(&save, folder, 0, &problems);
    assert_int_equal(problems.count, 0);
    StageRecord record = save_record(&save, stage);
    save_free(&save);
    free(folder);
    pack_close(pack);
    return record;
}

APP_TEST(a_dropped_pack_is_kept_with_its_own_progress_through_a_restart)
{
    harness_start(harness, NULL);
    const char *zip = HILLS("");
    drop(harness, zip);
    assert_scene(harness, "stage select");
    play(harness, "A");
    StageRecord record = saved(harness, zip, "a.csv");
    assert_true(record.cleared && record.bells == 6 && record.best > 0);
    assert_false(has_file(harness, "saves/slot-1.csv"));
    assert_int_equal(file_remove(zip), 0);
    app_notice(harness->app, (Notices){.quit = true});
    open_list(harness);
    harness_tap(harness, ACTION_CONFIRM);
    play(harness, "B");
}

APP_TEST(a_pack_that_is_dropped_on_the_editor_is_played)
{
    harness_write(harness, "own/a.csv", EASY_STAGE("Mine"));
    harness_launch(harness,
                   (Launch){.stage_path = temp_path(&harness->folder, "own/a.csv"), .edits = true});
    harness_tap(harness, 0);
    drop(harness, HILLS(""));
    play(harness, "A");
}

APP_TEST(a_newer_version_keeps_the_progress_and_so_does_removing_it)
{
    open_pack(harness, HILLS("id,h\nversion,1\n"));
    play(harness, "A");
    const char *newer = RAW_ZIP(
        &harness->folder, "downloads/v2.zip", {"x/new.csv", EASY_STAGE("New")},
        {"x/first.csv", FIRST("L,.")},
        {"x/pack.csv",
         "title,Higher hills\nid,h\nversion,2\n[stages]\nstage,place\nnew.csv\nfirst.csv,a.csv\n"});
    drop(harness, newer);
    play(harness, "New");
    assert_true(saved(harness, temp_path(&harness->folder, "packs/hills.kodama"), "a.csv").cleared);
    open_list(harness);
    static const Actions TO_REMOVE[] = {BUTTON_RIGHT,   ACTION_CONFIRM, BUTTON_UP,     BUTTON_UP,
                                        ACTION_CONFIRM, BUTTON_DOWN,    ACTION_CONFIRM};
    for (int i = 0; i < COUNT_OF(TO_REMOVE); i++) {
        harness_tap(harness, TO_REMOVE[i]);
    }
    assert_false(has_file(harness, "packs/hills.kodama"));
    assert_true(saved(harness, newer, "a.csv").cleared && saved(harness, newer, "new.csv").cleared);
}

APP_TEST(each_page_is_told_at_its_time_and_once)
{
    const char *zip = HILLS(STORY);
    open_pack(harness, zip);
    read_page(harness, "opening");
    play(harness, "A");
    harness_tap(harness, ACTION_CONFIRM);
    read_page(harness, "story");
    clear_stage(harness, "B");
    read_page(harness, "story");
    read_page(harness, "ending");
    assert_scene(harness, "stage select");
    open_pack(harness, zip);
    play(harness, "B");
    harness_tap(harness, 0);
    assert_scene(harness, "stage select");
}

static void assert_second_is_shut(Harness *harness)
{
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "stage select");
    harness_tap(harness, BUTTON_UP);
}

APP_TEST(stages_in_order_wait_for_a_clear_but_never_for_a_broken_stage)
{
    open_pack(harness, RAW_ZIP(&harness->folder, "downloads/a.zip", {"pack.csv", "open,in_order\n"},
                               {"1.csv", EASY_STAGE("A")}, {"2.csv", BROKEN_STAGE},
                               {"3.csv", EASY_STAGE("C")}));
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "stage select");
    harness_tap(harness, BUTTON_DOWN);
    play(harness, "A");
    harness_tap(harness, BUTTON_DOWN);
    play(harness, "C");
}

APP_TEST(bells_open_a_stage)
{
    open_pack(harness, HILLS("[stages]\nstage,bells\na.csv\nb.csv,2\n"));
    assert_second_is_shut(harness);
    play(harness, "A");
    play(harness, "B");
}

APP_TEST(a_second_campaign_has_its_own_map_and_its_own_save)
{
    open_campaign(harness);
    harness_write(harness, "other/island.csv", MAP("caves.path"));
    harness_write(harness, "other/a.csv", EASY_STAGE("Other"));
    harness_write(harness, "other/b.csv", EASY_STAGE("Last"));
    open_pack(harness, temp_path(&harness->folder, "other"));
    assert_scene(harness, "map");
    play(harness, "Other");
    harness_hold(harness, BUTTON_RIGHT, 3 * TICKS_PER_SECOND);
    assert_true(saved(harness, temp_path(&harness->folder, "other"), "a.csv").cleared);
    assert_false(has_file(harness, "saves/slot-1.csv"));
    enter_first(harness);
}

APP_TEST(a_hostile_or_damaged_pack_is_explained_and_nothing_is_written)
{
    const RawEntry faults[] = {
        {"../b.csv", "x"}, {"b.png", "x", .claimed_size = 9}, {"pack.csv", "cover,a.txt\n"}};
    harness_start(harness, NULL);
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *zip = RAW_ZIP(&harness->folder, "downloads/a.zip", {"a.csv", EASY_STAGE("A")},
                                  {"a.txt", "x"}, faults[i]);
        int files = temp_folder_count(&harness->folder);
        drop(harness, zip);
        assert_scene(harness, "broken stage");
        harness_tap(harness, ACTION_BACK);
        assert_scene(harness, "title");
        assert_int_equal(temp_folder_count(&harness->folder), files);
    }
}

APP_TEST(a_damaged_save_of_a_pack_is_set_aside_and_not_written_over)
{
    const char *zip = HILLS("id,h\n");
    open_pack(harness, zip);
    play(harness, "A");
    app_notice(harness->app, (Notices){.quit = true});
    PathList folders;
    assert_int_equal(folder_list_folders(temp_path(&harness->folder, "saves/packs"), &folders), 0);
    char *save = string_format("%s/slot-1.csv", folders.paths[0]);
    char *kept = string_format("%s/slot-1-kept-1.csv", folders.paths[0]);
    assert_int_equal(file_write(save, "junk", 4), 0);
    open_list(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "question");
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_int_equal(file_stamp(kept).size, 4);
    harness_tap(harness, ACTION_CONFIRM);
    play(harness, "A");
    free(save);
    free(kept);
    path_list_free(&folders);
}

static void play_last_of_my_stages(Harness *harness, const char *name)
{
    harness_start(harness, NULL);
    static const Actions TO_THE_LAST[] = {BUTTON_DOWN, BUTTON_DOWN, ACTION_CONFIRM, BUTTON_UP,
                                          BUTTON_UP,   BUTTON_UP,   ACTION_CONFIRM};
    for (int i = 0; i < COUNT_OF(TO_THE_LAST); i++) {
        harness_tap(harness, TO_THE_LAST[i]);
    }
    assert_scene(harness, "play");
    assert_stage(harness, name);
}

APP_TEST(my_stages_lists_no_map_or_story_and_only_the_campaigns_stages_that_a_save_has_reached)
{
    open_campaign(harness);
    play_last_of_my_stages(harness, "A");
    enter_first(harness);
    run_to_goal(harness);
    play_last_of_my_stages(harness, "B");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_pack_is_kept_with_its_own_progress_through_a_restart),
        cmocka_unit_test(a_pack_that_is_dropped_on_the_editor_is_played),
        cmocka_unit_test(a_newer_version_keeps_the_progress_and_so_does_removing_it),
        cmocka_unit_test(each_page_is_told_at_its_time_and_once),
        cmocka_unit_test(stages_in_order_wait_for_a_clear_but_never_for_a_broken_stage),
        cmocka_unit_test(bells_open_a_stage),
        cmocka_unit_test(a_second_campaign_has_its_own_map_and_its_own_save),
        cmocka_unit_test(a_hostile_or_damaged_pack_is_explained_and_nothing_is_written),
        cmocka_unit_test(a_damaged_save_of_a_pack_is_set_aside_and_not_written_over),
        cmocka_unit_test(
            my_stages_lists_no_map_or_story_and_only_the_campaigns_stages_that_a_save_has_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
