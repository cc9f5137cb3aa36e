/* The boss rush and the timed run of the whole game, through the campaign's scenes. */
#include "small_campaign.h"

/* A forks to B and C, which both lead on to D. E is an extra, and the dojo lies left of A. */
static const char FORKED_MAP[] =
    "[map]\ncolumns,7\nrows,3\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n"
    "[places]\nplace,kind,x,y,art,bells\ndojo,timed_runs,0,0,dais\na.csv,stage,1,0,gate\n"
    "b.csv,stage,3,0,gate\nc.csv,stage,3,2,gate\nd.csv,stage,5,0,gate\ne.csv,stage,6,0,gate,1\n"
    "[layer]\np,p,p,p,p,p,p\n.,.,p,.,p\n.,.,p,p,p\n";

/* From its lantern, the goal is to the left and a pit is to the right, well short of the boss. */
#define LAIR(name)                                                                            \
    "[stage]\nname," name "\n[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.," \
    ".,.,.,.,.,.,.,.,.,.,.,.,.\nP,.,G,.,.,L,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.," \
    ".,.,.,boar_lord,.,.,.,.,.,.\nX,X,X,X,X,X,X,.,.,.,.,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X," \
    "X,X,X,X,X,X,X,X,X,X,X\n"

#define SAVE(last)                                                                     \
    "[save]\nformat,3\nplace,dojo\n[stages]\nstage,cleared,bells,best,best_assisted\n" \
    "a.csv,yes,,900,0\nb.csv,yes,,900,0\n" last "[end]\n"

static void open_map(Harness *harness, const char *save)
{
    harness_write(harness, "game/map.csv", FORKED_MAP);
    harness_write(harness, "game/a.csv",
                  EASY_STAGE("A") "[characters]\nkind,x,y,parent,options\nvoice,1,1,,text=Hi\n");
    harness_write(harness, "game/b.csv", LAIR("B"));
    harness_write(harness, "game/c.csv", EASY_STAGE("C"));
    harness_write(harness, "game/d.csv", LAIR("D"));
    harness_write(harness, "game/e.csv", LAIR("E"));
    harness_write(harness, "saves/slot-1.csv", save);
    driver_open_map(harness);
}

static void open_course(Harness *harness, Course course)
{
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "question");
    if (course == COURSE_WHOLE_GAME) {
        harness_tap(harness, BUTTON_DOWN);
    }
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "splits");
}

/* From the card of splits. Returns the stage's time. */
static int32_t clear(Harness *harness, const char *stage, int idle_ticks, Actions way)
{
    harness_tap(harness, ACTION_CONFIRM);
    assert_stage(harness, stage);
    harness_hold(harness, 0, idle_ticks);
    harness_hold_until(harness, way, "splits");
    return harness_status(harness).time;
}

static int32_t run_whole_game(Harness *harness, int idle_ticks)
{
    int32_t time = clear(harness, "A", idle_ticks, BUTTON_RIGHT);
    harness_tap(harness, BUTTON_DOWN);
    time += clear(harness, "C", 0, BUTTON_RIGHT);
    return time + clear(harness, "D", 0, BUTTON_RIGHT);
}

static int32_t saved_time(Harness *harness, Course course, RunSlot slot)
{
    Save save = driver_load_save(harness);
    int32_t time = save.runs[course][slot].time;
    save_free(&save);
    return time;
}

APP_TEST(timed_runs_wait_until_the_game_is_won)
{
    open_map(harness, SAVE(""));
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "map");
}

APP_TEST(a_run_takes_one_side_of_a_fork_and_keeps_a_split_for_each_stage_but_no_clear)
{
    open_map(harness, SAVE("d.csv,yes,,900,0\n"));
    open_course(harness, COURSE_WHOLE_GAME);
    int32_t time = run_whole_game(harness, 0);
    Save save = driver_load_save(harness);
    const TimedRun *best = &save.runs[COURSE_WHOLE_GAME][RUN_BEST];
    assert_int_equal(best->time, time);
    assert_int_equal(best->split_count, 3);
    assert_string_equal(best->splits[1].stage, "c.csv");
    assert_between(best->splits[1].time, best->splits[0].time + 1, time - 1);
    assert_int_equal(best->splits[2].time, time);
    assert_false(timed_run_exists(&save.runs[COURSE_WHOLE_GAME][RUN_UNDER_WAY]));
    assert_false(save_record(&save, "c.csv").cleared);
    assert_int_equal(save_record(&save, "a.csv").best, 900);
    assert_int_equal(save.inventory.coins, 0);
    save_free(&save);
}

APP_TEST(only_a_faster_run_replaces_the_best_and_nobody_speaks_to_hold_it_up)
{
    open_map(harness, SAVE("d.csv,yes,,900,0\n"));
    open_course(harness, COURSE_WHOLE_GAME);
    int32_t first = run_whole_game(harness, 100);
    assert_int_equal(run_whole_game(harness, 200), first + 100);
    assert_int_equal(saved_time(harness, COURSE_WHOLE_GAME, RUN_BEST), first);
    run_whole_game(harness, 50);
    assert_int_equal(saved_time(harness, COURSE_WHOLE_GAME, RUN_BEST), first - 50);
}

APP_TEST(a_run_goes_on_after_a_quit_and_neither_that_nor_a_restart_wins_time_back)
{
    open_map(harness, SAVE("d.csv,yes,,900,0\n"));
    open_course(harness, COURSE_WHOLE_GAME);
    int32_t time = clear(harness, "A", 0, BUTTON_RIGHT);
    harness_tap(harness, ACTION_CONFIRM);
    harness_hold(harness, 0, 100);
    harness_tap(harness, ACTION_PAUSE);
    time += harness_status(harness).time;
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    assert_between(harness_status(harness).time, 0, 50);
    time += harness_status(harness).time;
    app_notice(harness->app, (Notices){.quit = true});

    driver_open_map(harness);
    open_course(harness, COURSE_WHOLE_GAME);
    time += clear(harness, "B", 0, BUTTON_RIGHT);
    time += clear(harness, "D", 0, BUTTON_RIGHT);
    assert_int_equal(saved_time(harness, COURSE_WHOLE_GAME, RUN_BEST), time);
}

APP_TEST(giving_a_run_up_takes_two_presses)
{
    open_map(harness, SAVE("d.csv,yes,,900,0\n"));
    open_course(harness, COURSE_WHOLE_GAME);
    clear(harness, "A", 0, BUTTON_RIGHT);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, BUTTON_UP);
    clear(harness, "C", 0, BUTTON_RIGHT);
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, ACTION_CONFIRM);
    harness_tap(harness, ACTION_CONFIRM);
    int32_t time = clear(harness, "A", 0, BUTTON_RIGHT);
    assert_int_equal(saved_time(harness, COURSE_WHOLE_GAME, RUN_UNDER_WAY), time);
}

APP_TEST(a_boss_rush_takes_each_boss_from_its_lantern)
{
    open_map(harness, SAVE("d.csv,yes,,900,0\n"));
    open_course(harness, COURSE_BOSSES);
    int32_t time = clear(harness, "B", 0, BUTTON_LEFT);
    time += clear(harness, "D", 0, BUTTON_LEFT);
    assert_int_equal(saved_time(harness, COURSE_BOSSES, RUN_BEST), time);
    assert_int_equal(saved_time(harness, COURSE_WHOLE_GAME, RUN_BEST), 0);
}

APP_TEST(a_boss_rush_has_three_tries_for_all_its_bosses)
{
    open_map(harness, SAVE("d.csv,yes,,900,0\n"));
    open_course(harness, COURSE_BOSSES);
    harness_tap(harness, ACTION_CONFIRM);
    harness_hold_until_state(harness, BUTTON_RIGHT, STATE_DEAD);
    harness_hold_until(harness, BUTTON_LEFT, "splits");
    clear(harness, "D", 0, BUTTON_RIGHT);
    assert_int_equal(run_of(harness)->state, STATE_DEAD);
    assert_int_equal(run_of(harness)->retries, 1);
    assert_int_equal(saved_time(harness, COURSE_BOSSES, RUN_BEST), 0);
    assert_int_equal(saved_time(harness, COURSE_BOSSES, RUN_UNDER_WAY), 0);
}

APP_TEST(a_run_with_an_assist_is_kept_apart)
{
    open_map(harness, SAVE("d.csv,yes,,900,0\n[run]\ncourse,bosses\nis,under_way\ntime,500\n"
                           "helps,rewind\nsplit,b.csv,500,main\n"));
    open_course(harness, COURSE_BOSSES);
    int32_t time = clear(harness, "D", 0, BUTTON_LEFT);
    assert_int_equal(saved_time(harness, COURSE_BOSSES, RUN_BEST_ASSISTED), 500 + time);
    assert_int_equal(saved_time(harness, COURSE_BOSSES, RUN_BEST), 0);
}

APP_TEST(a_best_run_from_before_the_pack_grew_gives_way)
{
    open_map(harness, SAVE("d.csv,yes,,900,0\n[run]\ncourse,whole_game\nis,best\ntime,5\n"
                           "split,a.csv,5,main\n"));
    open_course(harness, COURSE_WHOLE_GAME);
    int32_t time = run_whole_game(harness, 0);
    assert_int_equal(saved_time(harness, COURSE_WHOLE_GAME, RUN_BEST), time);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timed_runs_wait_until_the_game_is_won),
        cmocka_unit_test(
            a_run_takes_one_side_of_a_fork_and_keeps_a_split_for_each_stage_but_no_clear),
        cmocka_unit_test(only_a_faster_run_replaces_the_best_and_nobody_speaks_to_hold_it_up),
        cmocka_unit_test(a_run_goes_on_after_a_quit_and_neither_that_nor_a_restart_wins_time_back),
        cmocka_unit_test(giving_a_run_up_takes_two_presses),
        cmocka_unit_test(a_boss_rush_takes_each_boss_from_its_lantern),
        cmocka_unit_test(a_boss_rush_has_three_tries_for_all_its_bosses),
        cmocka_unit_test(a_run_with_an_assist_is_kept_apart),
        cmocka_unit_test(a_best_run_from_before_the_pack_grew_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
