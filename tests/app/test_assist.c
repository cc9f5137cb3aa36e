/* Assists during a run: what they do, and what the run's replay and best time say of them. */
#include "traveller.h"

#include <kodama/stage/proof.h>

#include <inttypes.h>
#include <string.h>

#define SKY "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.\n"
#define FLOOR "X,X,X,X,X,X,X,X,X,X,X,X\n"
#define OPEN SKY "P,.,.,.,.,.,.,.,.,.,.,G\n" FLOOR
#define THORNS_BEHIND SKY "^,.,.,P,.,.,.,.,.,.,.,G\n" FLOOR

static void start(Rig *rig, const char *text)
{
    rig_write(rig, "stage.csv", text);
    rig_launch(rig, (Launch){.stage_path = temp_path(&rig->folder, "stage.csv"),
                             .record_path = temp_path(&rig->folder, "run.csv")});
}

static int32_t hearts(const Rig *rig)
{
    return world_hero(&rig_status(rig).game->world)->hit_points;
}

static void get_hurt(Rig *rig)
{
    const Character *hero = world_hero(&rig_status(rig).game->world);
    rig_hold(rig, 0, hero->hurt_ticks);
    for (int tick = 0; hero->hurt_ticks == 0; tick++) {
        assert_true(tick < 2 * TICKS_PER_SECOND);
        rig_hold(rig, BUTTON_LEFT, 1);
    }
}

/* Fails the test unless the file is a true replay that clears the stage. */
static Replay load_clear(Rig *rig, const char *name)
{
    Problems problems = {0};
    Replay replay;
    ReplayReport report;
    assert_true(replay_file_load(&replay, temp_path(&rig->folder, name), &problems));
    assert_int_equal(problems.count, 0);
    assert_true(replay_verify(&replay, rig_status(rig).game->stage, NULL, &report));
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(report.world_differs, NO_TICK);
    return replay;
}

/* Returns the helps that the recording and the best run agree on. */
static Helps clear(Rig *rig)
{
    rig_hold_until(rig, BUTTON_RIGHT, "stage clear");
    char name[64];
    snprintf(name, sizeof name, "replays/%016" PRIx64 ".csv", rig_status(rig).game->stage->hash);
    Replay recording = load_clear(rig, "run.csv");
    Replay best = load_clear(rig, name);
    Helps helps = best.helps;
    assert_int_equal(recording.helps, helps);
    replay_free(&recording);
    replay_free(&best);
    return helps;
}

RIG_TEST(no_damage_can_come_and_go_in_a_run_which_replays_but_proves_nothing)
{
    start(rig, THORNS_BEHIND);
    get_hurt(rig);
    rig->settings.values[SETTING_NO_DAMAGE] = true;
    get_hurt(rig);
    get_hurt(rig);
    assert_int_equal(hearts(rig), HERO_HEARTS - 1);
    rig->settings.values[SETTING_NO_DAMAGE] = false;
    get_hurt(rig);
    assert_int_equal(hearts(rig), HERO_HEARTS - 2);
    assert_int_equal(clear(rig), HELP_NO_DAMAGE);

    Replay replay = load_clear(rig, "run.csv");
    assert_int_equal(proof_play(rig_status(rig).game->stage, &replay.input, NULL).state,
                     STATE_DEAD);
    int32_t time = replay.result.time;
    replay_free(&replay);
    rig_start(rig, "stage.csv");
    assert_int_equal(rig_status(rig).best_time, time);
}

RIG_TEST(a_slower_speed_is_for_play_alone_and_is_recorded)
{
    start(rig, OPEN);
    rig->settings.values[SETTING_SPEED] = 50;
    rig_hold(rig, 0, 1);
    assert_int_equal(rig_status(rig).speed, 50);
    rig_tap(rig, ACTION_PAUSE);
    assert_int_equal(rig_status(rig).speed, 100);
    rig->settings.values[SETTING_SPEED] = 100;
    rig_tap(rig, ACTION_PAUSE);
    assert_int_equal(clear(rig), HELP_SLOW);
}

RIG_TEST(a_makers_stage_rewinds_unasked_and_a_faster_plain_run_loses_the_mark)
{
    start(rig, OPEN);
    rig_hold(rig, 0, 30);
    rig_hold(rig, ACTION_REWIND, 10);
    assert_int_equal(rig_status(rig).time, 20);
    assert_int_equal(clear(rig), HELP_REWIND);
    start(rig, OPEN);
    assert_int_equal(clear(rig), 0);
}

/* Leaves the pause menu, or what its fourth item opened, on top. */
static void choose_fourth_in_pause(Rig *rig)
{
    rig_tap(rig, ACTION_PAUSE);
    for (int i = 0; i < 3; i++) {
        rig_tap(rig, BUTTON_DOWN);
    }
    rig_hold(rig, ACTION_CONFIRM, 1);
}

RIG_TEST(the_campaign_has_rewind_and_show_me_only_once_they_are_chosen)
{
    rig_write(rig, "map.csv",
              "[map]\ncolumns,1\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n"
              "[places]\nplace,kind,x,y,art\na.csv,stage,0,0,gate\n[layer]\np\n");
    rig_write(rig, "game/a.csv", SKY ".,.,P,.,.,.,.,.,.,.,.,G\n.,X,X,X,X,X,X,X,X,X,X,X\n");
    rig->campaign_path = temp_path(&rig->folder, "map.csv");
    travel_to_map(rig);
    rig_tap(rig, ACTION_CONFIRM);
    int32_t time = rig_status(rig).time;
    rig_hold(rig, ACTION_REWIND, 5);
    assert_int_equal(rig_status(rig).time, time + 5);
    choose_fourth_in_pause(rig);
    assert_scene(rig, "options");
    rig_tap(rig, ACTION_BACK);
    rig_tap(rig, ACTION_BACK);
    rig_hold_until(rig, BUTTON_LEFT, "game over");
    rig_hold(rig, ACTION_REWIND, 5);
    assert_scene(rig, "game over");

    rig->settings.values[SETTING_REWIND] = rig->settings.values[SETTING_SHOW_ME] = true;
    rig_hold(rig, ACTION_REWIND, TICKS_PER_SECOND);
    assert_int_equal(rig_status(rig).game->world.run.state, STATE_PLAYING);
    choose_fourth_in_pause(rig);
    assert_scene(rig, "show me");
}

RIG_TEST(the_timer_shows_only_when_it_is_chosen)
{
    start(rig, OPEN);
    int in_corner[2] = {0};
    for (int shown = 0; shown <= 1; shown++) {
        rig->settings.values[SETTING_TIMER] = shown;
        rig_hold(rig, 0, 30);
        for (int i = 0; i < rig->list.count; i++) {
            Draw draw = rig->list.items[i].draw;
            bool is_there = draw.z >= Z_MENU && draw.at.x > TARGET_WIDTH * 3 / 4;
            in_corner[shown] += is_there && rig->list.items[i].sprite.image != NO_IMAGE;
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
