/* What a save keeps when time runs back, files change under it, or two games share it. */
#include "small_campaign.h"

#include <stages/shipped.h>

#include <kodama/store/input_file.h>

#include <stdlib.h>

#define FLAT(row) "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n" row "\nX,X,X,X,X,X,X,X,X,X,X,X\n"
#define ROAD(places)                                                                  \
    "[map]\ncolumns,5\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n" \
    "[places]\nplace,kind,x,y,art,file\n" places "[layer]\np,p,p,p,p\n"

static void quit(Rig *rig)
{
    app_notice(rig->app, (Notices){.quit = true});
}

static void enter(Rig *rig)
{
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "play");
}

static int saved_lantern_x(Rig *rig)
{
    Save save = travel_saved(rig);
    const Resume *lit = save_resume(&save, "a.csv");
    int x = lit ? lit->lantern.x : -1;
    save_free(&save);
    return x;
}

static void run_to_column(Rig *rig, int x)
{
    while (rig_hero(rig).x / CELL < x) {
        assert_scene(rig, "play");
        rig_hold(rig, BUTTON_RIGHT, 1);
    }
}

static void rewind_to_column(Rig *rig, int x)
{
    for (int tick = 0; rig_hero(rig).x / CELL > x; tick++) {
        assert_true(tick < 5 * TICKS_PER_SECOND);
        rig_hold(rig, ACTION_REWIND, 1);
    }
}

/* The map's second item, whatever it is. */
static void choose_second_in_menu(Rig *rig)
{
    travel_to_map(rig);
    rig_tap(rig, ACTION_PAUSE);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
}

RIG_TEST(rewinding_past_a_lantern_keeps_it_saved_and_lighting_it_again_saves_the_rewind)
{
    open_campaign(rig);
    rig_write(rig, "game/a.csv", FLAT("P,L,.,.,.,.,L,.,.,.,.,G"));
    enter(rig);
    rig->settings.values[SETTING_REWIND] = 1;
    run_to_column(rig, 8);
    rewind_to_column(rig, 3);
    rig_hold(rig, 0, 2);
    assert_int_equal(saved_lantern_x(rig), 6);
    run_to_column(rig, 8);
    resume(rig);
    int32_t time = run_to_goal(rig);
    assert_int_equal(saved_first(rig).best_assisted, time);
    assert_int_equal(saved_first(rig).best, 0);
}

RIG_TEST(equipment_that_is_brought_back_to_a_lantern_is_saved)
{
    open_campaign(rig);
    rig_write(rig, "game/a.csv", FLAT("P,L,.,long_blade,.,.,.,.,.,.,.,G"));
    enter(rig);
    run_to_column(rig, 4);
    rig_hold(rig, BUTTON_LEFT, TICKS_PER_SECOND);
    resume(rig);
    assert_int_equal(run_of(rig)->hero.has.equipment, EQUIPMENT_BLADE);
}

RIG_TEST(a_run_with_carried_equipment_and_no_damage_is_resumed_and_watched_as_it_was)
{
    enter_first(rig);
    run_to_goal(rig);
    rig->settings.values[SETTING_NO_DAMAGE] = 1;
    play_again(rig);
    assert_int_equal(run_of(rig)->hero.has.equipment, EQUIPMENT_BLADE);
    run_to_lantern(rig);
    rig->settings.values[SETTING_NO_DAMAGE] = 0;
    resume(rig);
    assert_int_equal(run_of(rig)->hero.has.equipment, EQUIPMENT_BLADE);
    assert_int_equal(run_of(rig)->hero.has.coins, 1);
    int32_t time = run_to_goal(rig);
    assert_int_equal(saved_first(rig).best_assisted, time);

    /* The plain best goes, so that the assisted one is on show. */
    quit(rig);
    Save save = travel_saved(rig);
    Problems problems = {0};
    save_edit_record(&save, "a.csv")->best = 0;
    assert_true(save_file_write(&save, temp_path(&rig->folder, "saves/slot-1.csv"), &problems));
    save_free(&save);
    choose_second_in_menu(rig);
    assert_scene(rig, "replay");
    assert_int_equal(run_of(rig)->hero.has.equipment, EQUIPMENT_BLADE);
    rig_hold(rig, 0, time);
    assert_int_equal(run_of(rig)->state, STATE_CLEARED);
    assert_int_equal(rig_status(rig).time, time);
}

RIG_TEST(a_boss_is_beaten_from_its_last_blow_on)
{
    Shipped lair = shipped_find(shipped_has_boss);
    Input route = shipped_route(lair.name);
    char *map =
        string_format(ROAD("a.csv,stage,0,0,lair,%s.csv\nb.csv,stage,2,0,gate\n"), lair.name);
    open_campaign(rig);
    rig_write(rig, "map.csv", map);
    free(map);
    shipped_close(&lair);
    rig->stage_folder = PROJECT_DIR "/stages";
    travel_to_map(rig);
    rig_hold(rig, ACTION_CONFIRM, 1);
    rig_hold_until(rig, 0, "play");
    for (int32_t tick = 0; run_of(rig)->fight.state != FIGHT_DEFEAT; tick++) {
        assert_true(tick < input_ticks(&route));
        travel_play(rig, &route, tick, tick + 1);
    }
    assert_int_equal(run_of(rig)->state, STATE_PLAYING);
    assert_true(saved_first(rig).cleared);
    assert_int_equal(saved_lantern_x(rig), -1);
    input_free(&route);
}

RIG_TEST(a_best_time_gives_way_once_its_run_no_longer_clears_and_its_replay_is_kept)
{
    open_campaign(rig);
    rig_write(rig, "game/a.csv", FLAT("P,.,.,G,.,.,.,.,.,.,.,."));
    enter(rig);
    int32_t short_time = run_to_goal(rig);
    quit(rig);

    rig_write(rig, "game/a.csv", FLAT("P,.,.,G,.,.,.,.,.,.,.,O"));
    choose_second_in_menu(rig);
    assert_scene(rig, "replay");
    enter(rig);
    assert_true(run_to_goal(rig) > 0);
    play_again(rig);
    rig_hold(rig, 0, TICKS_PER_SECOND);
    run_to_goal(rig);
    assert_int_equal(saved_first(rig).best, short_time);
    quit(rig);

    rig_write(rig, "game/a.csv", FLAT("P,.,.,.,.,.,.,.,.,.,.,G"));
    choose_second_in_menu(rig);
    assert_scene(rig, "options");
    enter(rig);
    int32_t long_time = run_to_goal(rig);
    assert_int_equal(saved_first(rig).best, long_time);
    assert_best_replay(rig, long_time);
    assert_int_equal(count_replays(rig), 2);
}

RIG_TEST(a_run_that_went_on_in_a_changed_stage_clears_it_but_sets_no_best_time)
{
    open_campaign(rig);
    rig_write(rig, "game/a.csv", FLAT(".,.,.,.,.,.,.,.,P,L,.,G"));
    enter(rig);
    run_to_lantern(rig);
    quit(rig);
    rig_write(rig, "game/a.csv", FLAT("P,.,.,.,.,.,.,.,.,L,.,G"));
    resume(rig);
    run_to_goal(rig);
    assert_true(saved_first(rig).cleared);
    assert_int_equal(saved_first(rig).best, 0);
}

RIG_TEST(a_stage_that_is_renamed_or_leaves_the_map_for_a_while_keeps_its_record)
{
    enter_first(rig);
    int32_t time = run_to_goal(rig);
    quit(rig);
    rig_write(rig, "map.csv", ROAD("b.csv,stage,2,0,gate\nc.csv,stage,4,0,gate\n"));
    enter(rig);
    assert_stage(rig, "B");
    run_to_goal(rig);
    quit(rig);
    assert_int_equal(saved_first(rig).best, time);

    assert_int_equal(
        file_rename(temp_path(&rig->folder, "game/a.csv"), temp_path(&rig->folder, "game/new.csv")),
        0);
    rig_write(rig, "map.csv", ROAD("a.csv,stage,0,0,gate,new.csv\nc.csv,stage,4,0,gate\n"));
    choose_second_in_menu(rig);
    assert_scene(rig, "replay");
    assert_stage(rig, "A");
}

RIG_TEST(closing_an_idle_copy_of_the_game_loses_nothing_that_another_has_won)
{
    open_campaign(rig);
    travel_to_map(rig);
    App *idle = rig->app;
    rig->app = NULL;
    enter(rig);
    int32_t time = run_to_goal(rig);
    play_again(rig);
    run_to_lantern(rig);
    quit(rig);
    app_destroy(idle);
    assert_true(saved_first(rig).cleared);
    assert_int_equal(saved_first(rig).best, time);
    resume(rig);
    assert_int_equal(run_of(rig)->hero.has.equipment, EQUIPMENT_BLADE);
    assert_int_equal(run_of(rig)->hero.has.coins, 1);
}

RIG_TEST(the_pause_menu_waits_for_a_player_who_looks_at_another_window)
{
    enter_first(rig);
    rig_tap(rig, ACTION_PAUSE);
    app_notice(rig->app, (Notices){.focus_lost = true});
    rig_hold(rig, 0, 2);
    rig_tap(rig, BUTTON_DOWN);
    assert_scene(rig, "pause");
}

RIG_TEST(playing_again_a_stage_that_has_broken_meanwhile_says_why_and_leaves_a_way_on)
{
    enter_first(rig);
    run_to_goal(rig);
    rig_write(rig, "game/a.csv", BROKEN_STAGE);
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "broken stage");
    rig_tap(rig, ACTION_BACK);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "map");
}

RIG_TEST(each_stage_keeps_its_lantern_and_a_clear_drops_only_its_own)
{
    open_campaign(rig);
    rig_write(rig, "game/b.csv", FLAT("P,.,L,.,.,.,.,.,.,.,.,G"));
    enter(rig);
    run_to_goal(rig);
    play_again(rig);
    run_to_lantern(rig);
    travel_to_map(rig);
    rig_hold(rig, BUTTON_RIGHT, 2 * TICKS_PER_SECOND);
    rig_tap(rig, ACTION_CONFIRM);
    run_to_lantern(rig);
    assert_int_equal(saved_lantern_x(rig), 5);

    resume(rig);
    assert_int_equal(rig_hero(rig).x / CELL, 2);
    run_to_goal(rig);
    Save save = travel_saved(rig);
    assert_null(save_resume(&save, "b.csv"));
    assert_int_equal(saved_lantern_x(rig), 5);
    save_free(&save);
}

static void clear_with_nowhere_to_save(Rig *rig)
{
    rig_write(rig, "saves", "a file in the folder's place");
    enter_first(rig);
    run_to_goal(rig);
}

static void go_back_to_the_title(Rig *rig)
{
    rig_tap(rig, ACTION_PAUSE);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
}

RIG_TEST(a_save_that_fails_on_the_way_to_the_title_is_told_and_can_be_tried_again)
{
    clear_with_nowhere_to_save(rig);
    go_on_to_second(rig);
    go_back_to_the_title(rig);
    assert_scene(rig, "not saved");
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "not saved");
    rig_tap(rig, ACTION_BACK);
    assert_scene(rig, "map");

    go_back_to_the_title(rig);
    assert_int_equal(file_remove(temp_path(&rig->folder, "saves")), 0);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "title");
    assert_true(saved_first(rig).cleared);
}

RIG_TEST(a_player_whose_save_keeps_failing_can_choose_to_leave_without_it)
{
    clear_with_nowhere_to_save(rig);
    go_on_to_second(rig);
    go_back_to_the_title(rig);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "title");
}

RIG_TEST(a_save_that_fails_as_the_window_closes_is_told_even_during_a_fade)
{
    clear_with_nowhere_to_save(rig);
    rig_hold(rig, ACTION_CONFIRM, 2);
    quit(rig);
    assert_scene(rig, "not saved");
    rig_tap(rig, 0);
    assert_int_equal(file_remove(temp_path(&rig->folder, "saves")), 0);
    rig_tap(rig, ACTION_CONFIRM);
    assert_null(rig_status(rig).scene);
    assert_true(saved_first(rig).cleared);
}

RIG_TEST(a_window_that_is_closed_twice_goes_though_nothing_can_be_saved)
{
    clear_with_nowhere_to_save(rig);
    quit(rig);
    assert_scene(rig, "not saved");
    quit(rig);
    assert_null(rig_status(rig).scene);
}

RIG_TEST(settings_that_could_not_be_saved_are_told_of_on_quitting_and_all_are_saved_later)
{
    rig_start(rig, NULL);
    const char *path = temp_path(&rig->folder, "settings.csv");
    assert_int_equal(folder_make(path), 0);
    rig->settings.values[SETTING_MUSIC] = 10;
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "not saved");
    assert_int_equal(remove(path), 0);
    rig_tap(rig, ACTION_CONFIRM);
    assert_null(rig_status(rig).scene);
    rig_start(rig, NULL);
    assert_int_equal(rig->settings.values[SETTING_MUSIC], 10);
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
