/* The badge, "Show me", rewind, ghosts, recording and watching, as a player meets them. */
#include "harness.h"

#include <kodama/os/clock.h>
#include <kodama/sim/snapshot.h>
#include <kodama/stage/proof.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SKY "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n"
#define FLOOR "X,X,X,X,X,X,X,X,X,X,X,X\n"
#define OPEN SKY "P,.,.,.,.,.,.,.,.,.,.,G\n" FLOOR
#define EDITED SKY "P,.,.,.,.,.,.,.,.,O,.,G\n" FLOOR
#define PIT SKY "P,.,.,.,.,.,.,.,.,.,.,G\nX,X,X,X,.,.,.,X,X,X,X,X\n"
#define SEALED \
    FLOOR ".,.,.,.,.,.,.,.,X,X,X,X\n.,.,.,.,.,.,.,.,X,X,.,X\nP,.,.,.,.,.,.,.,X,X,G,X\n" FLOOR

static const char STAGE[] = "stage.csv";

/* Items of the pause menu, counted from the top, or up from the bottom. */
enum { PAUSE_RETRY = 1, PAUSE_SHOW_ME = 3, PAUSE_GHOST = 4, PAUSE_PROOF = -3 };
enum { RELOAD_TICKS = TICKS_PER_SECOND / 2, PATIENCE = 60000 };

static void start(Harness *harness, const char *text)
{
    harness_write(harness, STAGE, text);
    harness_start(harness, STAGE);
}

static void save(Harness *harness, const char *text)
{
    harness_write(harness, STAGE, text);
    harness_hold(harness, 0, RELOAD_TICKS);
}

static void choose(Harness *harness, int item)
{
    for (int i = 0; i < abs(item); i++) {
        harness_tap(harness, item > 0 ? BUTTON_DOWN : BUTTON_UP);
    }
    harness_hold(harness, ACTION_CONFIRM, 1);
}

static void pause_and_choose(Harness *harness, int item)
{
    harness_tap(harness, ACTION_PAUSE);
    choose(harness, item);
}

/* The solver has a thread of its own, which gets a moment after each tick. */
#define WAIT_UNTIL(harness, condition)             \
    for (int waited = 0; !(condition); waited++) { \
        assert_true(waited < PATIENCE);            \
        harness_hold(harness, 0, 1);               \
        clock_sleep_ns(NS_PER_SECOND / 1000);      \
    }

static void wait_for_badge(Harness *harness, const char *text)
{
    WAIT_UNTIL(harness, strcmp(harness_status(harness).badge, text) == 0)
}

static void ask_to_be_shown(Harness *harness)
{
    pause_and_choose(harness, PAUSE_SHOW_ME);
    WAIT_UNTIL(harness, harness_status(harness).is_autoplaying)
}

/* Returns the run's time. */
static int32_t clear_after(Harness *harness, int idle_ticks)
{
    harness_hold(harness, 0, idle_ticks);
    harness_hold_until(harness, BUTTON_RIGHT, "stage clear");
    return harness_status(harness).time;
}

static uint64_t hash_now(const Harness *harness)
{
    const Game *game = harness_status(harness).game;
    return world_hash(&game->world, game->stage);
}

static const char *best_run_name(const Harness *harness, const char *suffix, char name[64])
{
    snprintf(name, 64, "replays/%016" PRIx64 "%s.csv", harness_status(harness).game->stage->hash,
             suffix);
    return name;
}

static RunResult play_proof(Harness *harness)
{
    Problems problems = {0};
    StageFile file;
    assert_true(stage_file_load(&file, temp_path(&harness->folder, STAGE), NULL, &problems));
    RunResult result = proof_play(&file.stage, &file.proof, NULL);
    stage_file_free(&file);
    problems_free(&problems);
    return result;
}

static void start_recording(Harness *harness, const char *text)
{
    harness_write(harness, STAGE, text);
    harness_launch(harness, (Launch){.stage_path = temp_path(&harness->folder, STAGE),
                                     .record_path = temp_path(&harness->folder, "run.csv")});
}

/* Fails the test unless the recording is a true one of this stage. */
static ReplayReport play_recording(Harness *harness, const char *text)
{
    Problems problems = {0};
    StageFile file;
    Replay replay;
    ReplayReport report;
    assert_true(stage_file_parse(&file, STAGE, text, strlen(text), NULL, &problems));
    assert_true(replay_file_load(&replay, temp_path(&harness->folder, "run.csv"), &problems));
    assert_int_equal(replay.stage_hash, file.stage.hash);
    replay_verify(&replay, &file.stage, NULL, &report);
    assert_int_equal(report.world_differs, NO_TICK);
    replay_free(&replay);
    stage_file_free(&file);
    problems_free(&problems);
    return report;
}

/* Where on the screen a see-through hero is drawn; -1 if none is. */
static int ghost_x(const Harness *harness)
{
    ImageId hero = art_animation(harness->art, "player.idle")->frames[0].layers[0].sprite.image;
    for (int i = 0; i < harness->list.count; i++) {
        const DrawItem *item = &harness->list.items[i];
        if (item->sprite.image == hero && item->draw.z < Z_CHARACTERS &&
            item->draw.tint.a < UINT8_MAX) {
            return item->draw.at.x;
        }
    }
    return -1;
}

APP_TEST(the_badge_follows_each_save)
{
    start(harness, PIT);
    wait_for_badge(harness, "beatable");
    save(harness, SEALED);
    wait_for_badge(harness, "not beatable");
    save(harness, OPEN);
    wait_for_badge(harness, "beatable");
}

APP_TEST(a_stage_of_the_game_has_no_badge_until_it_is_edited)
{
    harness_write(harness, "game/1.csv", OPEN);
    harness_start(harness, "game/1.csv");
    assert_null(harness_status(harness).badge);
    harness_write(harness, "game/1.csv", EDITED);
    harness_hold(harness, 0, RELOAD_TICKS);
    wait_for_badge(harness, "beatable");
}

APP_TEST(a_proof_in_the_file_is_played_before_it_is_believed)
{
    start(harness, SEALED "[proof]\n200,right\n");
    wait_for_badge(harness, "not beatable");
}

APP_TEST(the_solvers_route_can_be_kept_in_the_file)
{
    start(harness, PIT);
    wait_for_badge(harness, "beatable");
    pause_and_choose(harness, PAUSE_PROOF);
    assert_int_equal(play_proof(harness).state, STATE_CLEARED);
}

APP_TEST(the_authors_own_run_can_be_kept_from_the_clear_card_which_stays_open)
{
    start(harness, OPEN);
    int32_t time = clear_after(harness, 33);
    choose(harness, 1);
    harness_hold(harness, 0, 2 * RELOAD_TICKS);
    assert_scene(harness, "stage clear");
    assert_int_equal(play_proof(harness).time, time);
}

APP_TEST(show_me_clears_the_stage_from_where_the_hero_stands_and_sets_no_best_time)
{
    start(harness, PIT);
    harness_hold(harness, BUTTON_RIGHT, 12);
    harness_hold(harness, 0, 10);
    Vec place = harness_hero(harness);
    ask_to_be_shown(harness);
    assert_int_equal(harness_hero(harness).x, place.x);
    harness_hold_until(harness, 0, "stage clear");
    harness_start(harness, STAGE);
    assert_int_equal(harness_status(harness).best_time, 0);
}

APP_TEST(any_button_takes_over_from_show_me)
{
    start(harness, OPEN);
    ask_to_be_shown(harness);
    harness_hold(harness, 0, 10);
    harness_tap(harness, BUTTON_UP);
    assert_false(harness_status(harness).is_autoplaying);
    harness_hold(harness, 0, 5 * TICKS_PER_SECOND);
    assert_scene(harness, "play");
    clear_after(harness, 0);
    harness_start(harness, STAGE);
    assert_int_equal(harness_status(harness).best_time, 0);
}

APP_TEST(show_me_goes_on_through_a_reload_and_can_be_left)
{
    start(harness, SEALED);
    pause_and_choose(harness, PAUSE_SHOW_ME);
    save(harness, "[stage]\nname,New\n[tiles]\n" SEALED);
    assert_stage(harness, "New");
    assert_scene(harness, "show me");
    harness_tap(harness, ACTION_BACK);
    assert_scene(harness, "pause");
    assert_false(harness_status(harness).is_autoplaying);
}

APP_TEST(rewind_undoes_a_death_however_long_ago_and_cuts_the_recording)
{
    start_recording(harness, PIT);
    uint64_t at_start = hash_now(harness);
    harness_hold_until_state(harness, BUTTON_RIGHT, STATE_DEAD);
    harness_hold_until_state(harness, 0, STATE_PLAYING);
    harness_hold(harness, 0, 100);
    harness_hold(harness, ACTION_REWIND, 3 * TICKS_PER_SECOND);
    assert_int_equal(hash_now(harness), at_start);

    harness_hold(harness, BUTTON_JUMP, 9);
    uint64_t at_end = hash_now(harness);
    app_notice(harness->app, (Notices){.quit = true});
    ReplayReport report = play_recording(harness, PIT);
    assert_int_equal(report.result.ticks, 9);
    assert_int_equal(report.hash, at_end);
}

APP_TEST(only_a_faster_run_becomes_the_best)
{
    static const int IDLE[] = {20, 40, 5};
    int32_t best = 0;
    start(harness, OPEN);
    for (int i = 0; i < COUNT_OF(IDLE); i++) {
        int32_t time = clear_after(harness, IDLE[i]);
        best = best ? int_min(best, time) : time;
        harness_start(harness, STAGE);
        assert_int_equal(harness_status(harness).best_time, best);
    }
}

APP_TEST(the_ghost_keeps_to_the_runs_clock_and_can_be_hidden)
{
    start(harness, OPEN);
    harness_hold(harness, 0, 5);
    assert_int_equal(ghost_x(harness), -1);
    clear_after(harness, 0);
    harness_start(harness, STAGE);
    harness_hold(harness, 0, 20);
    int early = ghost_x(harness);
    harness_hold(harness, 0, 20);
    assert_true(early >= 0 && ghost_x(harness) > early);
    harness_hold(harness, ACTION_REWIND, 21);
    harness_hold(harness, 0, 1);
    assert_int_equal(ghost_x(harness), early);
    pause_and_choose(harness, PAUSE_GHOST);
    assert_int_equal(ghost_x(harness), -1);
}

APP_TEST(a_damaged_or_newer_best_run_is_never_written_over)
{
    char name[64];
    start(harness, OPEN);
    clear_after(harness, 50);
    char *newer_rules = read_text(temp_path(&harness->folder, best_run_name(harness, "", name)));
    strstr(newer_rules, "rules,")[strlen("rules,")] = '9';
    const char *const texts[] = {"[replay]\nformat,2\n", "\x89PNG", "", newer_rules};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        remove(temp_path(&harness->folder, best_run_name(harness, "-2", name)));
        harness_write(harness, best_run_name(harness, "", name), texts[i]);
        harness_start(harness, STAGE);
        assert_int_equal(harness_status(harness).best_time, 0);
        int32_t time = clear_after(harness, 0);
        char *kept = read_text(temp_path(&harness->folder, name));
        assert_string_equal(kept, texts[i]);
        free(kept);
        harness_start(harness, STAGE);
        assert_int_equal(harness_status(harness).best_time, time);
    }
    assert_true(harness_logged(harness, "left as it is"));
    free(newer_rules);
}

APP_TEST(a_run_into_which_a_reload_moved_the_hero_is_no_replay_proof_or_best_time)
{
    start_recording(harness, OPEN);
    harness_hold(harness, BUTTON_RIGHT, 30);
    save(harness, EDITED);
    wait_for_badge(harness, "beatable");
    clear_after(harness, 0);
    assert_int_equal(play_recording(harness, OPEN).result.state, STATE_PLAYING);
    assert_true(harness_logged(harness, "is not recorded"));
    choose(harness, 1);
    assert_int_equal(play_proof(harness).state, STATE_CLEARED);
    harness_start(harness, STAGE);
    assert_int_equal(harness_status(harness).best_time, 0);
}

APP_TEST(after_a_reload_rewind_stops_there_and_a_retry_begins_a_run_that_counts)
{
    start_recording(harness, OPEN);
    harness_hold(harness, BUTTON_RIGHT, 30);
    harness_hold(harness, 0, 20);
    Vec place = harness_hero(harness);
    save(harness, EDITED);
    harness_hold(harness, BUTTON_RIGHT, 10);
    harness_hold(harness, ACTION_REWIND, 2 * TICKS_PER_SECOND);
    assert_int_equal(harness_hero(harness).x, place.x);
    pause_and_choose(harness, PAUSE_RETRY);
    int32_t time = clear_after(harness, 0);
    assert_int_equal(play_recording(harness, EDITED).result.time, time);
    harness_start(harness, STAGE);
    assert_int_equal(harness_status(harness).best_time, time);
}

APP_TEST(a_save_that_changes_only_texts_does_not_break_the_run)
{
    start_recording(harness, OPEN);
    harness_hold(harness, BUTTON_RIGHT, 30);
    save(harness, "[stage]\nname,New\n" OPEN);
    assert_stage(harness, "New");
    clear_after(harness, 0);
    assert_int_equal(play_recording(harness, OPEN).hash, hash_now(harness));
}

APP_TEST(a_recording_that_cleared_is_not_lost_to_one_that_was_abandoned)
{
    start_recording(harness, OPEN);
    int32_t time = clear_after(harness, 0);
    harness_tap(harness, ACTION_CONFIRM);
    assert_scene(harness, "play");
    app_notice(harness->app, (Notices){.quit = true});
    assert_int_equal(play_recording(harness, OPEN).result.time, time);
}

APP_TEST(a_recording_that_cleared_in_an_earlier_game_gives_way_only_to_another_clear)
{
    start_recording(harness, OPEN);
    int32_t time = clear_after(harness, 0);
    harness_launch(harness, (Launch){.stage_path = temp_path(&harness->folder, STAGE),
                                     .record_path = temp_path(&harness->folder, "run.csv"),
                                     .force = true});
    harness_hold(harness, BUTTON_RIGHT, 5);
    app_notice(harness->app, (Notices){.quit = true});
    assert_true(harness_status(harness).recording_failed &&
                harness_logged(harness, "so it is kept"));
    assert_int_equal(play_recording(harness, OPEN).result.time, time);

    start_recording(harness, OPEN);
    int32_t slower = clear_after(harness, 30);
    assert_int_not_equal(slower, time);
    assert_int_equal(play_recording(harness, OPEN).result.time, slower);
}

APP_TEST(a_recording_does_not_replace_a_file_that_appears_during_the_run)
{
    start_recording(harness, OPEN);
    harness_write(harness, "run.csv", OPEN);
    clear_after(harness, 0);
    assert_true(harness_status(harness).recording_failed &&
                harness_logged(harness, "not a replay"));
    char *text = read_text(temp_path(&harness->folder, "run.csv"));
    assert_string_equal(text, OPEN);
    free(text);
}

APP_TEST(a_recording_that_cannot_be_saved_is_reported)
{
    start_recording(harness, OPEN);
    assert_int_equal(folder_make(temp_path(&harness->folder, "run.csv")), 0);
    clear_after(harness, 0);
    assert_true(harness_status(harness).recording_failed &&
                harness_logged(harness, "cannot write"));
}

APP_TEST(a_watched_replay_pauses_runs_back_and_ends_as_recorded_without_being_a_best_run)
{
    Problems problems = {0};
    Replay replay;
    ReplayReport report;
    const char text[] = "10,left\n200,right\n";
    assert_true(replay_file_parse(&replay, "r.csv", text, strlen(text), &problems));
    harness_write(harness, STAGE, OPEN);
    harness_launch(harness,
                   (Launch){.stage_path = temp_path(&harness->folder, STAGE), .replay = &replay});
    harness_hold(harness, BUTTON_JUMP, 30);
    harness_tap(harness, ACTION_CONFIRM);
    assert_int_equal(harness_status(harness).time, 30);
    harness_hold(harness, BUTTON_LEFT, 10);
    assert_int_equal(harness_status(harness).time, 20);
    harness_tap(harness, ACTION_CONFIRM);
    harness_hold(harness, BUTTON_RIGHT, 60);
    replay_verify(&replay, harness_status(harness).game->stage, NULL, &report);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(hash_now(harness), report.hash);
    harness_start(harness, STAGE);
    assert_int_equal(harness_status(harness).best_time, 0);
    replay_free(&replay);
}

APP_TEST(a_replay_is_watched_without_what_it_was_made_without)
{
    Problems problems = {0};
    Replay replay;
    const char text[] = "[replay]\nwithout,spiky\n[input]\n200,right\n";
    assert_true(replay_file_parse(&replay, "r.csv", text, strlen(text), &problems));
    harness_write(harness, STAGE, SKY "P,.,.,S,.,?,S,.,.,S,.,G\n" FLOOR);
    harness_launch(harness,
                   (Launch){.stage_path = temp_path(&harness->folder, STAGE), .replay = &replay});
    harness_hold(harness, 0, 200);
    assert_int_equal(harness_status(harness).game->world.run.state, STATE_CLEARED);
    assert_int_equal(world_hero(&harness_status(harness).game->world)->hit_points, HERO_HEARTS);
    harness_start(harness, STAGE);
    replay_free(&replay);
}

static bool always(void)
{
    return true;
}

APP_TEST(closing_the_window_does_not_wait_for_a_long_best_run_to_be_played)
{
    start(harness, OPEN);
    int32_t time = clear_after(harness, 0);
    Input run = {0};
    input_append(&run, BUTTON_LEFT, PROOF_MAX_TICKS / 2);
    input_append(&run, BUTTON_RIGHT, 2 * time);
    Replay replay;
    Problems problems = {0};
    char name[64];
    replay_make(&replay, harness_status(harness).game->stage, (Start){0}, &run);
    replay.mark_count = 0;
    assert_true(replay_file_save(
        &replay, temp_path(&harness->folder, best_run_name(harness, "", name)), &problems));
    harness_start(harness, STAGE);
    assert_int_equal(harness_status(harness).best_time, replay.result.time);

    harness->is_closing = always;
    harness_start(harness, STAGE);
    assert_int_equal(harness_status(harness).best_time, 0);
    assert_false(harness_logged(harness, "damaged"));
    replay_free(&replay);
    input_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_badge_follows_each_save),
        cmocka_unit_test(a_stage_of_the_game_has_no_badge_until_it_is_edited),
        cmocka_unit_test(a_proof_in_the_file_is_played_before_it_is_believed),
        cmocka_unit_test(the_solvers_route_can_be_kept_in_the_file),
        cmocka_unit_test(the_authors_own_run_can_be_kept_from_the_clear_card_which_stays_open),
        cmocka_unit_test(show_me_clears_the_stage_from_where_the_hero_stands_and_sets_no_best_time),
        cmocka_unit_test(any_button_takes_over_from_show_me),
        cmocka_unit_test(show_me_goes_on_through_a_reload_and_can_be_left),
        cmocka_unit_test(rewind_undoes_a_death_however_long_ago_and_cuts_the_recording),
        cmocka_unit_test(only_a_faster_run_becomes_the_best),
        cmocka_unit_test(the_ghost_keeps_to_the_runs_clock_and_can_be_hidden),
        cmocka_unit_test(a_damaged_or_newer_best_run_is_never_written_over),
        cmocka_unit_test(a_run_into_which_a_reload_moved_the_hero_is_no_replay_proof_or_best_time),
        cmocka_unit_test(after_a_reload_rewind_stops_there_and_a_retry_begins_a_run_that_counts),
        cmocka_unit_test(a_save_that_changes_only_texts_does_not_break_the_run),
        cmocka_unit_test(a_recording_that_cleared_is_not_lost_to_one_that_was_abandoned),
        cmocka_unit_test(
            a_recording_that_cleared_in_an_earlier_game_gives_way_only_to_another_clear),
        cmocka_unit_test(a_recording_does_not_replace_a_file_that_appears_during_the_run),
        cmocka_unit_test(a_recording_that_cannot_be_saved_is_reported),
        cmocka_unit_test(
            a_watched_replay_pauses_runs_back_and_ends_as_recorded_without_being_a_best_run),
        cmocka_unit_test(a_replay_is_watched_without_what_it_was_made_without),
        cmocka_unit_test(closing_the_window_does_not_wait_for_a_long_best_run_to_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
