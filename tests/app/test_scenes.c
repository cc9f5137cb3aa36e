#include "harness.h"

#include <kodama/platform/file_manager.h>

#include <kodama/os/file.h>

#include <stdlib.h>

/* What the keys X and Esc mean, and a pad's south button. */
enum {
    KEY_X = BUTTON_JUMP | ACTION_BACK,
    KEY_ESC = ACTION_PAUSE | ACTION_BACK,
    PAD_SOUTH = BUTTON_JUMP | ACTION_CONFIRM,
};

static void start_in(Harness *harness, const char *stage)
{
    harness_write(harness, "stage.csv", stage);
    harness_start(harness, "stage.csv");
}

static void open_the_list(Harness *harness)
{
    harness_start(harness, NULL);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "stage list");
}

static void leave_by_the_pause_menu(Harness *harness)
{
    harness_tap(harness, KEY_ESC);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
}

static int32_t game_tick(const Harness *harness)
{
    return harness_status(harness).game->world.run.tick;
}

APP_TEST(the_title_leads_to_the_options_and_out)
{
    harness_start(harness, NULL);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "options");
    harness_tap(harness, KEY_X);
    harness_tap(harness, KEY_ESC);
    assert_scene(harness, "title");
    assert_true(harness->heard[SOUND_MENU_MOVE] && harness->heard[SOUND_MENU_BACK]);
    harness_tap(harness, ACTION_CONFIRM);
    assert_null(harness_status(harness).scene);
}

APP_TEST(the_ride_behind_the_title_reaches_its_goal_unhurt)
{
    Bytes stage;
    assert_int_equal(file_read(PROJECT_DIR "/assets/title.csv", INT32_MAX, &stage), 0);
    start_in(harness, stage.data);
    free(stage.data);
    for (int tick = 0; tick < 100 * TICKS_PER_SECOND; tick++) {
        app_tick(harness->app, (Intent){0});
    }
    assert_scene(harness, "stage clear");
    assert_int_equal(world_hero(&harness_status(harness).game->world)->hit_points, HERO_HEARTS);
}

APP_TEST(the_list_holds_every_folders_stages_in_natural_order)
{
    harness_write(harness, "own/mine.CSV", EASY_STAGE("4"));
    harness_write(harness, "own/deep/er/a.csv", EASY_STAGE("5"));
    harness_write(harness, "game/examples/a.csv", EASY_STAGE("3"));
    harness_write(harness, "game/1-10.csv", EASY_STAGE("2"));
    harness_write(harness, "game/1-2.csv", EASY_STAGE("1"));
    harness_write(harness, "game/notes.txt", "not a stage");
    open_the_list(harness);
    for (const char *name = "45123"; *name; name++) {
        harness_tap(harness, ACTION_CONFIRM);
        assert_int_equal(harness_status(harness).stage_name[0], *name);
        leave_by_the_pause_menu(harness);
        assert_scene(harness, "stage list");
        harness_tap(harness, BUTTON_DOWN);
    }
}

APP_TEST(a_held_key_runs_down_a_long_list_and_stops_at_its_end)
{
    for (int i = 0; i < 30; i++) {
        char name[32];
        snprintf(name, sizeof name, "game/%d.csv", i);
        harness_write(harness, name, i < 29 ? EASY_STAGE("Early") : EASY_STAGE("Last"));
    }
    open_the_list(harness);
    harness_hold(harness, BUTTON_DOWN, 4 * TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "Last");
}

APP_TEST(a_file_added_to_an_empty_list_can_be_played)
{
    open_the_list(harness);
    assert_true(folder_exists(temp_path(&harness->folder, "own")));
    harness_write(harness, "own/new.csv", EASY_STAGE("New"));
    harness_hold(harness, 0, TICKS_PER_SECOND);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "New");
}

APP_TEST(the_bosses_pictures_are_loaded_when_a_stage_first_needs_one)
{
    start_in(harness, EASY_STAGE("A"));
    assert_null(art_animation(harness->art, "catfish_idol.idle"));
    harness_launch(harness,
                   (Launch){.stage_path = PROJECT_DIR "/stages/examples/catfish_idol.csv"});
    assert_non_null(art_animation(harness->art, "catfish_idol.idle"));
}

APP_TEST(edit_opens_the_chosen_file_in_the_editor)
{
    harness_write(harness, "own/a.csv", EASY_STAGE("A"));
    open_the_list(harness);
    harness_tap(harness, BUTTON_RIGHT);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "editor");
    assert_stage(harness, "a.csv");
}

APP_TEST(a_new_stage_takes_a_name_that_no_file_has)
{
    harness_write(harness, "own/stage-1.csv", EASY_STAGE("A"));
    open_the_list(harness);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "editor");
    assert_stage(harness, "stage-2.csv");
}

APP_TEST(the_entry_above_the_files_asks_the_desktop_for_the_players_folder)
{
    harness_write(harness, "game/a.csv", EASY_STAGE("A"));
    open_the_list(harness);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_true(harness_logged(harness, "/own: error: a test has no desktop"));
    harness_tap(harness, KEY_X);
    assert_scene(harness, "stage list");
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

APP_TEST(a_broken_file_shows_its_errors_and_the_game_goes_on)
{
    harness_write(harness, "game/a.csv", BROKEN_STAGE);
    open_the_list(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "broken stage");
    assert_true(harness_logged(harness, "a.csv:2:2: error"));
    harness_tap(harness, KEY_X);
    assert_scene(harness, "stage list");
}

APP_TEST(pausing_stops_the_rules)
{
    start_in(harness, EASY_STAGE("A"));
    harness_hold(harness, 0, 5);
    harness_tap(harness, KEY_ESC);
    assert_scene(harness, "pause");
    assert_int_equal(game_tick(harness), 5);
    harness_tap(harness, KEY_ESC);
    assert_true(harness_status(harness).playing);
    assert_true(game_tick(harness) > 5);
}

APP_TEST(a_key_that_works_a_menu_does_not_leak_into_play)
{
    harness_write(harness, "game/a.csv", EASY_STAGE("A"));
    open_the_list(harness);
    harness_hold(harness, PAD_SOUTH, TICKS_PER_SECOND);
    assert_scene(harness, "play");
    harness_tap(harness, ACTION_PAUSE);
    harness_hold(harness, KEY_X, TICKS_PER_SECOND);
    assert_scene(harness, "play");
    assert_false(harness->heard[EVENT_JUMP]);

    harness_hold(harness, 0, 1);
    harness_hold(harness, KEY_X, 1);
    assert_true(harness->heard[EVENT_JUMP]);
}

APP_TEST(losing_the_focus_or_the_pad_pauses_until_a_press)
{
    start_in(harness, EASY_STAGE("A"));
    const Notices losses[] = {{.focus_lost = true}, {.pad_lost = true}};
    for (int i = 0; i < COUNT_OF(losses); i++) {
        int32_t before = game_tick(harness);
        app_notice(harness->app, losses[i]);
        harness_hold(harness, 0, 30);
        assert_scene(harness, "away");
        assert_int_equal(game_tick(harness), before);
        harness_tap(harness, BUTTON_LEFT);
        assert_scene(harness, "play");
    }
}

APP_TEST(the_pause_menu_retries)
{
    start_in(harness, EASY_STAGE("A"));
    Vec start = harness_hero(harness);
    harness_hold(harness, BUTTON_RIGHT, 10);
    harness_tap(harness, ACTION_PAUSE);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "play");
    assert_int_equal(harness_hero(harness).x, start.x);
}

APP_TEST(a_retry_is_playing_within_a_second_of_dying)
{
    start_in(harness, DEADLY_STAGE);
    for (int death = 0; death < 3; death++) {
        harness_hold_until_state(harness, 0, STATE_DEAD);
        assert_between(harness_hold_until_state(harness, 0, STATE_PLAYING), 1, TICKS_PER_SECOND);
        assert_scene(harness, "play");
    }
}

static int count_drawn_at_hint_height(const Harness *harness, int line)
{
    int count = 0;
    for (int i = 0; i < harness->list.count; i++) {
        Draw draw = harness->list.items[i].draw;
        count += draw.z >= Z_HUD && (draw.at.y - 38 + 13) / 13 == line + 1;
    }
    return count;
}

APP_TEST(a_death_tells_of_rewind_and_the_third_of_show_me)
{
    start_in(harness, DEADLY_STAGE);
    for (int death = 1; death <= 3; death++) {
        harness_hold_until_state(harness, 0, STATE_DEAD);
        harness_hold_until_state(harness, 0, STATE_PLAYING);
        assert_true(count_drawn_at_hint_height(harness, 0) > 0);
        assert_int_equal(count_drawn_at_hint_height(harness, 1) > 0, death == 3);
    }
}

APP_TEST(leaving_a_stage_from_the_command_line_quits)
{
    start_in(harness, DEADLY_STAGE);
    harness_hold_until_state(harness, 0, STATE_DEAD);
    harness_tap(harness, ACTION_PAUSE);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_null(harness_status(harness).scene);
}

APP_TEST(a_clear_leads_to_the_next_good_stage_of_its_folder)
{
    harness_write(harness, "game/1.csv", EASY_STAGE("First"));
    harness_write(harness, "game/2.csv", BROKEN_STAGE);
    harness_write(harness, "game/3.csv", EASY_STAGE("Last"));
    harness_write(harness, "own/4.csv", EASY_STAGE("Elsewhere"));
    open_the_list(harness);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    for (int round = 0; round < 2; round++) {
        harness_hold_until(harness, BUTTON_RIGHT, "stage clear");
        harness_tap(harness, ACTION_CONFIRM);
        assert_scene(harness, "play");
        assert_stage(harness, "Last");
    }
    assert_true(harness->heard[EVENT_COIN] && harness->heard[EVENT_CLEAR]);
    leave_by_the_pause_menu(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "Last");
}

APP_TEST(a_dropped_file_is_played_in_place_of_the_stage_in_play)
{
    harness_write(harness, "good.csv", EASY_STAGE("Dropped"));
    harness_start(harness, NULL);
    for (int drops = 0; drops < 20; drops++) {
        app_notice(harness->app,
                   (Notices){.dropped_file = temp_path(&harness->folder, "good.csv")});
        harness_hold(harness, 0, drops); /* some land in the middle of a fade */
    }
    assert_stage(harness, "Dropped");
    for (int drops = 0; drops < 20; drops++) {
        app_notice(harness->app,
                   (Notices){.dropped_file = temp_path(&harness->folder, "absent.csv")});
    }
    assert_scene(harness, "broken stage");
    harness_tap(harness, KEY_ESC);
    assert_scene(harness, "play");
    leave_by_the_pause_menu(harness);
    assert_scene(harness, "title");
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
        cmocka_unit_test(a_death_tells_of_rewind_and_the_third_of_show_me),
        cmocka_unit_test(leaving_a_stage_from_the_command_line_quits),
        cmocka_unit_test(a_clear_leads_to_the_next_good_stage_of_its_folder),
        cmocka_unit_test(a_dropped_file_is_played_in_place_of_the_stage_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
