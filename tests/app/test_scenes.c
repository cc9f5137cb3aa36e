#include "rig.h"

#include <kodama/platform/file_manager.h>

#include <kodama/os/file.h>

#include <stdlib.h>

/* What the keys X and Esc mean, and a pad's south button. */
enum {
    KEY_X = BUTTON_JUMP | ACTION_BACK,
    KEY_ESC = ACTION_PAUSE | ACTION_BACK,
    PAD_SOUTH = BUTTON_JUMP | ACTION_CONFIRM,
};

static void start_in(Rig *rig, const char *stage)
{
    rig_write(rig, "stage.csv", stage);
    rig_start(rig, "stage.csv");
}

static void open_the_list(Rig *rig)
{
    rig_start(rig, NULL);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "stage list");
}

static void leave_by_the_pause_menu(Rig *rig)
{
    rig_tap(rig, KEY_ESC);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
}

static int32_t game_tick(const Rig *rig)
{
    return rig_status(rig).game->world.run.tick;
}

RIG_TEST(the_title_leads_to_the_options_and_out)
{
    rig_start(rig, NULL);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "options");
    rig_tap(rig, KEY_X);
    rig_tap(rig, KEY_ESC);
    assert_scene(rig, "title");
    assert_true(rig->heard[SOUND_MENU_MOVE] && rig->heard[SOUND_MENU_BACK]);
    rig_tap(rig, ACTION_CONFIRM);
    assert_null(rig_status(rig).scene);
}

RIG_TEST(the_ride_behind_the_title_reaches_its_goal_unhurt)
{
    Bytes stage;
    assert_int_equal(file_read(PROJECT_DIR "/assets/title.csv", INT32_MAX, &stage), 0);
    start_in(rig, stage.data);
    free(stage.data);
    for (int tick = 0; tick < 100 * TICKS_PER_SECOND; tick++) {
        app_tick(rig->app, (Intent){0});
    }
    assert_scene(rig, "stage clear");
    assert_int_equal(world_hero(&rig_status(rig).game->world)->hit_points, HERO_HEARTS);
}

RIG_TEST(the_list_holds_every_folders_stages_in_natural_order)
{
    rig_write(rig, "own/mine.CSV", EASY_STAGE("4"));
    rig_write(rig, "own/deep/er/a.csv", EASY_STAGE("5"));
    rig_write(rig, "game/examples/a.csv", EASY_STAGE("3"));
    rig_write(rig, "game/1-10.csv", EASY_STAGE("2"));
    rig_write(rig, "game/1-2.csv", EASY_STAGE("1"));
    rig_write(rig, "game/notes.txt", "not a stage");
    open_the_list(rig);
    for (const char *name = "45123"; *name; name++) {
        rig_tap(rig, ACTION_CONFIRM);
        assert_int_equal(rig_status(rig).stage_name[0], *name);
        leave_by_the_pause_menu(rig);
        assert_scene(rig, "stage list");
        rig_tap(rig, BUTTON_DOWN);
    }
}

RIG_TEST(a_held_key_runs_down_a_long_list_and_stops_at_its_end)
{
    for (int i = 0; i < 30; i++) {
        char name[32];
        snprintf(name, sizeof name, "game/%d.csv", i);
        rig_write(rig, name, i < 29 ? EASY_STAGE("Early") : EASY_STAGE("Last"));
    }
    open_the_list(rig);
    rig_hold(rig, BUTTON_DOWN, 4 * TICKS_PER_SECOND);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "Last");
}

RIG_TEST(a_file_added_to_an_empty_list_can_be_played)
{
    open_the_list(rig);
    assert_true(folder_exists(temp_path(&rig->folder, "own")));
    rig_write(rig, "own/new.csv", EASY_STAGE("New"));
    rig_hold(rig, 0, TICKS_PER_SECOND);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "New");
}

RIG_TEST(the_bosses_pictures_are_loaded_when_a_stage_first_needs_one)
{
    start_in(rig, EASY_STAGE("A"));
    assert_null(art_animation(rig->art, "catfish_idol.idle"));
    rig_launch(rig, (Launch){.stage_path = PROJECT_DIR "/stages/examples/catfish_idol.csv"});
    assert_non_null(art_animation(rig->art, "catfish_idol.idle"));
}

RIG_TEST(edit_opens_the_chosen_file_in_the_editor)
{
    rig_write(rig, "own/a.csv", EASY_STAGE("A"));
    open_the_list(rig);
    rig_tap(rig, BUTTON_RIGHT);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "editor");
    assert_stage(rig, "a.csv");
}

RIG_TEST(a_new_stage_takes_a_name_that_no_file_has)
{
    rig_write(rig, "own/stage-1.csv", EASY_STAGE("A"));
    open_the_list(rig);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "editor");
    assert_stage(rig, "stage-2.csv");
}

RIG_TEST(the_entry_above_the_files_asks_the_desktop_for_the_players_folder)
{
    rig_write(rig, "game/a.csv", EASY_STAGE("A"));
    open_the_list(rig);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
    assert_true(rig_logged(rig, "/own: error: a test has no desktop"));
    rig_tap(rig, KEY_X);
    assert_scene(rig, "stage list");
}

static void assert_address(const char *path, const char *expected)
{
    char *address = file_manager_address(path);
    assert_string_equal(address, expected);
    free(address);
}

TEST(a_folders_address_is_an_escaped_url_but_on_windows_its_plain_path)
{
    assert_address("/a b/山#1%", "file:///a%20b/%E5%B1%B1%231%25");
    assert_address("C:/a b/山#1%", "C:\\a b\\山#1%\\");
    assert_address("//server/a b", "\\\\server\\a b\\");
}

RIG_TEST(a_broken_file_shows_its_errors_and_the_game_goes_on)
{
    rig_write(rig, "game/a.csv", BROKEN_STAGE);
    open_the_list(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "broken stage");
    assert_true(rig_logged(rig, "a.csv:2:2: error"));
    rig_tap(rig, KEY_X);
    assert_scene(rig, "stage list");
}

RIG_TEST(pausing_stops_the_rules)
{
    start_in(rig, EASY_STAGE("A"));
    rig_hold(rig, 0, 5);
    rig_tap(rig, KEY_ESC);
    assert_scene(rig, "pause");
    assert_int_equal(game_tick(rig), 5);
    rig_tap(rig, KEY_ESC);
    assert_true(rig_status(rig).playing);
    assert_true(game_tick(rig) > 5);
}

RIG_TEST(a_key_that_works_a_menu_does_not_leak_into_play)
{
    rig_write(rig, "game/a.csv", EASY_STAGE("A"));
    open_the_list(rig);
    rig_hold(rig, PAD_SOUTH, TICKS_PER_SECOND);
    assert_scene(rig, "play");
    rig_tap(rig, ACTION_PAUSE);
    rig_hold(rig, KEY_X, TICKS_PER_SECOND);
    assert_scene(rig, "play");
    assert_false(rig->heard[EVENT_JUMP]);

    rig_hold(rig, 0, 1);
    rig_hold(rig, KEY_X, 1);
    assert_true(rig->heard[EVENT_JUMP]);
}

RIG_TEST(losing_the_focus_or_the_pad_pauses_until_a_press)
{
    start_in(rig, EASY_STAGE("A"));
    const Notices losses[] = {{.focus_lost = true}, {.pad_lost = true}};
    for (int i = 0; i < COUNT_OF(losses); i++) {
        int32_t before = game_tick(rig);
        app_notice(rig->app, losses[i]);
        rig_hold(rig, 0, 30);
        assert_scene(rig, "away");
        assert_int_equal(game_tick(rig), before);
        rig_tap(rig, BUTTON_LEFT);
        assert_scene(rig, "play");
    }
}

RIG_TEST(the_pause_menu_retries)
{
    start_in(rig, EASY_STAGE("A"));
    Vec start = rig_hero(rig);
    rig_hold(rig, BUTTON_RIGHT, 10);
    rig_tap(rig, ACTION_PAUSE);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "play");
    assert_int_equal(rig_hero(rig).x, start.x);
}

RIG_TEST(a_retry_is_playing_within_a_second_of_dying)
{
    start_in(rig, DEADLY_STAGE);
    for (int tick = 0; tick < 600 && !rig->heard[EVENT_DEATH]; tick++) {
        rig_hold(rig, 0, 1);
    }
    assert_between(rig_hold_until(rig, 0, "game over"), 1, TICKS_PER_SECOND - 20);
    rig_hold(rig, ACTION_CONFIRM, 1);
    assert_scene(rig, "play");
    assert_int_equal(rig_status(rig).game->world.run.state, STATE_PLAYING);
}

RIG_TEST(hammering_jump_does_not_leave_a_game_over)
{
    start_in(rig, DEADLY_STAGE);
    rig_hold_until(rig, 0, "game over");
    rig_tap(rig, KEY_X);
    rig_hold(rig, ACTION_CONFIRM, 1);
    assert_scene(rig, "play");
}

RIG_TEST(leaving_a_stage_from_the_command_line_quits)
{
    start_in(rig, DEADLY_STAGE);
    rig_hold_until(rig, 0, "game over");
    rig_tap(rig, KEY_ESC);
    rig_tap(rig, ACTION_CONFIRM);
    assert_null(rig_status(rig).scene);
}

RIG_TEST(a_clear_leads_to_the_next_good_stage_of_its_folder)
{
    rig_write(rig, "game/1.csv", EASY_STAGE("First"));
    rig_write(rig, "game/2.csv", BROKEN_STAGE);
    rig_write(rig, "game/3.csv", EASY_STAGE("Last"));
    rig_write(rig, "own/4.csv", EASY_STAGE("Elsewhere"));
    open_the_list(rig);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    for (int round = 0; round < 2; round++) {
        rig_hold_until(rig, BUTTON_RIGHT, "stage clear");
        rig_tap(rig, ACTION_CONFIRM);
        assert_scene(rig, "play");
        assert_stage(rig, "Last");
    }
    assert_true(rig->heard[EVENT_COIN] && rig->heard[EVENT_CLEAR]);
    leave_by_the_pause_menu(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "Last");
}

RIG_TEST(a_dropped_file_is_played_in_place_of_the_stage_in_play)
{
    rig_write(rig, "good.csv", EASY_STAGE("Dropped"));
    rig_start(rig, NULL);
    for (int drops = 0; drops < 20; drops++) {
        app_notice(rig->app, (Notices){.dropped_file = temp_path(&rig->folder, "good.csv")});
        rig_hold(rig, 0, drops); /* some land in the middle of a fade */
    }
    assert_stage(rig, "Dropped");
    for (int drops = 0; drops < 20; drops++) {
        app_notice(rig->app, (Notices){.dropped_file = temp_path(&rig->folder, "absent.csv")});
    }
    assert_scene(rig, "broken stage");
    rig_tap(rig, KEY_ESC);
    assert_scene(rig, "play");
    leave_by_the_pause_menu(rig);
    assert_scene(rig, "title");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_leads_to_the_options_and_out),
        cmocka_unit_test(the_ride_behind_the_title_reaches_its_goal_unhurt),
        cmocka_unit_test(the_list_holds_every_folders_stages_in_natural_order),
        cmocka_unit_test(a_held_key_runs_down_a_long_list_and_stops_at_its_end),
        cmocka_unit_test(the_entry_above_the_files_asks_the_desktop_for_the_players_folder),
        cmocka_unit_test(a_folders_address_is_an_escaped_url_but_on_windows_its_plain_path),
        cmocka_unit_test(edit_opens_the_chosen_file_in_the_editor),
        cmocka_unit_test(a_new_stage_takes_a_name_that_no_file_has),
        cmocka_unit_test(the_bosses_pictures_are_loaded_when_a_stage_first_needs_one),
        cmocka_unit_test(a_file_added_to_an_empty_list_can_be_played),
        cmocka_unit_test(a_broken_file_shows_its_errors_and_the_game_goes_on),
        cmocka_unit_test(pausing_stops_the_rules),
        cmocka_unit_test(a_key_that_works_a_menu_does_not_leak_into_play),
        cmocka_unit_test(losing_the_focus_or_the_pad_pauses_until_a_press),
        cmocka_unit_test(the_pause_menu_retries),
        cmocka_unit_test(a_retry_is_playing_within_a_second_of_dying),
        cmocka_unit_test(hammering_jump_does_not_leave_a_game_over),
        cmocka_unit_test(leaving_a_stage_from_the_command_line_quits),
        cmocka_unit_test(a_clear_leads_to_the_next_good_stage_of_its_folder),
        cmocka_unit_test(a_dropped_file_is_played_in_place_of_the_stage_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
