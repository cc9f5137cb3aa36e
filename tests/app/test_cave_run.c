/* The endless caves, through the real scenes. Floors are cleared by the solver's buttons. */

#include "campaign_driver.h"

#include <kodama/os/clock.h>
#include <kodama/solver/solver.h>
#include <kodama/store/caves_file.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define RECORDS(rows) "[caves]\nformat,1\n" rows "[end]\n"
#define RUN_ON_FLOOR_2(tries) \
    RECORDS("best_floor,2\nbest_seed,7\nrun_floor,2\nrun_seed,7\nrun_tries," tries "\n")

enum { CONFIRM = ACTION_CONFIRM, PATIENCE_TICKS = 100000, PATIENCE_NS = 5000000 };

static void choose(Harness *harness, int steps_down)
{
    for (int i = 0; i < abs(steps_down); i++) {
        harness_tap(harness, steps_down > 0 ? BUTTON_DOWN : BUTTON_UP);
    }
    harness_tap(harness, CONFIRM);
}

static void open_caves(Harness *harness, const char *records)
{
    if (records) {
        harness_write(harness, "saves/caves.csv", records);
    }
    harness_start(harness, NULL);
    choose(harness, 1);
    assert_scene(harness, "caves");
}

static void wait_for_floor(Harness *harness)
{
    for (int tick = 0; strcmp(harness_status(harness).scene, "digging") == 0; tick++) {
        assert_true(tick < PATIENCE_TICKS);
        clock_sleep_ns(PATIENCE_NS);
        harness_hold(harness, 0, 1);
    }
    harness_tap(harness, 0);
    assert_scene(harness, "play");
}

static CaveRecords saved(Harness *harness)
{
    CaveRecords records;
    Problems problems = {0};
    const char *path = temp_path(&harness->folder, "saves/caves.csv");
    assert_int_equal(caves_file_load(&records, path, &problems), SAVE_VALID);
    return records;
}

/* Plays to the character in that slot, or clears the floor. */
static void play_to(Harness *harness, int32_t target)
{
    const Game *game = harness_status(harness).game;
    SolverOptions options = {.target = target, .no_damage = true, .max_ticks = 5000000};
    Solution solution = solver_solve_from(game->stage, &game->world, &options);
    assert_int_equal(solution.verdict, VERDICT_SOLVED);
    Input input = input_from_ticks(solution.route.held, solution.route.ticks);
    driver_play(harness, &input, 0, input_ticks(&input));
    input_free(&input);
    solution_free(&solution);
}

static int32_t slot_of(const Harness *harness, Kind kind)
{
    const Stage *stage = harness_status(harness).game->stage;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (stage->placements[slot].kind == kind) {
            return slot;
        }
    }
    fail_msg("the floor has no %s", kind_name(kind));
    return 0;
}

/* Outside the rules: a short cut to what a test is about. */
static void put_hero_at(Harness *harness, Kind kind)
{
    Game *game = (Game *)harness_status(harness).game;
    assert_true(game_move_hero(game, game->stage->start[slot_of(harness, kind)].position));
    harness_hold(harness, 0, 30);
}

static void die(Harness *harness)
{
    ((Game *)harness_status(harness).game)->world.run.state = STATE_DEAD;
    harness_hold(harness, 0, 1);
}

static void assert_file(Harness *harness, const char *name, const char *text)
{
    Bytes bytes;
    assert_int_equal(file_read(temp_path(&harness->folder, name), 1 << 20, &bytes), 0);
    assert_string_equal(bytes.data, text);
    free(bytes.data);
}

APP_TEST(a_dialled_seed_leads_down_floor_after_floor_and_the_depth_is_saved)
{
    open_caves(harness, NULL);
    choose(harness, 2);
    assert_scene(harness, "seed");
    harness_tap(harness, BUTTON_DOWN);
    harness_tap(harness, BUTTON_LEFT);
    harness_tap(harness, BUTTON_UP);
    harness_tap(harness, CONFIRM);
    wait_for_floor(harness);
    assert_stage(harness, "Cave 19, floor 1");
    play_to(harness, TARGET_CLEAR);
    harness_hold_until(harness, 0, "floor clear");
    CaveRecords records = saved(harness);
    assert_true(records.best.floor == 2 && records.best.seed == 19 && records.run.at.floor == 2);
    assert_int_equal(records.run.coins, harness_status(harness).game->world.run.hero.has.coins);
    assert_int_equal(records.daily.floor, 0);
    choose(harness, 0);
    wait_for_floor(harness);
    assert_stage(harness, "Cave 19, floor 2");
}

static void type(Harness *harness, const char *text)
{
    for (; *text; text++) {
        GuiEvent event = {.type = GUI_TEXT, .letter = (uint32_t)*text};
        if (*text == '\b') {
            event = (GuiEvent){.type = GUI_KEY, .key = GUI_BACKSPACE};
        }
        app_notice(harness->app, (Notices){.gui = &event, .gui_count = 1});
        /* As the number pad's 8 does. */
        harness_tap(harness, *text == '8' ? BUTTON_UP : 0);
    }
}

APP_TEST(a_typed_seed_takes_up_to_eight_digits_and_nothing_else)
{
    open_caves(harness, NULL);
    choose(harness, 2);
    harness_tap(harness, BUTTON_UP);
    type(harness, "Cave 48-15\b6 234299");
    harness_tap(harness, CONFIRM);
    wait_for_floor(harness);
    assert_stage(harness, "Cave 48162342, floor 1");
}

APP_TEST(equipment_is_carried_down_and_a_bell_and_a_hundred_coins_each_give_a_try)
{
    open_caves(harness, RECORDS("run_floor,1\nrun_seed,1\nrun_tries,2\nrun_coins,99\n"
                                "run_equipment,cape\n"));
    choose(harness, 0);
    wait_for_floor(harness);
    put_hero_at(harness, KIND_COIN);
    put_hero_at(harness, KIND_BELL);
    put_hero_at(harness, KIND_PIERCING_CHARM);
    put_hero_at(harness, KIND_GOAL);
    harness_hold_until(harness, 0, "floor clear");
    assert_int_equal(saved(harness).run.tries, 4);
    choose(harness, 0);
    wait_for_floor(harness);
    assert_int_equal(harness_status(harness).game->world.run.hero.has.equipment,
                     EQUIPMENT_CAPE | EQUIPMENT_CHARM);
}

APP_TEST(each_death_and_each_retry_costs_a_try_at_once_and_the_last_ends_the_run)
{
    open_caves(harness, RUN_ON_FLOOR_2("3"));
    choose(harness, 0);
    wait_for_floor(harness);
    assert_stage(harness, "Cave 7, floor 2");
    die(harness);
    assert_int_equal(saved(harness).run.tries, 2);
    assert_between(harness_hold_until_state(harness, 0, STATE_PLAYING), 1, TICKS_PER_SECOND - 1);
    harness_hold(harness, 0, 1);
    assert_scene(harness, "play");
    assert_int_equal(saved(harness).run.tries, 2);
    harness_tap(harness, ACTION_PAUSE);
    choose(harness, 1);
    assert_int_equal(saved(harness).run.tries, 1);
    die(harness);
    harness_tap(harness, ACTION_PAUSE);
    harness_hold_until(harness, 0, "run over");
    harness_tap(harness, 0);
    assert_string_equal(app_soundtrack(harness->app).jingle, "game_over");
    assert_true(saved(harness).run.at.floor == 0 && saved(harness).best.floor == 2);
    choose(harness, 0);
    wait_for_floor(harness);
    assert_stage(harness, "Cave 7, floor 1");
    assert_int_equal(saved(harness).run.tries, 3);
}

APP_TEST(restarting_a_floor_costs_a_try_like_a_retry_and_the_last_try_cannot_be_spent_on_it)
{
    open_caves(harness, RUN_ON_FLOOR_2("4"));
    choose(harness, 0);
    wait_for_floor(harness);
    harness->settings.values[SETTING_NO_DAMAGE] = 1;
    put_hero_at(harness, KIND_LANTERN);
    harness->settings.values[SETTING_NO_DAMAGE] = 0;
    harness_tap(harness, ACTION_PAUSE);
    choose(harness, 2);
    assert_int_equal(harness_status(harness).game->world.run.lantern, 0);
    assert_true(saved(harness).run.tries == 3 && saved(harness).run.ticks > 0);
    assert_int_equal(saved(harness).run.helps, HELP_NO_DAMAGE);
    for (int tries = 2; tries >= 1; tries--) {
        die(harness);
        harness_tap(harness, ACTION_PAUSE);
        choose(harness, 2);
        assert_scene(harness, "play");
        assert_int_equal(saved(harness).run.tries, tries);
    }
    harness_tap(harness, ACTION_PAUSE);
    choose(harness, 2);
    assert_scene(harness, "options");
}

APP_TEST(a_run_with_an_assist_has_a_record_of_its_own)
{
    open_caves(harness, RUN_ON_FLOOR_2("3"));
    harness->settings.values[SETTING_NO_DAMAGE] = 1;
    choose(harness, 0);
    wait_for_floor(harness);
    put_hero_at(harness, KIND_GOAL);
    assert_int_equal(saved(harness).best.floor, 2);
    assert_int_equal(saved(harness).best_assisted.floor, 3);
}

static int32_t date_now(void)
{
    char digits[16];
    strftime(digits, sizeof digits, "%Y%m%d", gmtime(&(time_t){time(NULL)}));
    return (int32_t)strtol(digits, NULL, 10);
}

APP_TEST(the_cave_of_the_day_is_the_date_and_asks_before_it_ends_another_run)
{
    int32_t before = date_now();
    open_caves(harness, RUN_ON_FLOOR_2("3"));
    choose(harness, 2);
    assert_scene(harness, "question");
    choose(harness, 0);
    assert_scene(harness, "caves");
    assert_int_equal(saved(harness).run.at.seed, 7);
    choose(harness, 0);
    choose(harness, 1);
    wait_for_floor(harness);
    CaveRecords records = saved(harness);
    assert_between(records.run.at.seed, before, date_now());
    assert_true(records.daily.floor == 1 || before != date_now());
}

APP_TEST(a_kept_floor_is_the_same_stage_and_replaces_no_other_file)
{
    open_caves(harness, RUN_ON_FLOOR_2("1"));
    harness_write(harness, "own/cave-7-floor-2.csv", EASY_STAGE("Mine"));
    choose(harness, 0);
    wait_for_floor(harness);
    uint64_t hash = harness_status(harness).game->stage->hash;
    harness_tap(harness, ACTION_PAUSE);
    choose(harness, 1); /* the last try cannot be spent on a retry */
    assert_file(harness, "own/cave-7-floor-2.csv", EASY_STAGE("Mine"));
    harness_start(harness, "own/cave-7-floor-2-2.csv");
    assert_true(harness_status(harness).game->stage->hash == hash);
}

APP_TEST(damaged_or_newer_records_are_left_as_they_are_and_play_goes_on)
{
    static const char *const FILES[] = {"[caves]\nformat,1\nbest_floor,9\n", "[caves]\nformat,2\n"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        open_caves(harness, FILES[i]);
        choose(harness, 2);
        choose(harness, 0);
        wait_for_floor(harness);
        assert_file(harness, "saves/caves.csv", FILES[i]);
    }
    assert_true(harness_logged(harness, "damaged, so it is left") &&
                harness_logged(harness, "a newer Kodama, so"));
}

APP_TEST(the_site_on_the_map_opens_the_caves_and_leads_back)
{
    harness_write(harness, "game/a.csv", EASY_STAGE("A"));
    harness_write(harness, "game/map.csv",
                  "[map]\ncolumns,3\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n"
                  "[places]\nplace,kind,x,y,art\ncaves,site,0,0,dais\na.csv,stage,2,0,gate\n"
                  "[layer]\np,p,p\n");
    harness_write(harness, "saves/slot-1.csv",
                  "[save]\nformat,1\nplace,caves\nseen,opening\n[end]\n");
    driver_open_map(harness);
    harness_tap(harness, CONFIRM);
    assert_scene(harness, "caves");
    harness_tap(harness, ACTION_BACK);
    assert_scene(harness, "map");
}

APP_TEST(a_record_that_another_game_sets_meanwhile_is_kept)
{
    open_caves(harness, RUN_ON_FLOOR_2("3"));
    choose(harness, 0);
    wait_for_floor(harness);
    harness_write(harness, "saves/caves.csv", RECORDS("best_floor,30\nbest_seed,9\n"));
    die(harness);
    assert_int_equal(saved(harness).best.floor, 30);
    assert_int_equal(saved(harness).run.tries, 2);
}

APP_TEST(records_that_cannot_be_saved_are_told_of_on_the_way_out_and_can_be_tried_again)
{
    open_caves(harness, RUN_ON_FLOOR_2("3"));
    choose(harness, 0);
    wait_for_floor(harness);
    harness_write(harness, "saves/caves.csv", "damaged");
    die(harness);
    app_notice(harness->app, (Notices){.quit = true});
    assert_scene(harness, "not saved");
    assert_int_equal(file_remove(temp_path(&harness->folder, "saves/caves.csv")), 0);
    choose(harness, 0);
    assert_null(harness_status(harness).scene);
    assert_int_equal(saved(harness).run.tries, 2);
}

APP_TEST(an_exported_floor_is_made_again_from_its_seed_to_be_raced)
{
    harness_write(harness, "settings.csv", "settings,2\nplayer,Aki\n");
    open_caves(harness, RECORDS("run_floor,1\nrun_seed,7\nrun_tries,3\n"));
    choose(harness, 0);
    wait_for_floor(harness);
    uint64_t hash = harness_status(harness).game->stage->hash;
    play_to(harness, 0);
    harness_hold_until(harness, 0, "floor clear");
    choose(harness, -2);
    PathList runs = {0};
    folder_list(temp_path(&harness->folder, "runs"), ".csv", &runs);
    assert_int_equal(runs.count, 1);
    harness_launch(harness, (Launch){.run_path = runs.paths[0]});
    harness_tap(harness, 0);
    assert_true(harness_status(harness).game->stage->hash == hash);
    path_list_free(&runs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dialled_seed_leads_down_floor_after_floor_and_the_depth_is_saved),
        cmocka_unit_test(a_typed_seed_takes_up_to_eight_digits_and_nothing_else),
        cmocka_unit_test(equipment_is_carried_down_and_a_bell_and_a_hundred_coins_each_give_a_try),
        cmocka_unit_test(each_death_and_each_retry_costs_a_try_at_once_and_the_last_ends_the_run),
        cmocka_unit_test(
            restarting_a_floor_costs_a_try_like_a_retry_and_the_last_try_cannot_be_spent_on_it),
        cmocka_unit_test(a_run_with_an_assist_has_a_record_of_its_own),
        cmocka_unit_test(the_cave_of_the_day_is_the_date_and_asks_before_it_ends_another_run),
        cmocka_unit_test(a_kept_floor_is_the_same_stage_and_replaces_no_other_file),
        cmocka_unit_test(damaged_or_newer_records_are_left_as_they_are_and_play_goes_on),
        cmocka_unit_test(the_site_on_the_map_opens_the_caves_and_leads_back),
        cmocka_unit_test(a_record_that_another_game_sets_meanwhile_is_kept),
        cmocka_unit_test(
            records_that_cannot_be_saved_are_told_of_on_the_way_out_and_can_be_tried_again),
        cmocka_unit_test(an_exported_floor_is_made_again_from_its_seed_to_be_raced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
