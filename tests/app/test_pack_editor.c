/* Making a pack from inside the game. */

#include "gui_driver.h"
#include "small_campaign.h"

#include <support/program.h>

#include <kodama/os/clock.h>
#include <kodama/store/pack.h>

#include <stdlib.h>

/* From the top of the pack editor's menu. */
enum { STAGES, STORY, TITLE, AUTHOR, ABOUT, COVER, ORDER, FOLDER };

#define WALLED_STAGE \
    "[stage]\nname,Walled\nabilities,none\n[tiles]\nX,X,X,X,X\nX,.,X,.,X\nX,P,X,G,X\nX,X,X,X,X\n"

/* Down so many rows, or up for less than none. */
static void choose(Harness *harness, int rows)
{
    for (int i = 0; i < abs(rows); i++) {
        harness_tap(harness, rows > 0 ? BUTTON_DOWN : BUTTON_UP);
    }
    harness_tap(harness, ACTION_CONFIRM);
}

static void type(Harness *harness, const char *text)
{
    assert_scene(harness, "text");
    gui_type(harness, text);
    harness_tap(harness, 0);
}

static void open_packs(Harness *harness)
{
    open_campaign(harness);
    harness_start(harness, NULL);
    harness_tap(harness, 0);
    choose(harness, 3);
    assert_scene(harness, "packs");
}

/* The first item under More. */
static void edit_chosen_pack(Harness *harness)
{
    harness_tap(harness, BUTTON_RIGHT);
    choose(harness, 0);
    choose(harness, 0);
}

static void edit_hills(Harness *harness, const char *manifest)
{
    harness_write(harness, "packs/hills/pack.csv", manifest);
    harness_write(harness, "packs/hills/a.csv", EASY_STAGE("A"));
    harness_write(harness, "packs/hills/b.csv", EASY_STAGE("B"));
    open_packs(harness);
    edit_chosen_pack(harness);
    assert_scene(harness, "pack editor");
}

static const char *hills(Harness *harness)
{
    return gui_read(harness, "packs/hills/pack.csv");
}

static void await_export(Harness *harness, const char *outcome)
{
    assert_scene(harness, "pack export");
    while (strcmp(harness_status(harness).subject, "Export") == 0) {
        clock_sleep_ns(NS_PER_SECOND / 100);
        harness_hold(harness, 0, 1);
    }
    assert_string_equal(harness_status(harness).subject, outcome);
}

static Pack *open_pack(Harness *harness, const char *name)
{
    Problems problems = {0};
    Pack *pack = pack_open(temp_path(&harness->folder, name), &problems);
    assert_non_null(pack);
    problems_free(&problems);
    return pack;
}

APP_TEST(a_new_pack_takes_a_new_stage_and_one_of_mine_and_each_export_is_a_newer_version)
{
    harness_write(harness, "own/mine.csv", EASY_STAGE("Mine"));
    open_packs(harness);
    choose(harness, 0);
    type(harness, " Far Hills ");
    choose(harness, STAGES);
    choose(harness, 0);
    type(harness, "The Ford");
    assert_scene(harness, "editor");
    assert_stage(harness, "the-ford.csv");
    gui_key(harness, 'q', WITH_CTRL);
    harness_hold_until(harness, 0, "pack stages");
    choose(harness, -1);
    assert_scene(harness, "stage picker");
    choose(harness, 0);
    harness_tap(harness, ACTION_BACK);
    choose(harness, -1);
    for (int version = 1; version <= 2; version++) {
        await_export(harness, "Exported");
        Pack *pack = open_pack(harness, "exports/far-hills.kodama");
        assert_string_equal(pack->title, "Far Hills");
        assert_int_equal(pack->manifest.fields[PACK_VERSION][0], '0' + version);
        assert_int_equal(pack->manifest.stage_count, 2);
        assert_string_equal(pack->manifest.stages[1].file, "mine.csv");
        pack_close(pack);
        choose(harness, 0);
        assert_true(harness_logged(harness, "exports: error: a test has no desktop"));
        choose(harness, 0);
        harness_hold(harness, ACTION_CONFIRM, 1);
    }
}

APP_TEST(each_change_is_saved_at_once_beside_what_another_program_saved_meanwhile)
{
    edit_hills(harness, "[pack]\ntitle,Hills\n");
    choose(harness, TITLE);
    harness_write(harness, "packs/hills/pack.csv", "[pack]\n# Later\ntitle,Hills\nauthor,Aki\n");
    gui_key(harness, GUI_HOME, 0);
    gui_key(harness, GUI_DELETE, 0);
    type(harness, "M");
    choose(harness, COVER - TITLE);
    choose(harness, ORDER - COVER);
    assert_string_equal(hills(harness), "[pack]\n# Later\ntitle,Mills\nauthor,Aki\n"
                                        "id,Hills by Aki\ncover,b.csv\nopen,in_order\n");
}

APP_TEST(a_stage_is_moved_taken_out_and_put_back)
{
    edit_hills(harness, "[stages]\na.csv\nb.csv\n");
    choose(harness, STAGES);
    choose(harness, 0);
    choose(harness, 2);
    choose(harness, 2);
    assert_string_equal(hills(harness), "[stages]\nb.csv\na.csv\n");
    choose(harness, -1);
    choose(harness, 3);
    choose(harness, 1);
    assert_string_equal(hills(harness), "[stages]\na.csv\n");
    choose(harness, -1);
    choose(harness, 0);
    assert_string_equal(hills(harness), "[stages]\na.csv\nb.csv\n");
    choose(harness, -1);
    choose(harness, 1);
    assert_stage(harness, "B");
}

APP_TEST(a_page_gets_its_words_its_time_and_its_picture_and_can_be_deleted)
{
    edit_hills(harness, "[story]\nwhen,text\nstart,First\n");
    choose(harness, STORY);
    choose(harness, 1);
    type(harness, "Well, well.");
    assert_scene(harness, "story page");
    choose(harness, 3);
    harness_tap(harness, BUTTON_LEFT);
    assert_contains(hills(harness), "dusk.valley\nstart,First\n");
    choose(harness, -2);
    choose(harness, -1);
    harness_tap(harness, BUTTON_RIGHT);
    assert_string_equal(hills(harness), "[story]\nwhen,text,picture,place\n"
                                        "after,\"Well, well.\",dusk.yard,a.csv\nstart,First\n");
    choose(harness, -1);
    choose(harness, 1);
    assert_scene(harness, "pack story");
    assert_string_equal(hills(harness), "[story]\nwhen,text,picture,place\nstart,First\n");
}

APP_TEST(a_stage_that_is_not_proved_stops_the_export_and_is_offered)
{
    harness_write(harness, "packs/hills/c.csv", WALLED_STAGE);
    edit_hills(harness, "version,3\n");
    choose(harness, -1);
    await_export(harness, "Not exported");
    choose(harness, 0);
    assert_stage(harness, "c.csv");
    assert_string_equal(hills(harness), "version,3\n");
    assert_false(has_file(harness, "exports/hills.kodama"));
}

APP_TEST(an_export_that_is_cancelled_writes_nothing)
{
    /* No argument rules this out, so the search would go on for all of its time. */
    harness_write(harness, "packs/hills/c.csv",
                  "[tiles]\n.,.,.,.,.,X,X,X\n.,.,.,.,.,X,.,X\nP,W,H,.,.,|,G,X\nX,X,X,X,X,X,X,X\n");
    edit_hills(harness, "version,3\n");
    choose(harness, -1);
    assert_scene(harness, "pack export");
    harness_tap(harness, ACTION_BACK);
    assert_scene(harness, "pack editor");
    assert_string_equal(hills(harness), "version,3\n");
    assert_false(has_file(harness, "exports/hills.kodama"));
}

APP_TEST(an_export_never_replaces_another_packs)
{
    harness_write(harness, "exports/hills.kodama", "another's");
    edit_hills(harness, "");
    choose(harness, -1);
    await_export(harness, "Exported");
    assert_string_equal(gui_read(harness, "exports/hills.kodama"), "another's");
    assert_true(has_file(harness, "exports/hills-2.kodama"));
}

APP_TEST(a_shipped_pack_is_edited_as_a_copy_with_an_id_of_its_own)
{
    harness_write(harness, "game/examples/road/pack.csv", "# Read me\ntitle,Road\nid,road\n");
    harness_write(harness, "game/examples/road/deep/a.csv", EASY_STAGE("A"));
    open_packs(harness);
    edit_chosen_pack(harness);
    type(harness, " 2");
    assert_scene(harness, "pack editor");
    Pack *copy = open_pack(harness, "packs/road-2");
    assert_string_not_equal(copy->id, "road");
    assert_int_equal(pack_stage_count(copy), 1);
    pack_close(copy);
    assert_contains(gui_read(harness, "packs/road-2/pack.csv"), "# Read me\ntitle,Road 2\n");
}

APP_TEST(a_pack_with_a_map_keeps_the_maps_order_and_offers_the_rest)
{
    harness_write(harness, "packs/hills/map.csv", MAP("forest.path"));
    edit_hills(harness, "id,x\n");
    choose(harness, ORDER);
    choose(harness, AUTHOR - ORDER);
    type(harness, "Aki");
    choose(harness, STAGES - AUTHOR);
    choose(harness, -1);
    assert_scene(harness, "question");
    choose(harness, 2);
    assert_scene(harness, "pack stages");
    assert_string_equal(hills(harness), "id,x\nauthor,Aki\n");
}

APP_TEST(a_pack_that_is_broken_from_outside_is_edited_again_once_it_is_mended)
{
    edit_hills(harness, "title,Hills\n");
    choose(harness, STAGES);
    harness_write(harness, "packs/hills/pack.csv", "titel,Hills\n");
    harness_hold_until(harness, 0, "pack editor");
    harness_hold(harness, 0, TICKS_PER_SECOND);
    harness_write(harness, "packs/hills/pack.csv", "title,Dales\n");
    harness_hold(harness, 0, TICKS_PER_SECOND);
    choose(harness, ORDER - FOLDER);
    assert_string_equal(hills(harness), "title,Dales\nopen,in_order\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_new_pack_takes_a_new_stage_and_one_of_mine_and_each_export_is_a_newer_version),
        cmocka_unit_test(each_change_is_saved_at_once_beside_what_another_program_saved_meanwhile),
        cmocka_unit_test(a_stage_is_moved_taken_out_and_put_back),
        cmocka_unit_test(a_page_gets_its_words_its_time_and_its_picture_and_can_be_deleted),
        cmocka_unit_test(a_stage_that_is_not_proved_stops_the_export_and_is_offered),
        cmocka_unit_test(an_export_that_is_cancelled_writes_nothing),
        cmocka_unit_test(an_export_never_replaces_another_packs),
        cmocka_unit_test(a_shipped_pack_is_edited_as_a_copy_with_an_id_of_its_own),
        cmocka_unit_test(a_pack_with_a_map_keeps_the_maps_order_and_offers_the_rest),
        cmocka_unit_test(a_pack_that_is_broken_from_outside_is_edited_again_once_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
