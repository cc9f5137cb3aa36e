/* A stage's secret exit, through the campaign's scenes and in free play. */
#include "small_campaign.h"

#include <stdlib.h>

/* A path runs right from A to B, and another runs down from A to the hidden C. */
#define FORKED_MAP(row)                                                               \
    "[map]\ncolumns,3\nrows,4\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n" \
    "[places]\nplace,kind,x,y,art,after,exit\na.csv,stage,0,0,gate\n" row "\n"        \
    "b.csv,stage,2,0,gate\n[layer]\np,p,p\np\np\np\n"

/* The secret exit is the nearer, on the left. */
static const char TWO_EXITS[] =
    "[stage]\nname,A\n[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,P,.,.,.,.,.,.,.,G\n"
    "X,X,X,X,X,X,X,X,X,X,X,X\n[characters]\nkind,x,y,parent,options\ngoal,0,1,,exit=secret\n";

static void enter_forked(Harness *harness)
{
    harness_write(harness, "game/map.csv", FORKED_MAP("c.csv,stage,0,3,gate,a.csv,secret"));
    harness_write(harness, "game/a.csv", TWO_EXITS);
    harness_write(harness, "game/b.csv", EASY_STAGE("B"));
    harness_write(harness, "game/c.csv", EASY_STAGE("C"));
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, "A");
}

static int32_t run_to_secret(Harness *harness)
{
    harness_hold_until(harness, BUTTON_LEFT, "stage clear");
    return harness_status(harness).time;
}

/* From the map, once any path has been revealed. */
static void walk_and_enter(Harness *harness, Actions way)
{
    assert_scene(harness, "map");
    harness_hold(harness, 0, 4 * TICKS_PER_SECOND);
    harness_hold(harness, way, TICKS_PER_SECOND);
    harness_tap(harness, ACTION_CONFIRM);
}

static StageRecord saved_secret(Harness *harness)
{
    Save save = driver_load_save(harness);
    StageRecord record = save_exit_record(&save, "a.csv", EXIT_SECRET);
    save_free(&save);
    return record;
}

APP_TEST(the_main_exit_leaves_the_secret_path_shut_and_the_secret_exit_opens_it_for_good)
{
    enter_forked(harness);
    run_to_goal(harness);
    harness_tap(harness, ACTION_CONFIRM);
    /* Not one step down is open, so the courier still stands at A. */
    walk_and_enter(harness, BUTTON_DOWN);
    assert_stage(harness, "A");
    run_to_secret(harness);
    harness_tap(harness, ACTION_CONFIRM);
    walk_and_enter(harness, BUTTON_DOWN);
    assert_stage(harness, "C");
    driver_open_map(harness);
    walk_and_enter(harness, BUTTON_DOWN);
    assert_stage(harness, "C");
}

APP_TEST(the_secret_exit_clears_the_stage_and_so_opens_the_main_path_too)
{
    enter_forked(harness);
    run_to_secret(harness);
    assert_true(saved_first(harness).cleared && saved_first(harness).best == 0);
    harness_tap(harness, ACTION_CONFIRM);
    walk_and_enter(harness, BUTTON_RIGHT);
    assert_stage(harness, "B");
}

APP_TEST(each_exit_keeps_its_own_best_time_and_replay)
{
    enter_forked(harness);
    int32_t main_time = run_to_goal(harness);
    play_again(harness);
    int32_t secret_time = run_to_secret(harness);
    assert_true(secret_time < main_time);
    assert_int_equal(harness_status(harness).best_time, 0);
    play_again(harness);
    harness_hold(harness, 0, TICKS_PER_SECOND);
    run_to_goal(harness);
    assert_int_equal(harness_status(harness).best_time, main_time);
    assert_int_equal(saved_first(harness).best, main_time);
    assert_int_equal(saved_secret(harness).best, secret_time);
    assert_int_equal(count_replays(harness), 2);
}

APP_TEST(outside_the_campaign_a_secret_run_does_not_replace_the_best_run)
{
    harness_write(harness, "own/a.csv", TWO_EXITS);
    harness_start(harness, "own/a.csv");
    int32_t main_time = run_to_goal(harness);
    harness_start(harness, "own/a.csv");
    int32_t secret_time = run_to_secret(harness);
    assert_int_equal(harness_status(harness).best_time, 0);
    harness_start(harness, "own/a.csv");
    assert_int_equal(harness_status(harness).best_time, main_time);
    run_to_secret(harness);
    assert_int_equal(harness_status(harness).best_time, secret_time);
}

APP_TEST(a_secret_place_must_say_whose_exit_leads_to_it)
{
    harness_write(harness, "game/map.csv", FORKED_MAP("c.csv,stage,0,3,gate,,secret"));
    Problems problems = {0};
    assert_null(campaign_load(temp_path(&harness->folder, "game/map.csv"), &problems));
    assert_non_null(strstr(problems.items[0].message, "\"after\""));
    problems_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_main_exit_leaves_the_secret_path_shut_and_the_secret_exit_opens_it_for_good),
        cmocka_unit_test(the_secret_exit_clears_the_stage_and_so_opens_the_main_path_too),
        cmocka_unit_test(each_exit_keeps_its_own_best_time_and_replay),
        cmocka_unit_test(outside_the_campaign_a_secret_run_does_not_replace_the_best_run),
        cmocka_unit_test(a_secret_place_must_say_whose_exit_leads_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
