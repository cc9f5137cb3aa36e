/* The endless caves, through the real scenes. Floors are cleared by the solver's buttons. */

#include "traveller.h"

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

static void choose(Rig *rig, int steps_down)
{
    for (int i = 0; i < abs(steps_down); i++) {
        rig_tap(rig, steps_down > 0 ? BUTTON_DOWN : BUTTON_UP);
    }
    rig_tap(rig, CONFIRM);
}

static void open_caves(Rig *rig, const char *records)
{
    if (records) {
        rig_write(rig, "saves/caves.csv", records);
    }
    rig_start(rig, NULL);
    choose(rig, 1);
    assert_scene(rig, "caves");
}

static void wait_for_floor(Rig *rig)
{
    for (int tick = 0; strcmp(rig_status(rig).scene, "digging") == 0; tick++) {
        assert_true(tick < PATIENCE_TICKS);
        clock_sleep_ns(PATIENCE_NS);
        rig_hold(rig, 0, 1);
    }
    rig_tap(rig, 0);
    assert_scene(rig, "play");
}

static CaveRecords saved(Rig *rig)
{
    CaveRecords records;
    Problems problems = {0};
    const char *path = temp_path(&rig->folder, "saves/caves.csv");
    assert_int_equal(caves_file_load(&records, path, &problems), SAVE_VALID);
    return records;
}

/* Plays to the character in that slot, or clears the floor. */
static void play_to(Rig *rig, int32_t target)
{
    const Game *game = rig_status(rig).game;
    SolverOptions options = {.target = target, .no_damage = true, .max_ticks = 5000000};
    Solution solution = solver_solve_from(game->stage, &game->world, &options);
    assert_int_equal(solution.verdict, VERDICT_SOLVED);
    Input input = input_from_ticks(solution.route.held, solution.route.ticks);
    travel_play(rig, &input, 0, input_ticks(&input));
    input_free(&input);
    solution_free(&solution);
}

static int32_t slot_of(const Rig *rig, Kind kind)
{
    const Stage *stage = rig_status(rig).game->stage;
    for (int32_t slot = 0; slot < stage->placement_count; slot++) {
        if (stage->placements[slot].kind == kind) {
            return slot;
        }
    }
    fail_msg("the floor has no %s", kind_name(kind));
    return 0;
}

/* Outside the rules: a short cut to what a test is about. */
static void put_hero_at(Rig *rig, Kind kind)
{
    Game *game = (Game *)rig_status(rig).game;
    assert_true(game_move_hero(game, game->stage->start[slot_of(rig, kind)].position));
    rig_hold(rig, 0, 30);
}

static void die(Rig *rig, const char *card)
{
    ((Game *)rig_status(rig).game)->world.run.state = STATE_DEAD;
    rig_hold_until(rig, 0, card);
    rig_tap(rig, 0);
}

static void assert_file(Rig *rig, const char *name, const char *text)
{
    Bytes bytes;
    assert_int_equal(file_read(temp_path(&rig->folder, name), 1 << 20, &bytes), 0);
    assert_string_equal(bytes.data, text);
    free(bytes.data);
}

RIG_TEST(a_dialled_seed_leads_down_floor_after_floor_and_the_depth_is_saved)
{
    open_caves(rig, NULL);
    choose(rig, 2);
    assert_scene(rig, "seed");
    rig_tap(rig, BUTTON_DOWN);
    rig_tap(rig, BUTTON_LEFT);
    rig_tap(rig, BUTTON_UP);
    rig_tap(rig, CONFIRM);
    wait_for_floor(rig);
    assert_stage(rig, "Cave 19, floor 1");
    play_to(rig, TARGET_CLEAR);
    rig_hold_until(rig, 0, "floor clear");
    CaveRecords records = saved(rig);
    assert_true(records.best.floor == 2 && records.best.seed == 19 && records.run.at.floor == 2);
    assert_int_equal(records.run.coins, rig_status(rig).game->world.run.hero.has.coins);
    assert_int_equal(records.daily.floor, 0);
    choose(rig, 0);
    wait_for_floor(rig);
    assert_stage(rig, "Cave 19, floor 2");
}

static void type(Rig *rig, const char *text)
{
    for (; *text; text++) {
        GuiEvent event = {.type = GUI_TEXT, .letter = (uint32_t)*text};
        if (*text == '\b') {
            event = (GuiEvent){.type = GUI_KEY, .key = GUI_BACKSPACE};
        }
        app_notice(rig->app, (Notices){.gui = &event, .gui_count = 1});
        /* As the number pad's 8 does. */
        rig_tap(rig, *text == '8' ? BUTTON_UP : 0);
    }
}

RIG_TEST(a_typed_seed_takes_up_to_eight_digits_and_nothing_else)
{
    open_caves(rig, NULL);
    choose(rig, 2);
    rig_tap(rig, BUTTON_UP);
    type(rig, "Cave 48-15\b6 234299");
    rig_tap(rig, CONFIRM);
    wait_for_floor(rig);
    assert_stage(rig, "Cave 48162342, floor 1");
}

RIG_TEST(equipment_is_carried_down_and_a_bell_and_a_hundred_coins_each_give_a_try)
{
    open_caves(rig, RECORDS("run_floor,1\nrun_seed,1\nrun_tries,2\nrun_coins,99\n"
                            "run_equipment,cape\n"));
    choose(rig, 0);
    wait_for_floor(rig);
    put_hero_at(rig, KIND_COIN);
    put_hero_at(rig, KIND_BELL);
    put_hero_at(rig, KIND_PIERCING_CHARM);
    put_hero_at(rig, KIND_GOAL);
    rig_hold_until(rig, 0, "floor clear");
    assert_int_equal(saved(rig).run.tries, 4);
    choose(rig, 0);
    wait_for_floor(rig);
    assert_int_equal(rig_status(rig).game->world.run.hero.has.equipment,
                     EQUIPMENT_CAPE | EQUIPMENT_CHARM);
}

RIG_TEST(each_death_and_each_retry_costs_a_try_at_once_and_the_last_ends_the_run)
{
    open_caves(rig, RUN_ON_FLOOR_2("3"));
    choose(rig, 0);
    wait_for_floor(rig);
    assert_stage(rig, "Cave 7, floor 2");
    die(rig, "game over");
    assert_int_equal(saved(rig).run.tries, 2);
    choose(rig, 0);
    assert_int_equal(saved(rig).run.tries, 2);
    rig_tap(rig, ACTION_PAUSE);
    choose(rig, 1);
    assert_int_equal(saved(rig).run.tries, 1);
    die(rig, "run over");
    assert_true(saved(rig).run.at.floor == 0 && saved(rig).best.floor == 2);
    choose(rig, 0);
    wait_for_floor(rig);
    assert_stage(rig, "Cave 7, floor 1");
    assert_int_equal(saved(rig).run.tries, 3);
}

RIG_TEST(restarting_a_floor_costs_a_try_like_a_retry_and_the_last_try_cannot_be_spent_on_it)
{
    open_caves(rig, RUN_ON_FLOOR_2("4"));
    choose(rig, 0);
    wait_for_floor(rig);
    rig->settings.values[SETTING_NO_DAMAGE] = 1;
    put_hero_at(rig, KIND_LANTERN);
    rig->settings.values[SETTING_NO_DAMAGE] = 0;
    rig_tap(rig, ACTION_PAUSE);
    choose(rig, 2);
    assert_int_equal(rig_status(rig).game->world.run.lantern, 0);
    assert_true(saved(rig).run.tries == 3 && saved(rig).run.ticks > 0);
    assert_int_equal(saved(rig).run.helps, HELP_NO_DAMAGE);
    for (int tries = 2; tries >= 1; tries--) {
        die(rig, "game over");
        choose(rig, 1);
        assert_scene(rig, "play");
        assert_int_equal(saved(rig).run.tries, tries);
    }
    rig_tap(rig, ACTION_PAUSE);
    choose(rig, 2);
    assert_scene(rig, "options");
}

RIG_TEST(a_run_with_an_assist_has_a_record_of_its_own)
{
    open_caves(rig, RUN_ON_FLOOR_2("3"));
    rig->settings.values[SETTING_NO_DAMAGE] = 1;
    choose(rig, 0);
    wait_for_floor(rig);
    put_hero_at(rig, KIND_GOAL);
    assert_int_equal(saved(rig).best.floor, 2);
    assert_int_equal(saved(rig).best_assisted.floor, 3);
}

static int32_t date_now(void)
{
    char digits[16];
    strftime(digits, sizeof digits, "%Y%m%d", gmtime(&(time_t){time(NULL)}));
    return (int32_t)strtol(digits, NULL, 10);
}

RIG_TEST(the_cave_of_the_day_is_the_date_and_asks_before_it_ends_another_run)
{
    int32_t before = date_now();
    open_caves(rig, RUN_ON_FLOOR_2("3"));
    choose(rig, 2);
    assert_scene(rig, "question");
    choose(rig, 0);
    assert_scene(rig, "caves");
    assert_int_equal(saved(rig).run.at.seed, 7);
    choose(rig, 0);
    choose(rig, 1);
    wait_for_floor(rig);
    CaveRecords records = saved(rig);
    assert_between(records.run.at.seed, before, date_now());
    assert_true(records.daily.floor == 1 || before != date_now());
}

RIG_TEST(a_kept_floor_is_the_same_stage_and_replaces_no_other_file)
{
    open_caves(rig, RUN_ON_FLOOR_2("1"));
    rig_write(rig, "own/cave-7-floor-2.csv", EASY_STAGE("Mine"));
    choose(rig, 0);
    wait_for_floor(rig);
    uint64_t hash = rig_status(rig).game->stage->hash;
    rig_tap(rig, ACTION_PAUSE);
    choose(rig, 1); /* the last try cannot be spent on a retry */
    assert_file(rig, "own/cave-7-floor-2.csv", EASY_STAGE("Mine"));
    rig_start(rig, "own/cave-7-floor-2-2.csv");
    assert_true(rig_status(rig).game->stage->hash == hash);
}

RIG_TEST(damaged_or_newer_records_are_left_as_they_are_and_play_goes_on)
{
    static const char *const FILES[] = {"[caves]\nformat,1\nbest_floor,9\n", "[caves]\nformat,2\n"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        open_caves(rig, FILES[i]);
        choose(rig, 2);
        choose(rig, 0);
        wait_for_floor(rig);
        assert_file(rig, "saves/caves.csv", FILES[i]);
    }
    assert_true(rig_logged(rig, "damaged, so it is left") && rig_logged(rig, "a newer Kodama, so"));
}

RIG_TEST(the_mouth_on_the_map_opens_the_caves_and_leads_back)
{
    rig_write(rig, "game/a.csv", EASY_STAGE("A"));
    rig_write(rig, "map.csv",
              "[map]\ncolumns,3\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,forest.path,6\n"
              "[places]\nplace,kind,x,y,art\ncaves,site,0,0,dais\na.csv,stage,2,0,gate\n"
              "[layer]\np,p,p\n");
    rig_write(rig, "saves/slot-1.csv", "[save]\nformat,1\nplace,caves\nseen,opening\n[end]\n");
    rig->campaign_path = temp_path(&rig->folder, "map.csv");
    travel_to_map(rig);
    rig_tap(rig, CONFIRM);
    assert_scene(rig, "caves");
    rig_tap(rig, ACTION_BACK);
    assert_scene(rig, "map");
}

RIG_TEST(a_record_that_another_game_sets_meanwhile_is_kept)
{
    open_caves(rig, RUN_ON_FLOOR_2("3"));
    choose(rig, 0);
    wait_for_floor(rig);
    rig_write(rig, "saves/caves.csv", RECORDS("best_floor,30\nbest_seed,9\n"));
    die(rig, "game over");
    assert_int_equal(saved(rig).best.floor, 30);
    assert_int_equal(saved(rig).run.tries, 2);
}

RIG_TEST(records_that_cannot_be_saved_are_told_of_on_the_way_out_and_can_be_tried_again)
{
    open_caves(rig, RUN_ON_FLOOR_2("3"));
    choose(rig, 0);
    wait_for_floor(rig);
    rig_write(rig, "saves/caves.csv", "damaged");
    die(rig, "game over");
    app_notice(rig->app, (Notices){.quit = true});
    assert_scene(rig, "not saved");
    assert_int_equal(file_remove(temp_path(&rig->folder, "saves/caves.csv")), 0);
    choose(rig, 0);
    assert_null(rig_status(rig).scene);
    assert_int_equal(saved(rig).run.tries, 2);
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
        cmocka_unit_test(the_mouth_on_the_map_opens_the_caves_and_leads_back),
        cmocka_unit_test(a_record_that_another_game_sets_meanwhile_is_kept),
        cmocka_unit_test(
            records_that_cannot_be_saved_are_told_of_on_the_way_out_and_can_be_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
