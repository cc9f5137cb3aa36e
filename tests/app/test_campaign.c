/* The flow and the saves, in a campaign of two small stages. */
#include "small_campaign.h"

#include <stdlib.h>

APP_TEST(a_lantern_and_a_clear_each_save_which_bells_were_found)
{
    enter_first(harness);
    run_to_lantern(harness);
    assert_int_equal(saved_first(harness).bells, 2);
    assert_false(saved_first(harness).cleared);
    int32_t time = run_to_goal(harness);
    assert_int_equal(saved_first(harness).bells, 2 | 4);
    assert_true(saved_first(harness).cleared);
    assert_int_equal(saved_first(harness).best, time);

    play_again(harness);
    harness_hold(harness, BUTTON_LEFT, TICKS_PER_SECOND);
    run_to_lantern(harness);
    assert_int_equal(saved_first(harness).bells, 1 | 2 | 4);
}

APP_TEST(a_resumed_run_has_its_coins_and_its_clock_and_is_one_replay)
{
    enter_first(harness);
    run_to_lantern(harness);
    int32_t time = harness_status(harness).time;
    resume(harness);
    assert_true(run_of(harness)->lantern && harness_status(harness).time > time);
    assert_int_equal(run_of(harness)->hero.has.coins, 1);
    assert_int_equal(run_of(harness)->hero.has.bells, 1);
    assert_best_replay(harness, run_to_goal(harness));
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "play"); /* with no question, since the lantern is forgotten */
}

APP_TEST(an_edited_stage_is_resumed_at_its_lantern_or_if_that_has_gone_at_its_start)
{
    enter_first(harness);
    run_to_lantern(harness);
    app_notice(harness->app, (Notices){.quit = true});
    harness_write(harness, "game/a.csv",
                  "[tiles]\n.,.,.,.,X,.,.,.\n.,.,.,.,X,.,.,.\nP,.,.,.,X,L,.,G\nX,X,X,X,X,X,X,X\n");
    resume(harness);
    assert_int_equal(harness_hero(harness).x / CELL, 5);
    app_notice(harness->app, (Notices){.quit = true});
    harness_write(harness, "game/a.csv", FIRST(".,."));
    resume(harness);
    assert_int_equal(harness_hero(harness).x / CELL, 2);
}

APP_TEST(only_a_faster_run_replaces_the_best_and_an_assisted_one_is_kept_apart)
{
    enter_first(harness);
    harness_hold(harness, 0, TICKS_PER_SECOND);
    run_to_goal(harness);
    play_again(harness);
    harness_hold(harness, 0, 10);
    int32_t fast = run_to_goal(harness);
    play_again(harness);
    harness_hold(harness, 0, 20);
    run_to_goal(harness);
    assert_best_replay(harness, fast);
    assert_int_equal(count_replays(harness), 1);

    harness->settings.values[SETTING_NO_DAMAGE] = 1;
    play_again(harness);
    int32_t assisted = run_to_goal(harness);
    assert_true(assisted < fast);
    assert_int_equal(saved_first(harness).best, fast);
    assert_int_equal(saved_first(harness).best_assisted, assisted);
    assert_int_equal(count_replays(harness), 2);
}

APP_TEST(an_assist_before_a_quit_still_counts_after_it)
{
    enter_first(harness);
    harness->settings.values[SETTING_SPEED] = 50;
    run_to_lantern(harness);
    harness->settings.values[SETTING_SPEED] = 100;
    resume(harness);
    int32_t time = run_to_goal(harness);
    assert_int_equal(saved_first(harness).best_assisted, time);
    assert_int_equal(saved_first(harness).best, 0);
}

APP_TEST(equipment_carries_on_and_survives_being_stowed)
{
    enter_first(harness);
    run_to_goal(harness);
    go_on_to_second(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "B");
    assert_int_equal(run_of(harness)->hero.has.equipment, EQUIPMENT_BLADE);
    assert_null(harness_status(harness).badge);

    driver_open_map(harness);
    harness_tap(harness, ACTION_PAUSE);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    assert_int_equal(run_of(harness)->hero.has.equipment, 0);
    run_to_goal(harness);
    Save save = driver_load_save(harness);
    assert_int_equal(save.equipment, EQUIPMENT_BLADE);
    save_free(&save);
}

APP_TEST(the_way_on_is_shut_until_the_stage_is_cleared)
{
    open_campaign(harness);
    driver_open_map(harness);
    harness_hold(harness, BUTTON_RIGHT, TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "A");
}

APP_TEST(a_clear_reveals_a_path_which_nothing_interrupts_and_a_second_clear_has_none)
{
    enter_first(harness);
    run_to_goal(harness);
    harness_tap(harness, ACTION_CONFIRM);
    harness->heard[EVENT_LANTERN] = harness->heard[EVENT_BELL] = false;
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "map");
    harness_hold(harness, 0, 2 * TICKS_PER_SECOND);
    assert_true(harness->heard[EVENT_LANTERN] && harness->heard[EVENT_BELL]);
    harness_tap(harness, ACTION_CONFIRM);
    run_to_goal(harness);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "play");
}

APP_TEST(a_pads_buttons_lead_from_the_title_to_a_stage_and_back)
{
    enum {
        SOUTH = BUTTON_JUMP | ACTION_CONFIRM,
        EAST = BUTTON_PLANT | ACTION_BACK,
        START = ACTION_PAUSE
    };
    static const struct {
        Actions pressed;
        const char *scene;
    } STEPS[] = {
        {START, "slots"}, {EAST, "title"},      {SOUTH, "slots"},        {START, "opening"},
        {0, "opening"},   {0, "opening"},       {START, "map"},          {SOUTH, "play"},
        {START, "pause"}, {BUTTON_UP, "pause"}, {SOUTH, "map"},          {START, "question"},
        {EAST, "map"},    {EAST, "question"},   {BUTTON_UP, "question"}, {SOUTH, "title"},
    };
    open_campaign(harness);
    harness_start(harness, NULL);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        harness_tap(harness, STEPS[i].pressed);
        assert_scene(harness, STEPS[i].scene);
    }
}

APP_TEST(the_best_run_can_be_watched_from_the_map)
{
    enter_first(harness);
    run_to_goal(harness);
    driver_open_map(harness);
    harness_tap(harness, ACTION_PAUSE);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "replay");
    harness_tap(harness, ACTION_BACK);
    assert_scene(harness, "map");
}

APP_TEST(an_ending_that_was_quit_is_told_again_but_only_until_it_is_over)
{
    enter_first(harness);
    run_to_goal(harness);
    go_on_to_second(harness);
    harness_tap(harness, ACTION_CONFIRM);
    run_to_goal(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "ending");
    harness_start(harness, NULL);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "ending");
    harness_hold(harness, 0, TICKS_PER_SECOND);
    harness_tap(harness, ACTION_PAUSE);
    driver_open_map(harness);
}

APP_TEST(a_missing_or_broken_stage_is_explained_and_plays_once_mended)
{
    open_campaign(harness);
    assert_int_equal(file_remove(temp_path(&harness->folder, "game/a.csv")), 0);
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "broken stage");
    assert_true(harness_logged(harness, "a.csv: error: cannot"));
    harness_tap(harness, ACTION_BACK);
    harness_write(harness, "game/a.csv", BROKEN_STAGE);
    harness_tap(harness, ACTION_CONFIRM);
    assert_true(harness_logged(harness, "wlaker"));
    harness_tap(harness, ACTION_BACK);
    harness_write(harness, "game/a.csv", FIRST("L,."));
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "A");
}

APP_TEST(a_map_that_names_no_art_is_explained_at_the_title)
{
    open_campaign(harness);
    harness_write(harness, "game/map.csv", MAP("motorway"));
    harness_start(harness, NULL);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "broken stage");
    assert_true(harness_logged(harness, "map.csv:6") && harness_logged(harness, "\"motorway\""));
}

APP_TEST(play_goes_on_when_nothing_can_be_saved_and_the_next_save_makes_up_for_it)
{
    harness_write(harness, "saves", "a file in the folder's place");
    enter_first(harness);
    run_to_goal(harness);
    assert_true(harness_logged(harness, "saves: error: cannot make"));
    go_on_to_second(harness);
    assert_int_equal(remove(temp_path(&harness->folder, "saves")), 0);
    harness_tap(harness, ACTION_CONFIRM);
    run_to_goal(harness);
    assert_true(saved_first(harness).cleared);
}

static void ask_to_erase(Harness *harness)
{
    harness_start(harness, NULL);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "question");
}

APP_TEST(erasing_asks_first_and_confirming_blindly_keeps_the_save)
{
    enter_first(harness);
    run_to_goal(harness);
    ask_to_erase(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_true(saved_first(harness).cleared);
    ask_to_erase(harness);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_false(has_file(harness, "saves/slot-1.csv"));
    assert_false(folder_exists(temp_path(&harness->folder, "saves/slot-1")));
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "opening");
}

APP_TEST(each_slot_is_a_game_of_its_own)
{
    enter_first(harness);
    run_to_goal(harness);
    harness_start(harness, NULL);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "opening");
    app_notice(harness->app, (Notices){.quit = true});
    assert_true(has_file(harness, "saves/slot-2.csv") && saved_first(harness).cleared);
}

APP_TEST(a_newer_save_is_never_played_and_can_only_be_set_aside)
{
    static const char NEWER[] = "[save]\nformat,99\n";
    open_campaign(harness);
    harness_write(harness, "saves/slot-1-kept-1.csv", "set aside before");
    harness_write(harness, "saves/slot-1.csv", NEWER);
    harness_start(harness, NULL);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "question");
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    Bytes kept;
    assert_int_equal(
        file_read(temp_path(&harness->folder, "saves/slot-1-kept-2.csv"), INT32_MAX, &kept), 0);
    assert_string_equal(kept.data, NEWER);
    free(kept.data);
    assert_false(has_file(harness, "saves/slot-1.csv"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lantern_and_a_clear_each_save_which_bells_were_found),
        cmocka_unit_test(a_resumed_run_has_its_coins_and_its_clock_and_is_one_replay),
        cmocka_unit_test(
            an_edited_stage_is_resumed_at_its_lantern_or_if_that_has_gone_at_its_start),
        cmocka_unit_test(only_a_faster_run_replaces_the_best_and_an_assisted_one_is_kept_apart),
        cmocka_unit_test(an_assist_before_a_quit_still_counts_after_it),
        cmocka_unit_test(equipment_carries_on_and_survives_being_stowed),
        cmocka_unit_test(the_way_on_is_shut_until_the_stage_is_cleared),
        cmocka_unit_test(
            a_clear_reveals_a_path_which_nothing_interrupts_and_a_second_clear_has_none),
        cmocka_unit_test(a_pads_buttons_lead_from_the_title_to_a_stage_and_back),
        cmocka_unit_test(the_best_run_can_be_watched_from_the_map),
        cmocka_unit_test(an_ending_that_was_quit_is_told_again_but_only_until_it_is_over),
        cmocka_unit_test(a_missing_or_broken_stage_is_explained_and_plays_once_mended),
        cmocka_unit_test(a_map_that_names_no_art_is_explained_at_the_title),
        cmocka_unit_test(play_goes_on_when_nothing_can_be_saved_and_the_next_save_makes_up_for_it),
        cmocka_unit_test(erasing_asks_first_and_confirming_blindly_keeps_the_save),
        cmocka_unit_test(each_slot_is_a_game_of_its_own),
        cmocka_unit_test(a_newer_save_is_never_played_and_can_only_be_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
