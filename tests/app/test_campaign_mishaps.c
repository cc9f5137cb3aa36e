/* What a save keeps when time runs back, files change under it, or two games share it. */
#include "small_campaign.h"

#include <stages/shipped.h>

#include <kodama/store/input_file.h>

#include <stdlib.h>

#define FLAT(row) "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n" row "\nX,X,X,X,X,X,X,X,X,X,X,X\n"
#define ROAD(places)                                                                  \
    "[map]\ncolumns,5\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n" \
    "[places]\nplace,kind,x,y,art,file\n" places "[layer]\np,p,p,p,p\n"

static void quit(Harness *harness)
{
    app_notice(harness->app, (Notices){.quit = true});
}

static void enter(Harness *harness)
{
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "play");
}

static int saved_lantern_x(Harness *harness)
{
    Save save = driver_load_save(harness);
    const Resume *lit = save_resume(&save, "a.csv");
    int x = lit ? lit->lantern.x : -1;
    save_free(&save);
    return x;
}

static void run_to_column(Harness *harness, int x)
{
    while (harness_hero(harness).x / CELL < x) {
        assert_scene(harness, "play");
        harness_hold(harness, BUTTON_RIGHT, 1);
    }
}

static void rewind_to_column(Harness *harness, int x)
{
    for (int tick = 0; harness_hero(harness).x / CELL > x; tick++) {
        assert_true(tick < 5 * TICKS_PER_SECOND);
        harness_hold(harness, ACTION_REWIND, 1);
    }
}

/* The map's second item, whatever it is. */
static void choose_second_in_menu(Harness *harness)
{
    driver_open_map(harness);
    harness_tap(harness, ACTION_PAUSE);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
}

APP_TEST(rewinding_past_a_lantern_keeps_it_saved_and_lighting_it_again_saves_the_rewind)
{
    open_campaign(harness);
    harness_write(harness, "game/a.csv", FLAT("P,L,.,.,.,.,L,.,.,.,.,G"));
    enter(harness);
    harness->settings.values[SETTING_REWIND] = 1;
    run_to_column(harness, 8);
    rewind_to_column(harness, 3);
    harness_hold(harness, 0, 2);
    assert_int_equal(saved_lantern_x(harness), 6);
    run_to_column(harness, 8);
    resume(harness);
    int32_t time = run_to_goal(harness);
    assert_int_equal(saved_first(harness).best_assisted, time);
    assert_int_equal(saved_first(harness).best, 0);
}

APP_TEST(equipment_that_is_brought_back_to_a_lantern_is_saved)
{
    open_campaign(harness);
    harness_write(harness, "game/a.csv", FLAT("P,L,.,long_blade,.,.,.,.,.,.,.,G"));
    enter(harness);
    run_to_column(harness, 4);
    harness_hold(harness, BUTTON_LEFT, TICKS_PER_SECOND);
    resume(harness);
    assert_int_equal(run_of(harness)->hero.has.equipment, EQUIPMENT_BLADE);
}

APP_TEST(a_run_with_carried_equipment_and_no_damage_is_resumed_and_watched_as_it_was)
{
    enter_first(harness);
    run_to_goal(harness);
    harness->settings.values[SETTING_NO_DAMAGE] = 1;
    play_again(harness);
    assert_int_equal(run_of(harness)->hero.has.equipment, EQUIPMENT_BLADE);
    run_to_lantern(harness);
    harness->settings.values[SETTING_NO_DAMAGE] = 0;
    resume(harness);
    assert_int_equal(run_of(harness)->hero.has.equipment, EQUIPMENT_BLADE);
    assert_int_equal(run_of(harness)->hero.has.coins, 1);
    int32_t time = run_to_goal(harness);
    assert_int_equal(saved_first(harness).best_assisted, time);

    /* The plain best goes, so that the assisted one is on show. */
    quit(harness);
    Save save = driver_load_save(harness);
    Problems problems = {0};
    save_edit_record(&save, "a.csv")->best = 0;
    assert_true(save_file_write(&save, temp_path(&harness->folder, "saves/slot-1.csv"), &problems));
    save_free(&save);
    choose_second_in_menu(harness);
    assert_scene(harness, "replay");
    assert_int_equal(run_of(harness)->hero.has.equipment, EQUIPMENT_BLADE);
    harness_hold(harness, 0, time);
    assert_int_equal(run_of(harness)->state, STATE_CLEARED);
    assert_int_equal(harness_status(harness).time, time);
}

APP_TEST(a_boss_is_beaten_from_its_last_blow_on)
{
    Shipped lair = shipped_find(shipped_has_boss);
    Input route = shipped_route(lair.name);
    char *stage = read_text(lair.file.path);
    open_campaign(harness);
    harness_write(harness, "game/a.csv", stage);
    free(stage);
    shipped_close(&lair);
    driver_open_map(harness);
    harness_hold(harness, ACTION_CONFIRM, 1);
    harness_hold_until(harness, 0, "play");
    for (int32_t tick = 0; run_of(harness)->fight.state != FIGHT_DEFEAT; tick++) {
        assert_true(tick < input_ticks(&route));
        driver_play(harness, &route, tick, tick + 1);
    }
    assert_int_equal(run_of(harness)->state, STATE_PLAYING);
    assert_true(saved_first(harness).cleared);
    assert_int_equal(saved_lantern_x(harness), -1);
    input_free(&route);
}

APP_TEST(a_best_time_gives_way_once_its_run_no_longer_clears_and_its_replay_is_kept)
{
    open_campaign(harness);
    harness_write(harness, "game/a.csv", FLAT("P,.,.,G,.,.,.,.,.,.,.,."));
    enter(harness);
    int32_t short_time = run_to_goal(harness);
    quit(harness);

    harness_write(harness, "game/a.csv", FLAT("P,.,.,G,.,.,.,.,.,.,.,O"));
    choose_second_in_menu(harness);
    assert_scene(harness, "replay");
    enter(harness);
    assert_true(run_to_goal(harness) > 0);
    play_again(harness);
    harness_hold(harness, 0, TICKS_PER_SECOND);
    run_to_goal(harness);
    assert_int_equal(saved_first(harness).best, short_time);
    quit(harness);

    harness_write(harness, "game/a.csv", FLAT("P,.,.,.,.,.,.,.,.,.,.,G"));
    choose_second_in_menu(harness);
    assert_scene(harness, "options");
    enter(harness);
    int32_t long_time = run_to_goal(harness);
    assert_int_equal(saved_first(harness).best, long_time);
    assert_best_replay(harness, long_time);
    assert_int_equal(count_replays(harness), 2);
}

APP_TEST(a_run_that_went_on_in_a_changed_stage_clears_it_but_sets_no_best_time)
{
    open_campaign(harness);
    harness_write(harness, "game/a.csv", FLAT(".,.,.,.,.,.,.,.,P,L,.,G"));
    enter(harness);
    run_to_lantern(harness);
    quit(harness);
    harness_write(harness, "game/a.csv", FLAT("P,.,.,.,.,.,.,.,.,L,.,G"));
    resume(harness);
    run_to_goal(harness);
    assert_true(saved_first(harness).cleared);
    assert_int_equal(saved_first(harness).best, 0);
}

APP_TEST(a_stage_that_is_renamed_or_leaves_the_map_for_a_while_keeps_its_record)
{
    enter_first(harness);
    int32_t time = run_to_goal(harness);
    quit(harness);
    harness_write(harness, "game/map.csv", ROAD("b.csv,stage,2,0,gate\nc.csv,stage,4,0,gate\n"));
    enter(harness);
    assert_stage(harness, "B");
    run_to_goal(harness);
    quit(harness);
    assert_int_equal(saved_first(harness).best, time);

    assert_int_equal(file_rename(temp_path(&harness->folder, "game/a.csv"),
                                 temp_path(&harness->folder, "game/new.csv")),
                     0);
    harness_write(harness, "game/map.csv",
                  ROAD("a.csv,stage,0,0,gate,new.csv\nc.csv,stage,4,0,gate\n"));
    choose_second_in_menu(harness);
    assert_scene(harness, "replay");
    assert_stage(harness, "A");
}

APP_TEST(closing_an_idle_copy_of_the_game_loses_nothing_that_another_has_won)
{
    open_campaign(harness);
    driver_open_map(harness);
    App *idle = harness->app;
    harness->app = NULL;
    enter(harness);
    int32_t time = run_to_goal(harness);
    play_again(harness);
    run_to_lantern(harness);
    quit(harness);
    app_destroy(idle);
    assert_true(saved_first(harness).cleared);
    assert_int_equal(saved_first(harness).best, time);
    resume(harness);
    assert_int_equal(run_of(harness)->hero.has.equipment, EQUIPMENT_BLADE);
    assert_int_equal(run_of(harness)->hero.has.coins, 1);
}

APP_TEST(the_pause_menu_waits_for_a_player_who_looks_at_another_window)
{
    enter_first(harness);
    harness_tap(harness, ACTION_PAUSE);
    app_notice(harness->app, (Notices){.focus_lost = true});
    harness_hold(harness, 0, 2);
    harness_tap(harness, BUTTON_DOWN);
    assert_scene(harness, "pause");
}

APP_TEST(playing_again_a_stage_that_has_broken_meanwhile_says_why_and_leaves_a_way_on)
{
    enter_first(harness);
    run_to_goal(harness);
    harness_write(harness, "game/a.csv", BROKEN_STAGE);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "broken stage");
    harness_tap(harness, ACTION_BACK);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "map");
}

APP_TEST(each_stage_keeps_its_lantern_and_a_clear_drops_only_its_own)
{
    open_campaign(harness);
    harness_write(harness, "game/b.csv", FLAT("P,.,L,.,.,.,.,.,.,.,.,G"));
    enter(harness);
    run_to_goal(harness);
    play_again(harness);
    run_to_lantern(harness);
    driver_open_map(harness);
    harness_hold(harness, BUTTON_RIGHT, 2 * TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
    run_to_lantern(harness);
    assert_int_equal(saved_lantern_x(harness), 5);

    resume(harness);
    assert_int_equal(harness_hero(harness).x / CELL, 2);
    run_to_goal(harness);
    Save save = driver_load_save(harness);
    assert_null(save_resume(&save, "b.csv"));
    assert_int_equal(saved_lantern_x(harness), 5);
    save_free(&save);
}

static void clear_with_nowhere_to_save(Harness *harness)
{
    harness_write(harness, "saves", "a file in the folder's place");
    enter_first(harness);
    run_to_goal(harness);
}

static void go_back_to_the_title(Harness *harness)
{
    harness_tap(harness, ACTION_PAUSE);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
}

APP_TEST(a_save_that_fails_on_the_way_to_the_title_is_told_and_can_be_tried_again)
{
    clear_with_nowhere_to_save(harness);
    go_on_to_second(harness);
    go_back_to_the_title(harness);
    assert_scene(harness, "not saved");
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "not saved");
    harness_tap(harness, ACTION_BACK);
    assert_scene(harness, "map");

    go_back_to_the_title(harness);
    assert_int_equal(file_remove(temp_path(&harness->folder, "saves")), 0);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "title");
    assert_true(saved_first(harness).cleared);
}

APP_TEST(a_player_whose_save_keeps_failing_can_choose_to_leave_without_it)
{
    clear_with_nowhere_to_save(harness);
    go_on_to_second(harness);
    go_back_to_the_title(harness);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "title");
}

APP_TEST(a_save_that_fails_as_the_window_closes_is_told_even_during_a_fade)
{
    clear_with_nowhere_to_save(harness);
    harness_hold(harness, ACTION_CONFIRM, 2);
    quit(harness);
    assert_scene(harness, "not saved");
    harness_tap(harness, 0);
    assert_int_equal(file_remove(temp_path(&harness->folder, "saves")), 0);
    harness_tap(harness, ACTION_CONFIRM);
    assert_null(harness_status(harness).scene);
    assert_true(saved_first(harness).cleared);
}

APP_TEST(a_window_that_is_closed_twice_goes_though_nothing_can_be_saved)
{
    clear_with_nowhere_to_save(harness);
    quit(harness);
    assert_scene(harness, "not saved");
    quit(harness);
    assert_null(harness_status(harness).scene);
}

APP_TEST(settings_that_could_not_be_saved_are_told_of_on_quitting_and_all_are_saved_later)
{
    harness_start(harness, NULL);
    const char *path = temp_path(&harness->folder, "settings.csv");
    assert_int_equal(folder_make(path), 0);
    harness->settings.values[SETTING_MUSIC] = 10;
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "not saved");
    assert_int_equal(remove(path), 0);
    harness_tap(harness, ACTION_CONFIRM);
    assert_null(harness_status(harness).scene);
    harness_start(harness, NULL);
    assert_int_equal(harness->settings.values[SETTING_MUSIC], 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            rewinding_past_a_lantern_keeps_it_saved_and_lighting_it_again_saves_the_rewind),
        cmocka_unit_test(equipment_that_is_brought_back_to_a_lantern_is_saved),
        cmocka_unit_test(
            a_run_with_carried_equipment_and_no_damage_is_resumed_and_watched_as_it_was),
        cmocka_unit_test(a_boss_is_beaten_from_its_last_blow_on),
        cmocka_unit_test(
            a_best_time_gives_way_once_its_run_no_longer_clears_and_its_replay_is_kept),
        cmocka_unit_test(a_run_that_went_on_in_a_changed_stage_clears_it_but_sets_no_best_time),
        cmocka_unit_test(a_stage_that_is_renamed_or_leaves_the_map_for_a_while_keeps_its_record),
        cmocka_unit_test(closing_an_idle_copy_of_the_game_loses_nothing_that_another_has_won),
        cmocka_unit_test(the_pause_menu_waits_for_a_player_who_looks_at_another_window),
        cmocka_unit_test(
            playing_again_a_stage_that_has_broken_meanwhile_says_why_and_leaves_a_way_on),
        cmocka_unit_test(each_stage_keeps_its_lantern_and_a_clear_drops_only_its_own),
        cmocka_unit_test(a_save_that_fails_on_the_way_to_the_title_is_told_and_can_be_tried_again),
        cmocka_unit_test(a_player_whose_save_keeps_failing_can_choose_to_leave_without_it),
        cmocka_unit_test(a_save_that_fails_as_the_window_closes_is_told_even_during_a_fade),
        cmocka_unit_test(a_window_that_is_closed_twice_goes_though_nothing_can_be_saved),
        cmocka_unit_test(
            settings_that_could_not_be_saved_are_told_of_on_quitting_and_all_are_saved_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
