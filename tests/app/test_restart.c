/* "Restart stage", and what a lantern keeps through a quit or a reload. */
#include "small_campaign.h"

/* The latch lies behind a one-way drop. `top` is the first row, for a change that moves nothing. */
#define LATCH_STAGE(top, start)                                                        \
    "[stage]\nname,A\nabilities,none\n[tiles]\n" top "\n................\n" start "\n" \
    "XXXXXX..........\nXXXXXX..........\nXXXXXX..........\nXXXXXX..........\n"         \
    "XXXXXX..........\nXXXXXX....L....G\nXXXXXXXXXXXXXXXX\n"                           \
    "[characters]\nswitch,4,2,,id=a,mode=latch\ngate,13,8,a,height=9\n"
#define PLAIN_LATCH_STAGE LATCH_STAGE("................", ".P..............")

static void choose(Rig *rig, int steps_down)
{
    for (int i = 0; i < steps_down; i++) {
        rig_tap(rig, BUTTON_DOWN);
    }
    rig_hold(rig, ACTION_CONFIRM, 1);
}

static void restart_from_pause(Rig *rig)
{
    rig_tap(rig, ACTION_PAUSE);
    assert_scene(rig, "pause");
    choose(rig, 2);
    assert_scene(rig, "play");
}

static void assert_fresh(const Rig *rig)
{
    const Game *game = rig_status(rig).game;
    assert_int_equal(rig_hero(rig).x, game->stage->start[HERO_SLOT].position.x);
    assert_int_equal(rig_status(rig).time, 0);
    assert_true(!run_of(rig)->lantern && !run_of(rig)->retries && !run_of(rig)->hero.has.coins);
}

RIG_TEST(a_restarted_stage_file_is_a_new_run_with_its_own_time_and_recording)
{
    rig_write(rig, "a.csv", FIRST("L,."));
    Launch launch = {.stage_path = temp_path(&rig->folder, "a.csv"),
                     .record_path = temp_path(&rig->folder, "run.csv")};
    rig_launch(rig, launch);
    rig->settings.values[SETTING_NO_DAMAGE] = 1;
    run_to_lantern(rig);
    rig->settings.values[SETTING_NO_DAMAGE] = 0;
    restart_from_pause(rig);
    assert_fresh(rig);
    int32_t time = run_to_goal(rig);

    Problems problems = {0};
    Replay replay;
    assert_true(replay_file_load(&replay, launch.record_path, &problems));
    assert_true(replay.result.state == STATE_CLEARED && replay.helps == 0);
    assert_int_equal(input_ticks(&replay.input), time);
    replay_free(&replay);
    rig_start(rig, "a.csv");
    assert_int_equal(rig_status(rig).best_time, time);
}

RIG_TEST(the_death_card_restarts_from_the_start_and_not_from_the_lantern)
{
    rig_write(rig, "a.csv", "[tiles]\n..........\nPO.L.....G\nXXXXX....X\n");
    rig_start(rig, "a.csv");
    rig_hold_until(rig, BUTTON_RIGHT, "game over");
    rig_tap(rig, 0);
    choose(rig, 1);
    assert_scene(rig, "play");
    assert_fresh(rig);
}

RIG_TEST(a_restart_in_the_campaign_keeps_the_saved_lantern_and_can_set_a_best_time)
{
    enter_first(rig);
    rig_hold(rig, 0, TICKS_PER_SECOND);
    int32_t slow = run_to_goal(rig);
    play_again(rig);
    run_to_lantern(rig);
    restart_from_pause(rig);
    rig_hold(rig, 0, 1);
    resume(rig);
    assert_int_not_equal(run_of(rig)->lantern, 0);

    restart_from_pause(rig);
    assert_fresh(rig);
    assert_int_equal(run_of(rig)->hero.has.equipment, EQUIPMENT_BLADE);
    int32_t time = run_to_goal(rig);
    assert_true(time < slow);
    assert_best_replay(rig, time);
}

static void light_the_lantern_and_quit(Rig *rig)
{
    open_campaign(rig);
    rig_write(rig, "game/a.csv", PLAIN_LATCH_STAGE);
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    run_to_lantern(rig);
    app_notice(rig->app, (Notices){.quit = true});
}

RIG_TEST(a_resumed_run_finds_its_gate_open)
{
    light_the_lantern_and_quit(rig);
    resume(rig);
    assert_best_replay(rig, run_to_goal(rig));
}

RIG_TEST(a_run_resumed_in_a_changed_stage_finds_its_gate_open_after_a_retry_too)
{
    light_the_lantern_and_quit(rig);
    /* The start is now beside the lantern, so nothing but the save can tell of the latch. */
    rig_write(rig, "game/a.csv", LATCH_STAGE("..............P.", "................"));
    resume(rig);
    rig_tap(rig, BUTTON_RETRY);
    assert_int_equal(rig_hero(rig).x / CELL, 10);
    run_to_goal(rig);
}

RIG_TEST(a_gate_that_is_opened_before_a_return_to_the_lantern_is_saved)
{
    open_campaign(rig);
    rig_write(rig, "game/a.csv",
              "[tiles]\n............\nP.L........G\nXXXXXXXXXXXX\n"
              "[characters]\nswitch,5,1,,id=a,mode=latch\ngate,8,1,a\n");
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    rig_hold(rig, BUTTON_RIGHT, 45);
    rig_hold(rig, BUTTON_LEFT, 45);
    Save save = travel_saved(rig);
    const Openings *openings = &save_resume(&save, "a.csv")->openings;
    assert_true(openings->count == 1 && openings->cells[0].x == 5);
    save_free(&save);
}

RIG_TEST(a_reload_keeps_what_the_lantern_kept_open_and_a_restart_shuts_it)
{
    rig_write(rig, "a.csv", PLAIN_LATCH_STAGE);
    rig_start(rig, "a.csv");
    run_to_lantern(rig);
    rig_write(rig, "a.csv", LATCH_STAGE("O...............", ".P.............."));
    rig_hold(rig, 0, TICKS_PER_SECOND);
    rig_tap(rig, BUTTON_RETRY);
    const Game *game = rig_status(rig).game;
    int32_t gate = game->stage->placement_count - 1;
    assert_int_equal(game->stage->placements[1].kind, KIND_COIN);
    assert_true(game->world.characters[gate].size.y < CELL);
    restart_from_pause(rig);
    assert_int_equal(game->world.characters[gate].size.y, 9 * CELL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restarted_stage_file_is_a_new_run_with_its_own_time_and_recording),
        cmocka_unit_test(the_death_card_restarts_from_the_start_and_not_from_the_lantern),
        cmocka_unit_test(a_restart_in_the_campaign_keeps_the_saved_lantern_and_can_set_a_best_time),
        cmocka_unit_test(a_resumed_run_finds_its_gate_open),
        cmocka_unit_test(a_run_resumed_in_a_changed_stage_finds_its_gate_open_after_a_retry_too),
        cmocka_unit_test(a_gate_that_is_opened_before_a_return_to_the_lantern_is_saved),
        cmocka_unit_test(a_reload_keeps_what_the_lantern_kept_open_and_a_restart_shuts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
