/* All that 0.1.0 stored still opens whole. That program wrote the saves, replays and settings in
 * 0.1.0/, so never edit or remake them.
 *
 * The stages and the map there stand in for the campaign, which may change: they are its first
 * three stages without their decorations, and two small ones. half_way/, finished/ and retried/ are
 * each a player's folder. The runs in retried/ press retry at an open gate, which 0.1.0 then shut.
 */
#include "campaign_driver.h"

#include <kodama/caves/caves.h>
#include <kodama/os/path.h>
#include <kodama/solver/solver.h>
#include <kodama/stage/stage_file.h>
#include <kodama/store/caves_file.h>

#include <stdlib.h>
#include <string.h>

#define RELEASED PROJECT_DIR "/tests/released/0.1.0/"

enum { RETRIED_BEST = 401, ALL_THREE_BELLS = 7, SEARCH_TICKS = 10000000 };
enum { OLD_STAGES = 12, BEFORE_THE_BOAR = 3, BEFORE_THE_CATFISH = 7, BEFORE_THE_TENGU = 11 };

static StageFile load_stage(const char *name)
{
    char *path = string_format(RELEASED "stages/%s.csv", name);
    Problems warnings = {0};
    StageFile file;
    assert_true(stage_file_load(&file, path, NULL, &warnings));
    problems_free(&warnings);
    free(path);
    return file;
}

TEST(every_stage_has_the_same_hash)
{
    static const struct {
        const char *name;
        uint64_t hash;
    } STAGES[] = {
        {"1-1", 0x159b9e410c500af6},   {"1-2", 0x406f5eb637db95d1},
        {"1-3", 0xf7631e393bcb4132},   {"everything", 0x282f1fe0298c41ab},
        {"gates", 0x43cec13fe4822a65},
    };
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        StageFile file = load_stage(STAGES[i].name);
        assert_int_equal(file.stage.hash, STAGES[i].hash);
        stage_file_free(&file);
    }
}

static ReplayReport verify(const char *stage, const char *path, int32_t time)
{
    StageFile file = load_stage(stage);
    Problems problems = {0};
    Replay replay;
    ReplayReport report;
    assert_true(replay_file_load(&replay, path, &problems));
    assert_int_equal(problems.count, 0);
    assert_true(replay.rules_version == 1 && replay.stage_hash == file.stage.hash);
    assert_true(replay.result.state == STATE_CLEARED && replay.result.time == time);
    replay_verify(&replay, &file.stage, NULL, &report);
    assert_int_equal(report.world_differs, NO_TICK);
    replay_free(&replay);
    stage_file_free(&file);
    return report;
}

TEST(a_replay_with_no_retry_and_no_burrow_takes_the_same_course_and_no_difference_is_reported)
{
    ReplayReport report = verify("gates", RELEASED "gates.replay.csv", 217);
    assert_int_equal(report.hero_differs, NO_TICK);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(report.result.time, 217);
}

/* A burrow now has its mount out sooner, which is where each of these parts from its recording. */
TEST(a_replay_that_meets_a_burrows_mount_keeps_its_time_and_takes_the_same_course_until_then)
{
    static const struct {
        const char *stage, *path;
        int32_t time, meeting;
    } REPLAYS[] = {
        {"1-1", RELEASED "half_way/saves/slot-1/1-1.3457.csv", 3457, 490},
        {"1-1", RELEASED "half_way/saves/slot-1/1-1.3665.assisted.csv", 3665, 490},
        {"1-2", RELEASED "half_way/saves/slot-1/1-2.4320.csv", 4320, 2072},
    };
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        ReplayReport report = verify(REPLAYS[i].stage, REPLAYS[i].path, REPLAYS[i].time);
        assert_int_equal(report.hero_differs, REPLAYS[i].meeting);
    }
}

TEST(every_stage_that_a_stored_run_cleared_can_still_be_cleared)
{
    const char *const names[] = {"1-1", "1-2", "1-3", "gates"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        StageFile file = load_stage(names[i]);
        SolverOptions options = {.max_ticks = SEARCH_TICKS, .threads = 1};
        Solution solution = solver_solve(&file.stage, (Start){0}, &options);
        assert_int_equal(solution.verdict, VERDICT_SOLVED);
        solution_free(&solution);
        stage_file_free(&file);
    }
}

TEST(a_replay_that_plays_differently_is_reported_at_the_tick_where_it_does)
{
    ReplayReport report = verify("gates", RELEASED "retried/saves/slot-1/gates.401.csv", 401);
    /* The retry is on tick 40, and the hero then runs up to the gate that used to be shut. */
    assert_between(report.hero_differs, 55, 65);
    assert_int_not_equal(report.result.state, STATE_CLEARED);
}

static Save load_save(const char *path)
{
    Problems problems = {0};
    Save save;
    assert_int_equal(save_file_load(&save, path, &problems), SAVE_VALID);
    assert_int_equal(problems.count, 0);
    return save;
}

/* The first stages of the campaign of 0.1.0 are cleared, in these times. */
static void assert_clears(const Save *save, int count)
{
    static const int32_t TIMES[] = {3457, 4320, 3910, 4532, 4200, 3340,
                                    3928, 6276, 4011, 4212, 3593, 5878};
    for (int i = 0; i < COUNT_OF(TIMES); i++) {
        char *name = string_format("%d-%d.csv", i / 4 + 1, i % 4 + 1);
        StageRecord record = save_record(save, name);
        assert_int_equal(record.cleared, i < count);
        assert_int_equal(record.best, i < count ? TIMES[i] : 0);
        assert_int_equal(record.best_assisted, i == 0 ? 3665 : 0);
        assert_int_equal(record.bells, i == 0 ? ALL_THREE_BELLS : 0);
        free(name);
    }
}

TEST(a_finished_save_has_every_clear_bell_and_time)
{
    Save save = load_save(RELEASED "finished/saves/slot-1.csv");
    assert_clears(&save, 12);
    assert_string_equal(save.place, "3-4.csv");
    assert_true(save.played_ticks == 69253 && save.equipment == EQUIPMENT_CAPE && save.stowed);
    assert_int_equal(save.seen, SEEN_OPENING | SEEN_ENDING);
    save_free(&save);
}

/* Makes a copy of one of the players' folders the harness's own. */
static void adopt(Harness *harness, const char *folder)
{
    PathList folders = {0};
    folder_list_tree(folder, &folders);
    for (int i = 0; i < folders.count; i++) {
        PathList files = {0};
        assert_int_equal(folder_list(folders.paths[i], ".csv", &files), 0);
        for (int j = 0; j < files.count; j++) {
            char *text = read_text(files.paths[j]);
            harness_write(harness, files.paths[j] + strlen(folder) + 1, text);
            free(text);
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
    harness->stage_folder = RELEASED "stages";
}

static const Run *resume(Harness *harness)
{
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "question");
    harness_hold(harness, ACTION_CONFIRM, 1);
    harness_hold_until(harness, 0, "play");
    return &harness_status(harness).game->world.run;
}

APP_TEST(a_mid_stage_save_resumes_at_its_lantern_and_loses_nothing_when_it_is_written_again)
{
    adopt(harness, RELEASED "half_way");
    const Run *run = resume(harness);
    Cell cell = cell_of_feet(harness_hero(harness));
    assert_true(cell.x == 143 && cell.y == 37);
    /* It had 20 coins. The burrs that its boar rams now add to them. */
    assert_int_equal(run->hero.has.coins, 46);
    assert_int_equal(run->hero.has.abilities, ABILITY_SLASH | ABILITY_PLANT);
    assert_between(harness_status(harness).time, 1069, 1070);
    app_notice(harness->app, (Notices){.quit = true});

    Save save = driver_load_save(harness);
    assert_clears(&save, 2);
    assert_true(save.played_ticks >= 15196 && save_resume(&save, "1-3.csv"));
    save_free(&save);
    assert_false(harness_logged(harness, "error") || harness_logged(harness, "warning"));
}

static int find_old_stage(const Campaign *campaign, int index)
{
    char *name = string_format("%d-%d.csv", index / 4 + 1, index % 4 + 1);
    int place = campaign_find(campaign, name);
    assert_true(place >= 0);
    free(name);
    return place;
}

/* The finished save as it was after `count` clears, with the courier at the next stage. */
static void adopt_earlier_save(Harness *harness, const Campaign *campaign, int count)
{
    char *text = read_text(RELEASED "finished/saves/slot-1.csv");
    const char *rows = strstr(text, "[stages]");
    const char *end = rows;
    for (int line = 0; line < count + 2; line++) {
        end = strchr(end, '\n') + 1;
    }
    int place = find_old_stage(campaign, int_min(count, OLD_STAGES - 1));
    char *save = string_format("[save]\nformat,1\nplace,%s\nseen,opening ending\n%.*s[end]\n",
                               campaign->places[place].id, (int)(end - rows), rows);
    harness_write(harness, "saves/slot-1.csv", save);
    harness->stage_folder = PROJECT_DIR "/stages";
    free(save);
    free(text);
}

/* Only a save that had yet to beat a boss is asked to play that world's new stages first. */
static int farthest_place(const Campaign *campaign, int count)
{
    switch (count) {
    case BEFORE_THE_BOAR:
        return campaign_find(campaign, "1-6.csv");
    case BEFORE_THE_CATFISH:
        return campaign_find(campaign, "2-6.csv");
    case BEFORE_THE_TENGU:
        return campaign_find(campaign, "3-6.csv");
    case OLD_STAGES:
        return campaign_find(campaign, "4-1.csv");
    default:
        return find_old_stage(campaign, count);
    }
}

APP_TEST(on_todays_map_a_save_can_walk_to_all_that_it_had_reached_and_to_the_new_stages)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    for (int count = 1; count <= OLD_STAGES; count++) {
        adopt_earlier_save(harness, campaign, count);
        Save save = driver_load_save(harness);
        int *steps = driver_steps_to(campaign, &save, 0);
        int farthest = farthest_place(campaign, count);
        for (int i = 0; i <= farthest; i++) {
            const MapPlace *place = &campaign->places[i];
            assert_true(place->exit == EXIT_SECRET ||
                        steps[campaign_cell(campaign, place->cell)] >= 0);
        }
        free(steps);
        save_free(&save);
    }
    campaign_destroy(campaign);
}

static void assert_walks(Harness *harness, int count, const char *from, const char *to)
{
    Problems problems = {0};
    Campaign *campaign = campaign_load(PROJECT_DIR "/stages/map.csv", &problems);
    adopt_earlier_save(harness, campaign, count);
    driver_open_map(harness);
    driver_walk(harness, campaign, campaign_find(campaign, from), campaign_find(campaign, to));
    driver_enter_stage(harness);
    app_notice(harness->app, (Notices){.quit = true});
    Save save = driver_load_save(harness);
    assert_string_equal(save.place, to);
    assert_clears(&save, count);
    save_free(&save);
    campaign_destroy(campaign);
}

APP_TEST(a_save_that_stood_before_the_boar_walks_to_a_new_stage_from_its_last_clear)
{
    assert_walks(harness, BEFORE_THE_BOAR, "1-3.csv", "1-6.csv");
}

APP_TEST(a_save_in_the_caves_walks_down_to_a_new_stage_and_keeps_its_clears)
{
    assert_walks(harness, BEFORE_THE_BOAR + 2, "2-2.csv", "1-6.csv");
}

APP_TEST(a_finished_save_walks_down_to_a_new_stage_and_keeps_its_clears)
{
    assert_walks(harness, OLD_STAGES, "3-4.csv", "1-6.csv");
}

APP_TEST(a_save_that_stood_before_the_catfish_walks_to_a_new_stage_from_its_last_clear)
{
    assert_walks(harness, BEFORE_THE_CATFISH, "2-3.csv", "2-6.csv");
}

APP_TEST(a_save_on_the_summit_walks_down_to_a_new_cave_and_keeps_its_clears)
{
    assert_walks(harness, BEFORE_THE_CATFISH + 1, "3-1.csv", "2-5.csv");
}

APP_TEST(a_save_that_stood_before_the_tengu_walks_to_a_new_stage_from_its_last_clear)
{
    assert_walks(harness, BEFORE_THE_TENGU, "3-3.csv", "3-5.csv");
}

APP_TEST(a_finished_save_walks_down_the_steps_to_a_new_peak_and_keeps_its_clears)
{
    assert_walks(harness, OLD_STAGES, "3-4.csv", "3-6.csv");
}

APP_TEST(a_finished_save_goes_on_into_the_town_and_keeps_its_clears)
{
    assert_walks(harness, OLD_STAGES, "3-4.csv", "4-1.csv");
}

APP_TEST(a_save_whose_buttons_play_differently_resumes_at_its_lantern_with_the_way_open)
{
    adopt(harness, RELEASED "retried");
    resume(harness);
    assert_int_equal(harness_hero(harness).x / CELL, 21);
    assert_between(harness_status(harness).time, 345, 346);
    harness_tap(harness, BUTTON_RETRY);
    harness_hold_until(harness, BUTTON_RIGHT, "stage clear");
    Save save = driver_load_save(harness);
    StageRecord record = save_record(&save, "gates.csv");
    assert_true(record.cleared && record.bells == 1 && record.best == RETRIED_BEST);
    save_free(&save);
}

/* Clears gates.csv from its start, having waited there, and returns the time. */
static int32_t clear_gates(Harness *harness, int wait_ticks)
{
    harness_hold(harness, 0, wait_ticks);
    harness_hold(harness, BUTTON_RIGHT, 82);
    harness_hold(harness, BUTTON_RIGHT | BUTTON_JUMP, 6);
    harness_hold_until(harness, BUTTON_RIGHT, "stage clear");
    return harness_status(harness).time;
}

static int32_t clear_gates_in_campaign(Harness *harness, int wait_ticks)
{
    driver_open_map(harness);
    harness_tap(harness, ACTION_CONFIRM);
    if (strcmp(harness_status(harness).scene, "question") == 0) {
        harness_tap(harness, BUTTON_DOWN);
        harness_tap(harness, ACTION_CONFIRM);
    }
    clear_gates(harness, wait_ticks);
    Save save = driver_load_save(harness);
    int32_t best = save_record(&save, "gates.csv").best;
    save_free(&save);
    return best;
}

APP_TEST(a_campaign_time_whose_run_plays_differently_gives_way_only_to_a_faster_one)
{
    adopt(harness, RELEASED "retried");
    assert_int_equal(clear_gates_in_campaign(harness, 300), RETRIED_BEST);
    assert_true(harness_status(harness).time > RETRIED_BEST);
    assert_between(clear_gates_in_campaign(harness, 0), 1, RETRIED_BEST - 1);
}

static int32_t open_for_best_time(Harness *harness, const char *path)
{
    harness_launch(harness, (Launch){.stage_path = path});
    return harness_status(harness).best_time;
}

APP_TEST(a_best_run_keeps_its_time_until_a_faster_one_even_if_it_plays_differently)
{
    adopt(harness, RELEASED "half_way");
    assert_int_equal(open_for_best_time(harness, RELEASED "stages/1-1.csv"), 3457);
    adopt(harness, RELEASED "retried");
    assert_int_equal(open_for_best_time(harness, RELEASED "stages/gates.csv"), RETRIED_BEST);
    assert_true(clear_gates(harness, 300) > RETRIED_BEST);
    assert_int_equal(open_for_best_time(harness, RELEASED "stages/gates.csv"), RETRIED_BEST);
    int32_t faster = clear_gates(harness, 0);
    assert_int_equal(open_for_best_time(harness, RELEASED "stages/gates.csv"), faster);
}

TEST(the_caves_have_their_record_and_the_run_goes_on_in_the_same_floor)
{
    Problems problems = {0};
    CaveRecords records;
    assert_int_equal(caves_file_load(&records, RELEASED "half_way/saves/caves.csv", &problems),
                     SAVE_VALID);
    assert_true(records.best.floor == 2 && records.best.seed == 313713);
    assert_true(records.run.tries == 2 && records.run.coins == 31 && records.run.ticks == 2426);

    Cave cave;
    StageFile file;
    CaveRequest request = {.seed = records.run.at.seed, .floor = records.run.at.floor};
    assert_int_equal(cave_generate(&cave, &request), CAVE_MADE);
    assert_true(stage_file_parse(&file, "cave", cave.file.data, cave.file.size, NULL, &problems));
    assert_int_equal(file.stage.hash, 0xc979c5371acb72d1);
    stage_file_free(&file);
    cave_free(&cave);
}

static bool is_bound(const Settings *settings, Device device, const char *key, const char *other)
{
    Control control = bindings_control_of(&settings->bindings, device, key_of_word(device, key));
    return control != CONTROL_COUNT &&
           control == bindings_control_of(&settings->bindings, device, key_of_word(device, other));
}

TEST(the_settings_have_every_value_and_their_keys)
{
    static const int VALUES[] = {
        [SETTING_MUSIC] = 70,     [SETTING_EFFECTS] = 40,  [SETTING_RUMBLE] = 0,
        [SETTING_TIMER] = 1,      [SETTING_GHOST] = 0,     [SETTING_SCALE] = 3,
        [SETTING_FULLSCREEN] = 1, [SETTING_WIDE] = 1,      [SETTING_STRETCH] = 1,
        [SETTING_VSYNC] = 0,      [SETTING_SHAKE] = 0,     [SETTING_FLASHES] = 0,
        [SETTING_SPEED] = 80,     [SETTING_NO_DAMAGE] = 1, [SETTING_REWIND] = 1,
        [SETTING_SHOW_ME] = 1,
    };
    Problems problems = {0};
    Settings settings = settings_load(&KEY_SCHEME, RELEASED, &problems);
    assert_int_equal(problems.count, 0);
    assert_memory_equal(settings.values, VALUES, sizeof VALUES);
    assert_string_equal(settings.language, "ja");
    assert_true(is_bound(&settings, DEVICE_KEYBOARD, "K", "Space"));
    assert_true(is_bound(&settings, DEVICE_KEYBOARD, "J", "Return"));
    assert_true(is_bound(&settings, DEVICE_KEYBOARD, "U", "Left Shift"));
    assert_true(is_bound(&settings, DEVICE_PAD, "right_shoulder", "right_trigger"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_has_the_same_hash),
        cmocka_unit_test(
            a_replay_with_no_retry_and_no_burrow_takes_the_same_course_and_no_difference_is_reported),
        cmocka_unit_test(
            a_replay_that_meets_a_burrows_mount_keeps_its_time_and_takes_the_same_course_until_then),
        cmocka_unit_test(every_stage_that_a_stored_run_cleared_can_still_be_cleared),
        cmocka_unit_test(a_replay_that_plays_differently_is_reported_at_the_tick_where_it_does),
        cmocka_unit_test(a_finished_save_has_every_clear_bell_and_time),
        cmocka_unit_test(
            on_todays_map_a_save_can_walk_to_all_that_it_had_reached_and_to_the_new_stages),
        cmocka_unit_test(
            a_save_that_stood_before_the_boar_walks_to_a_new_stage_from_its_last_clear),
        cmocka_unit_test(a_save_in_the_caves_walks_down_to_a_new_stage_and_keeps_its_clears),
        cmocka_unit_test(a_finished_save_walks_down_to_a_new_stage_and_keeps_its_clears),
        cmocka_unit_test(
            a_save_that_stood_before_the_catfish_walks_to_a_new_stage_from_its_last_clear),
        cmocka_unit_test(a_save_on_the_summit_walks_down_to_a_new_cave_and_keeps_its_clears),
        cmocka_unit_test(
            a_save_that_stood_before_the_tengu_walks_to_a_new_stage_from_its_last_clear),
        cmocka_unit_test(a_finished_save_walks_down_the_steps_to_a_new_peak_and_keeps_its_clears),
        cmocka_unit_test(
            a_mid_stage_save_resumes_at_its_lantern_and_loses_nothing_when_it_is_written_again),
        cmocka_unit_test(a_finished_save_goes_on_into_the_town_and_keeps_its_clears),
        cmocka_unit_test(
            a_save_whose_buttons_play_differently_resumes_at_its_lantern_with_the_way_open),
        cmocka_unit_test(
            a_campaign_time_whose_run_plays_differently_gives_way_only_to_a_faster_one),
        cmocka_unit_test(a_best_run_keeps_its_time_until_a_faster_one_even_if_it_plays_differently),
        cmocka_unit_test(the_caves_have_their_record_and_the_run_goes_on_in_the_same_floor),
        cmocka_unit_test(the_settings_have_every_value_and_their_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
