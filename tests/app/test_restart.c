/* "Restart stage", and what a lantern keeps through a quit or a reload. */
#include "small_campaign.h"

/* The latch lies behind a one-way drop. `top` is the first row, for a change that moves nothing. */
#define LATCH_STAGE(top, start)                                                        \
    "[stage]\nname,A\nabilities,none\n[tiles]\n" top "\n................\n" start "\n" \
    "XXXXXX..........\nXXXXXX..........\nXXXXXX..........\nXXXXXX..........\n"         \
    "XXXXXX..........\nXXXXXX....L....G\nXXXXXXXXXXXXXXXX\n"                           \
    "[characters]\nswitch,4,2,,id=a,mode=latch\ngate,13,8,a,height=9\n"
#define PLAIN_LATCH_STAGE LATCH_STAGE("................", ".P..............")

static void choose(Harness *harness, int steps_down)
{
    for (int i = 0; i < steps_down; i++) {
        harness_tap(harness, BUTTON_DOWN);
    }
    harness_hold(harness, ACTION_CONFIRM, 1);
}

static void restart_from_pause(Harness *harness)
{
    harness_tap(harness, ACTION_PAUSE);
    assert_scene(harness, "pause");
    choose(harness, 2);
    assert_scene(harness, "play");
}

static void assert_fresh(const Harness *harness)
{
    const Game *game = harness_status(harness).game;
    assert_int_equal(harness_hero(harness).x, game->stage->start[HERO_SLOT].position.x);
    assert_int_equal(harness_status(harness).time, 0);
    assert_true(!run_of(harness)->lantern && !run_of(harness)->retries &&
                !run_of(harness)->hero.has.coins);
}

APP_TEST(a_restarted_stage_file_is_a_new_run_with_its_own_time_and_recording)
{
    harness_write(harness, "a.csv", FIRST("L,."));
    Launch launch = {.stage_path = temp_path(&harness->folder, "a.csv"),
                     .record_path = temp_path(&harness->folder, "run.csv")};
    harness_launch(harness, launch);
    harness->settings.values[SETTING_NO_DAMAGE] = 1;
    run_to_lantern(harness);
    harness->settings.values[SETTING_NO_DAMAGE] = 0;
    restart_from_pause(harness);
    assert_fresh(harness);
    int32_t time = run_to_goal(harness);

    Problems problems = {0};
    Replay replay;
    assert_true(replay_file_load(&replay, launch.record_path, &problems));
    assert_true(replay.result.state == STATE_CLEARED && replay.helps == 0);
    assert_int_equal(input_ticks(&replay.input), time);
    replay_free(&replay);
    harness_start(harness, "a.csv");
    assert_int_equal(harness_status(harness).best_time, time);
}

APP_TEST(a_pause_over_a_death_restarts_from_the_start_and_not_from_the_lantern)
{
    harness_write(harness, "a.csv", "[tiles]\n..........\nPO.L.....G\nXXXXX....X\n");
    harness_start(harness, "a.csv");
    harness_hold_until_state(harness, BUTTON_RIGHT, STATE_DEAD);
    restart_from_pause(harness);
    assert_scene(harness, "play");
    assert_fresh(harness);
}

APP_TEST(a_restart_in_the_campaign_keeps_the_saved_lantern_and_can_set_a_best_time)
{
    enter_first(harness);
    harness_hold(harness, 0, TICKS_PER_SECOND);
    int32_t slow = run_to_goal(harness);
    play_again(harness);
    run_to_lantern(harness);
    restart_from_pause(harness);
    harness_hold(harness, 0, 1);
    resume(harness);
    assert_int_not_equal(run_of(harness)->lantern, 0);

    restart_from_pause(harness);
    assert_fresh(harness);
    assert_int_equal(run_of(harness)->hero.has.equipment, EQUIPMENT_BLADE);
    int32_t time = run_to_goal(harness);
    assert_true(time < slow);
    assert_best_replay(harness, time);
}

static void light_the_lantern_and_quit(Harness *harness)
{
    open_campaign(harness);
    harness_write(harness, "game/a.csv", PLAIN_LATCH_STAGE);
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    run_to_lantern(harness);
    app_notice(harness->app, (Notices){.quit = true});
}

APP_TEST(a_resumed_run_finds_its_gate_open)
{
    light_the_lantern_and_quit(harness);
    resume(harness);
    assert_best_replay(harness, run_to_goal(harness));
}

APP_TEST(a_run_resumed_in_a_changed_stage_finds_its_gate_open_after_a_retry_too)
{
    light_the_lantern_and_quit(harness);
    /* The start is now beside the lantern, so nothing but the save can tell of the latch. */
    harness_write(harness, "game/a.csv", LATCH_STAGE("..............P.", "................"));
    resume(harness);
    harness_tap(harness, BUTTON_RETRY);
    assert_int_equal(harness_hero(harness).x / CELL, 10);
    run_to_goal(harness);
}

APP_TEST(a_gate_that_is_opened_before_a_return_to_the_lantern_is_saved)
{
    open_campaign(harness);
    harness_write(harness, "game/a.csv",
                  "[tiles]\n............\nP.L........G\nXXXXXXXXXXXX\n"
                  "[characters]\nswitch,5,1,,id=a,mode=latch\ngate,8,1,a\n");
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    harness_hold(harness, BUTTON_RIGHT, 45);
    harness_hold(harness, BUTTON_LEFT, 45);
    Save save = driver_load_save(harness);
    const Openings *openings = &save_resume(&save, "a.csv")->openings;
    assert_true(openings->count == 1 && openings->cells[0].x == 5);
    save_free(&save);
}

APP_TEST(a_reload_keeps_what_the_lantern_kept_open_and_a_restart_shuts_it)
{
    harness_write(harness, "a.csv", PLAIN_LATCH_STAGE);
    harness_start(harness, "a.csv");
    run_to_lantern(harness);
    harness_write(harness, "a.csv", LATCH_STAGE("O...............", ".P.............."));
    harness_hold(harness, 0, TICKS_PER_SECOND);
    harness_tap(harness, BUTTON_RETRY);
    const Game *game = harness_status(harness).game;
    int32_t gate = game->stage->placement_count - 1;
    assert_int_equal(game->stage->placements[1].kind, KIND_COIN);
    assert_true(game->world.characters[gate].size.y < CELL);
    restart_from_pause(harness);
    assert_int_equal(game->world.characters[gate].size.y, 9 * CELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restarted_stage_file_is_a_new_run_with_its_own_time_and_recording),
        cmocka_unit_test(a_pause_over_a_death_restarts_from_the_start_and_not_from_the_lantern),
        cmocka_unit_test(a_restart_in_the_campaign_keeps_the_saved_lantern_and_can_set_a_best_time),
        cmocka_unit_test(a_resumed_run_finds_its_gate_open),
        cmocka_unit_test(a_run_resumed_in_a_changed_stage_finds_its_gate_open_after_a_retry_too),
        cmocka_unit_test(a_gate_that_is_opened_before_a_return_to_the_lantern_is_saved),
        cmocka_unit_test(a_reload_keeps_what_the_lantern_kept_open_and_a_restart_shuts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
