/* The flow and the saves, in a campaign of two small stages. */
#include "small_campaign.h"

#include <stdlib.h>

RIG_TEST(a_lantern_and_a_clear_each_save_which_bells_were_found)
{
    enter_first(rig);
    run_to_lantern(rig);
    assert_int_equal(saved_first(rig).bells, 2);
    assert_false(saved_first(rig).cleared);
    int32_t time = run_to_goal(rig);
    assert_int_equal(saved_first(rig).bells, 2 | 4);
    assert_true(saved_first(rig).cleared);
    assert_int_equal(saved_first(rig).best, time);

    play_again(rig);
    rig_hold(rig, BUTTON_LEFT, TICKS_PER_SECOND);
    run_to_lantern(rig);
    assert_int_equal(saved_first(rig).bells, 1 | 2 | 4);
}

RIG_TEST(a_resumed_run_has_its_coins_and_its_clock_and_is_one_replay)
{
    enter_first(rig);
    run_to_lantern(rig);
    int32_t time = rig_status(rig).time;
    resume(rig);
    assert_true(run_of(rig)->lantern && rig_status(rig).time > time);
    assert_int_equal(run_of(rig)->hero.has.coins, 1);
    assert_int_equal(run_of(rig)->hero.has.bells, 1);
    assert_best_replay(rig, run_to_goal(rig));
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "play"); /* with no question, since the lantern is forgotten */
}

RIG_TEST(an_edited_stage_is_resumed_at_its_lantern_or_if_that_has_gone_at_its_start)
{
    enter_first(rig);
    run_to_lantern(rig);
    app_notice(rig->app, (Notices){.quit = true});
    rig_write(rig, "game/a.csv",
              "[tiles]\n.,.,.,.,X,.,.,.\n.,.,.,.,X,.,.,.\nP,.,.,.,X,L,.,G\nX,X,X,X,X,X,X,X\n");
    resume(rig);
    assert_int_equal(rig_hero(rig).x / CELL, 5);
    app_notice(rig->app, (Notices){.quit = true});
    rig_write(rig, "game/a.csv", FIRST(".,."));
    resume(rig);
    assert_int_equal(rig_hero(rig).x / CELL, 2);
}

RIG_TEST(only_a_faster_run_replaces_the_best_and_an_assisted_one_is_kept_apart)
{
    enter_first(rig);
    rig_hold(rig, 0, TICKS_PER_SECOND);
    run_to_goal(rig);
    play_again(rig);
    rig_hold(rig, 0, 10);
    int32_t fast = run_to_goal(rig);
    play_again(rig);
    rig_hold(rig, 0, 20);
    run_to_goal(rig);
    assert_best_replay(rig, fast);
    assert_int_equal(count_replays(rig), 1);

    rig->settings.values[SETTING_NO_DAMAGE] = 1;
    play_again(rig);
    int32_t assisted = run_to_goal(rig);
    assert_true(assisted < fast);
    assert_int_equal(saved_first(rig).best, fast);
    assert_int_equal(saved_first(rig).best_assisted, assisted);
    assert_int_equal(count_replays(rig), 2);
}

RIG_TEST(an_assist_before_a_quit_still_counts_after_it)
{
    enter_first(rig);
    rig->settings.values[SETTING_SPEED] = 50;
    run_to_lantern(rig);
    rig->settings.values[SETTING_SPEED] = 100;
    resume(rig);
    int32_t time = run_to_goal(rig);
    assert_int_equal(saved_first(rig).best_assisted, time);
    assert_int_equal(saved_first(rig).best, 0);
}

RIG_TEST(equipment_carries_on_and_survives_being_stowed)
{
    enter_first(rig);
    run_to_goal(rig);
    go_on_to_second(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "B");
    assert_int_equal(run_of(rig)->hero.has.equipment, EQUIPMENT_BLADE);
    assert_null(rig_status(rig).badge);

    travel_to_map(rig);
    rig_tap(rig, ACTION_PAUSE);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, ACTION_CONFIRM);
    assert_int_equal(run_of(rig)->hero.has.equipment, 0);
    run_to_goal(rig);
    Save save = travel_saved(rig);
    assert_int_equal(save.equipment, EQUIPMENT_BLADE);
    save_free(&save);
}

RIG_TEST(the_way_on_is_shut_until_the_stage_is_cleared)
{
    open_campaign(rig);
    travel_to_map(rig);
    rig_hold(rig, BUTTON_RIGHT, TICKS_PER_SECOND);
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "A");
}

RIG_TEST(a_clear_has_a_ceremony_which_nothing_interrupts_and_a_second_clear_has_none)
{
    enter_first(rig);
    run_to_goal(rig);
    rig_tap(rig, ACTION_CONFIRM);
    rig->heard[EVENT_LANTERN] = rig->heard[EVENT_BELL] = false;
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "map");
    rig_hold(rig, 0, 2 * TICKS_PER_SECOND);
    assert_true(rig->heard[EVENT_LANTERN] && rig->heard[EVENT_BELL]);
    rig_tap(rig, ACTION_CONFIRM);
    run_to_goal(rig);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "play");
}

RIG_TEST(a_pads_buttons_lead_from_the_title_to_a_stage_and_back)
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
    open_campaign(rig);
    rig_start(rig, NULL);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        rig_tap(rig, STEPS[i].pressed);
        assert_scene(rig, STEPS[i].scene);
    }
}

RIG_TEST(the_best_run_can_be_watched_from_the_map)
{
    enter_first(rig);
    run_to_goal(rig);
    travel_to_map(rig);
    rig_tap(rig, ACTION_PAUSE);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "replay");
    rig_tap(rig, ACTION_BACK);
    assert_scene(rig, "map");
}

RIG_TEST(an_ending_that_was_quit_is_told_again_but_only_until_it_is_over)
{
    enter_first(rig);
    run_to_goal(rig);
    go_on_to_second(rig);
    rig_tap(rig, ACTION_CONFIRM);
    run_to_goal(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "ending");
    rig_start(rig, NULL);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "ending");
    rig_hold(rig, 0, TICKS_PER_SECOND);
    rig_tap(rig, ACTION_PAUSE);
    travel_to_map(rig);
}

RIG_TEST(a_missing_or_broken_stage_is_explained_and_plays_once_mended)
{
    open_campaign(rig);
    assert_int_equal(file_remove(temp_path(&rig->folder, "game/a.csv")), 0);
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "broken stage");
    assert_true(rig_logged(rig, "a.csv: error: cannot"));
    rig_tap(rig, ACTION_BACK);
    rig_write(rig, "game/a.csv", BROKEN_STAGE);
    rig_tap(rig, ACTION_CONFIRM);
    assert_true(rig_logged(rig, "wlaker"));
    rig_tap(rig, ACTION_BACK);
    rig_write(rig, "game/a.csv", FIRST("L,."));
    rig_tap(rig, ACTION_CONFIRM);
    assert_stage(rig, "A");
}

RIG_TEST(a_map_that_names_no_art_is_explained_at_the_title)
{
    open_campaign(rig);
    rig_write(rig, "map.csv", MAP("motorway"));
    rig_start(rig, NULL);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "broken stage");
    assert_true(rig_logged(rig, "map.csv:6") && rig_logged(rig, "\"motorway\""));
}

RIG_TEST(play_goes_on_when_nothing_can_be_saved_and_the_next_save_makes_up_for_it)
{
    rig_write(rig, "saves", "a file in the folder's place");
    enter_first(rig);
    run_to_goal(rig);
    assert_true(rig_logged(rig, "saves: error: cannot make"));
    go_on_to_second(rig);
    assert_int_equal(remove(temp_path(&rig->folder, "saves")), 0);
    rig_tap(rig, ACTION_CONFIRM);
    run_to_goal(rig);
    assert_true(saved_first(rig).cleared);
}

static void ask_to_erase(Rig *rig)
{
    rig_start(rig, NULL);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "question");
}

RIG_TEST(erasing_asks_first_and_confirming_blindly_keeps_the_save)
{
    enter_first(rig);
    run_to_goal(rig);
    ask_to_erase(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_true(saved_first(rig).cleared);
    ask_to_erase(rig);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_false(has_file(rig, "saves/slot-1.csv"));
    assert_int_equal(count_replays(rig), 0);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "opening");
}

RIG_TEST(each_slot_is_a_game_of_its_own)
{
    enter_first(rig);
    run_to_goal(rig);
    rig_start(rig, NULL);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "opening");
    app_notice(rig->app, (Notices){.quit = true});
    assert_true(has_file(rig, "saves/slot-2.csv") && saved_first(rig).cleared);
}

RIG_TEST(a_newer_save_is_never_played_and_can_only_be_set_aside)
{
    static const char NEWER[] = "[save]\nformat,99\n";
    open_campaign(rig);
    rig_write(rig, "saves/slot-1-kept-1.csv", "set aside before");
    rig_write(rig, "saves/slot-1.csv", NEWER);
    rig_start(rig, NULL);
    rig_tap(rig, ACTION_CONFIRM);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "question");
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    Bytes kept;
    assert_int_equal(
        file_read(temp_path(&rig->folder, "saves/slot-1-kept-2.csv"), INT32_MAX, &kept), 0);
    assert_string_equal(kept.data, NEWER);
    free(kept.data);
    assert_false(has_file(rig, "saves/slot-1.csv"));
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
            a_clear_has_a_ceremony_which_nothing_interrupts_and_a_second_clear_has_none),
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
