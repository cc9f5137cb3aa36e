/* Assists during a run: what they do, and what the run's replay and best time say of them. */
#include "campaign_driver.h"

#include <kodama/stage/proof.h>

#include <inttypes.h>
#include <string.h>

#define SKY "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.\n"
#define FLOOR "X,X,X,X,X,X,X,X,X,X,X,X\n"
#define OPEN SKY "P,.,.,.,.,.,.,.,.,.,.,G\n" FLOOR
#define THORNS_BEHIND SKY "^,.,.,P,.,.,.,.,.,.,.,G\n" FLOOR

static void start(Harness *harness, const char *text)
{
    harness_write(harness, "stage.csv", text);
    harness_launch(harness, (Launch){.stage_path = temp_path(&harness->folder, "stage.csv"),
                                     .record_path = temp_path(&harness->folder, "run.csv")});
}

static int32_t hearts(const Harness *harness)
{
    return world_hero(&harness_status(harness).game->world)->hit_points;
}

static void get_hurt(Harness *harness)
{
    const Character *hero = world_hero(&harness_status(harness).game->world);
    harness_hold(harness, 0, hero->hurt_ticks);
    for (int tick = 0; hero->hurt_ticks == 0; tick++) {
        assert_true(tick < 2 * TICKS_PER_SECOND);
        harness_hold(harness, BUTTON_LEFT, 1);
    }
}

/* Fails the test unless the file is a true replay that clears the stage. */
static Replay load_clear(Harness *harness, const char *name)
{
    Problems problems = {0};
    Replay replay;
    ReplayReport report;
    assert_true(replay_file_load(&replay, temp_path(&harness->folder, name), &problems));
    assert_int_equal(problems.count, 0);
    replay_verify(&replay, harness_status(harness).game->stage, NULL, &report);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(report.world_differs, NO_TICK);
    return replay;
}

/* Returns the helps that the recording and the best run agree on. */
static Helps clear(Harness *harness)
{
    harness_hold_until(harness, BUTTON_RIGHT, "stage clear");
    char name[64];
    snprintf(name, sizeof name, "replays/%016" PRIx64 ".csv",
             harness_status(harness).game->stage->hash);
    Replay recording = load_clear(harness, "run.csv");
    Replay best = load_clear(harness, name);
    Helps helps = best.helps;
    assert_int_equal(recording.helps, helps);
    replay_free(&recording);
    replay_free(&best);
    return helps;
}

APP_TEST(no_damage_can_come_and_go_in_a_run_which_replays_but_proves_nothing)
{
    start(harness, THORNS_BEHIND);
    get_hurt(harness);
    harness->settings.values[SETTING_NO_DAMAGE] = true;
    get_hurt(harness);
    get_hurt(harness);
    assert_int_equal(hearts(harness), HERO_HEARTS - 1);
    harness->settings.values[SETTING_NO_DAMAGE] = false;
    get_hurt(harness);
    assert_int_equal(hearts(harness), HERO_HEARTS - 2);
    assert_int_equal(clear(harness), HELP_NO_DAMAGE);

    Replay replay = load_clear(harness, "run.csv");
    assert_int_equal(proof_play(harness_status(harness).game->stage, &replay.input, NULL).state,
                     STATE_DEAD);
    int32_t time = replay.result.time;
    replay_free(&replay);
    harness_start(harness, "stage.csv");
    assert_int_equal(harness_status(harness).best_time, time);
}

APP_TEST(a_slower_speed_is_for_play_alone_and_is_recorded)
{
    start(harness, OPEN);
    harness->settings.values[SETTING_SPEED] = 50;
    harness_hold(harness, 0, 1);
    assert_int_equal(harness_status(harness).speed, 50);
    harness_tap(harness, ACTION_PAUSE);
    assert_int_equal(harness_status(harness).speed, 100);
    harness->settings.values[SETTING_SPEED] = 100;
    harness_tap(harness, ACTION_PAUSE);
    assert_int_equal(clear(harness), HELP_SLOW);
}

APP_TEST(a_makers_stage_rewinds_unasked_and_a_faster_plain_run_loses_the_mark)
{
    start(harness, OPEN);
    harness_hold(harness, 0, 30);
    harness_hold(harness, ACTION_REWIND, 10);
    assert_int_equal(harness_status(harness).time, 20);
    assert_int_equal(clear(harness), HELP_REWIND);
    start(harness, OPEN);
    assert_int_equal(clear(harness), 0);
}

/* Leaves the pause menu, or what its fourth item opened, on top. */
static void choose_fourth_in_pause(Harness *harness)
{
    harness_tap(harness, ACTION_PAUSE);
    for (int i = 0; i < 3; i++) {
        harness_tap(harness, BUTTON_DOWN);
    }
    harness_hold(harness, ACTION_CONFIRM, 1);
}

APP_TEST(the_campaign_has_rewind_and_show_me_only_once_they_are_chosen)
{
    harness_write(harness, "game/map.csv",
                  "[map]\ncolumns,1\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n"
                  "[places]\nplace,kind,x,y,art\na.csv,stage,0,0,gate\n[layer]\np\n");
    harness_write(harness, "game/a.csv", SKY ".,.,P,.,.,.,.,.,.,.,.,G\n.,X,X,X,X,X,X,X,X,X,X,X\n");
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    int32_t time = harness_status(harness).time;
    harness_hold(harness, ACTION_REWIND, 5);
    assert_int_equal(harness_status(harness).time, time + 5);
    choose_fourth_in_pause(harness);
    assert_scene(harness, "options");
    harness_tap(harness, ACTION_BACK);
    harness_tap(harness, ACTION_BACK);
    harness_hold_until_state(harness, BUTTON_LEFT, STATE_DEAD);
    harness_hold(harness, ACTION_REWIND, 5);
    assert_int_equal(harness_status(harness).game->world.run.state, STATE_DEAD);

    harness->settings.values[SETTING_REWIND] = harness->settings.values[SETTING_SHOW_ME] = true;
    harness_hold(harness, ACTION_REWIND, TICKS_PER_SECOND);
    assert_int_equal(harness_status(harness).game->world.run.state, STATE_PLAYING);
    choose_fourth_in_pause(harness);
    assert_scene(harness, "show me");
    harness_tap(harness, ACTION_BACK);
    harness_tap(harness, ACTION_BACK);
    harness_hold_until_state(harness, BUTTON_LEFT, STATE_DEAD);
    assert_between(harness_hold_until_state(harness, 0, STATE_PLAYING), 1, TICKS_PER_SECOND);
    assert_scene(harness, "play");
}

APP_TEST(the_timer_shows_only_when_it_is_chosen)
{
    start(harness, OPEN);
    int in_corner[2] = {0};
    for (int shown = 0; shown <= 1; shown++) {
        harness->settings.values[SETTING_TIMER] = shown;
        harness_hold(harness, 0, 30);
        for (int i = 0; i < harness->list.count; i++) {
            Draw draw = harness->list.items[i].draw;
            bool is_there = draw.z >= Z_MENU && draw.at.x > TARGET_WIDTH * 3 / 4;
            in_corner[shown] += is_there && harness->list.items[i].sprite.image != NO_IMAGE;
        }
    }
    assert_int_equal(in_corner[0], 0);
    assert_int_equal(in_corner[1], strlen("0:01.00"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_damage_can_come_and_go_in_a_run_which_replays_but_proves_nothing),
        cmocka_unit_test(a_slower_speed_is_for_play_alone_and_is_recorded),
        cmocka_unit_test(a_makers_stage_rewinds_unasked_and_a_faster_plain_run_loses_the_mark),
        cmocka_unit_test(the_campaign_has_rewind_and_show_me_only_once_they_are_chosen),
        cmocka_unit_test(the_timer_shows_only_when_it_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
