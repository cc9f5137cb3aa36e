/* The badge, "Show me", rewind, ghosts, recording and watching, as a player meets them. */
#include "rig.h"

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

static void start(Rig *rig, const char *text)
{
    rig_write(rig, STAGE, text);
    rig_start(rig, STAGE);
}

static void save(Rig *rig, const char *text)
{
    rig_write(rig, STAGE, text);
    rig_hold(rig, 0, RELOAD_TICKS);
}

static void choose(Rig *rig, int item)
{
    for (int i = 0; i < abs(item); i++) {
        rig_tap(rig, item > 0 ? BUTTON_DOWN : BUTTON_UP);
    }
    rig_hold(rig, ACTION_CONFIRM, 1);
}

static void pause_and_choose(Rig *rig, int item)
{
    rig_tap(rig, ACTION_PAUSE);
    choose(rig, item);
}

/* The solver has a thread of its own, which gets a moment after each tick. */
#define WAIT_UNTIL(rig, condition)                 \
    for (int waited = 0; !(condition); waited++) { \
        assert_true(waited < PATIENCE);            \
        rig_hold(rig, 0, 1);                       \
        clock_sleep_ns(NS_PER_SECOND / 1000);      \
    }

static void wait_for_badge(Rig *rig, const char *text)
{
    WAIT_UNTIL(rig, strcmp(rig_status(rig).badge, text) == 0)
}

static void ask_to_be_shown(Rig *rig)
{
    pause_and_choose(rig, PAUSE_SHOW_ME);
    WAIT_UNTIL(rig, rig_status(rig).guided)
}

/* Returns the run's time. */
static int32_t clear_after(Rig *rig, int idle_ticks)
{
    rig_hold(rig, 0, idle_ticks);
    rig_hold_until(rig, BUTTON_RIGHT, "stage clear");
    return rig_status(rig).time;
}

static uint64_t hash_now(const Rig *rig)
{
    const Game *game = rig_status(rig).game;
    return world_hash(&game->world, game->stage);
}

static const char *best_run_name(const Rig *rig, const char *suffix, char name[64])
{
    snprintf(name, 64, "replays/%016" PRIx64 "%s.csv", rig_status(rig).game->stage->hash, suffix);
    return name;
}

static RunResult play_proof(Rig *rig)
{
    Problems problems = {0};
    StageFile file;
    assert_true(stage_file_load(&file, temp_path(&rig->folder, STAGE), NULL, &problems));
    RunResult result = proof_play(&file.stage, &file.proof, NULL);
    stage_file_free(&file);
    problems_free(&problems);
    return result;
}

static void start_recording(Rig *rig, const char *text)
{
    rig_write(rig, STAGE, text);
    rig_launch(rig, (Launch){.stage_path = temp_path(&rig->folder, STAGE),
                             .record_path = temp_path(&rig->folder, "run.csv")});
}

/* Fails the test unless the recording is a true one of this stage. */
static ReplayReport play_recording(Rig *rig, const char *text)
{
    Problems problems = {0};
    StageFile file;
    Replay replay;
    ReplayReport report;
    assert_true(stage_file_parse(&file, STAGE, text, strlen(text), NULL, &problems));
    assert_true(replay_file_load(&replay, temp_path(&rig->folder, "run.csv"), &problems));
    assert_int_equal(replay.stage_hash, file.stage.hash);
    assert_true(replay_verify(&replay, &file.stage, NULL, &report));
    assert_int_equal(report.world_differs, NO_TICK);
    replay_free(&replay);
    stage_file_free(&file);
    problems_free(&problems);
    return report;
}

/* Where on the screen a see-through hero is drawn; -1 if none is. */
static int ghost_x(const Rig *rig)
{
    ImageId hero = art_animation(rig->art, "player.idle")->frames[0].layers[0].sprite.image;
    for (int i = 0; i < rig->list.count; i++) {
        const DrawItem *item = &rig->list.items[i];
        if (item->sprite.image == hero && item->draw.z < Z_CHARACTERS &&
            item->draw.tint.a < UINT8_MAX) {
            return item->draw.at.x;
        }
    }
    return -1;
}

RIG_TEST(the_badge_follows_each_save)
{
    start(rig, PIT);
    wait_for_badge(rig, "beatable");
    save(rig, SEALED);
    wait_for_badge(rig, "not beatable");
    save(rig, OPEN);
    wait_for_badge(rig, "beatable");
}

RIG_TEST(a_stage_of_the_game_has_no_badge_until_it_is_edited)
{
    rig_write(rig, "game/1.csv", OPEN);
    rig_start(rig, "game/1.csv");
    assert_null(rig_status(rig).badge);
    rig_write(rig, "game/1.csv", EDITED);
    rig_hold(rig, 0, RELOAD_TICKS);
    wait_for_badge(rig, "beatable");
}

RIG_TEST(a_proof_in_the_file_is_played_before_it_is_believed)
{
    start(rig, SEALED "[proof]\n200,right\n");
    wait_for_badge(rig, "not beatable");
}

RIG_TEST(the_solvers_route_can_be_kept_in_the_file)
{
    start(rig, PIT);
    wait_for_badge(rig, "beatable");
    pause_and_choose(rig, PAUSE_PROOF);
    assert_int_equal(play_proof(rig).state, STATE_CLEARED);
}

RIG_TEST(the_authors_own_run_can_be_kept_from_the_clear_card_which_stays_open)
{
    start(rig, OPEN);
    int32_t time = clear_after(rig, 33);
    choose(rig, 1);
    rig_hold(rig, 0, 2 * RELOAD_TICKS);
    assert_scene(rig, "stage clear");
    assert_int_equal(play_proof(rig).time, time);
}

RIG_TEST(show_me_clears_the_stage_from_where_the_hero_stands_and_sets_no_best_time)
{
    start(rig, PIT);
    rig_hold(rig, BUTTON_RIGHT, 12);
    rig_hold(rig, 0, 10);
    Vec place = rig_hero(rig);
    ask_to_be_shown(rig);
    assert_int_equal(rig_hero(rig).x, place.x);
    rig_hold_until(rig, 0, "stage clear");
    rig_start(rig, STAGE);
    assert_int_equal(rig_status(rig).best_time, 0);
}

RIG_TEST(any_button_takes_over_from_show_me)
{
    start(rig, OPEN);
    ask_to_be_shown(rig);
    rig_hold(rig, 0, 10);
    rig_tap(rig, BUTTON_UP);
    assert_false(rig_status(rig).guided);
    rig_hold(rig, 0, 5 * TICKS_PER_SECOND);
    assert_scene(rig, "play");
    clear_after(rig, 0);
    rig_start(rig, STAGE);
    assert_int_equal(rig_status(rig).best_time, 0);
}

RIG_TEST(show_me_goes_on_through_a_reload_and_can_be_left)
{
    start(rig, SEALED);
    pause_and_choose(rig, PAUSE_SHOW_ME);
    save(rig, "[stage]\nname,New\n[tiles]\n" SEALED);
    assert_stage(rig, "New");
    assert_scene(rig, "show me");
    rig_tap(rig, ACTION_BACK);
    assert_scene(rig, "pause");
    assert_false(rig_status(rig).guided);
}

RIG_TEST(rewind_undoes_a_death_however_long_ago_and_cuts_the_recording)
{
    start_recording(rig, PIT);
    uint64_t at_start = hash_now(rig);
    rig_hold_until(rig, BUTTON_RIGHT, "game over");
    int32_t tick = rig_status(rig).game->world.run.tick;
    rig_hold(rig, 0, 100);
    assert_int_equal(rig_status(rig).game->world.run.tick, tick);
    rig_hold(rig, ACTION_REWIND, 3);
    assert_scene(rig, "play");
    assert_int_equal(rig_status(rig).game->world.run.state, STATE_PLAYING);
    rig_hold(rig, ACTION_REWIND, 2 * TICKS_PER_SECOND);
    assert_int_equal(hash_now(rig), at_start);

    rig_hold(rig, BUTTON_JUMP, 9);
    uint64_t at_end = hash_now(rig);
    app_notice(rig->app, (Notices){.quit = true});
    ReplayReport report = play_recording(rig, PIT);
    assert_int_equal(report.result.ticks, 9);
    assert_int_equal(report.hash, at_end);
}

RIG_TEST(only_a_faster_run_becomes_the_best)
{
    static const int IDLE[] = {20, 40, 5};
    int32_t best = 0;
    start(rig, OPEN);
    for (int i = 0; i < COUNT_OF(IDLE); i++) {
        int32_t time = clear_after(rig, IDLE[i]);
        best = best ? int_min(best, time) : time;
        rig_start(rig, STAGE);
        assert_int_equal(rig_status(rig).best_time, best);
    }
}

RIG_TEST(the_ghost_keeps_to_the_runs_clock_and_can_be_hidden)
{
    start(rig, OPEN);
    rig_hold(rig, 0, 5);
    assert_int_equal(ghost_x(rig), -1);
    clear_after(rig, 0);
    rig_start(rig, STAGE);
    rig_hold(rig, 0, 20);
    int early = ghost_x(rig);
    rig_hold(rig, 0, 20);
    assert_true(early >= 0 && ghost_x(rig) > early);
    rig_hold(rig, ACTION_REWIND, 21);
    rig_hold(rig, 0, 1);
    assert_int_equal(ghost_x(rig), early);
    pause_and_choose(rig, PAUSE_GHOST);
    assert_int_equal(ghost_x(rig), -1);
}

RIG_TEST(a_damaged_or_newer_best_run_is_never_written_over)
{
    char name[64];
    start(rig, OPEN);
    clear_after(rig, 50);
    char *newer_rules = read_text(temp_path(&rig->folder, best_run_name(rig, "", name)));
    strstr(newer_rules, "rules,")[strlen("rules,")] = '9';
    const char *const texts[] = {"[replay]\nformat,2\n", "\x89PNG", "", newer_rules};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        remove(temp_path(&rig->folder, best_run_name(rig, "-2", name)));
        rig_write(rig, best_run_name(rig, "", name), texts[i]);
        rig_start(rig, STAGE);
        assert_int_equal(rig_status(rig).best_time, 0);
        int32_t time = clear_after(rig, 0);
        char *kept = read_text(temp_path(&rig->folder, name));
        assert_string_equal(kept, texts[i]);
        free(kept);
        rig_start(rig, STAGE);
        assert_int_equal(rig_status(rig).best_time, time);
    }
    assert_true(rig_logged(rig, "left as it is"));
    free(newer_rules);
}

RIG_TEST(a_run_into_which_a_reload_moved_the_hero_is_no_replay_proof_or_best_time)
{
    start_recording(rig, OPEN);
    rig_hold(rig, BUTTON_RIGHT, 30);
    save(rig, EDITED);
    wait_for_badge(rig, "beatable");
    clear_after(rig, 0);
    assert_int_equal(play_recording(rig, OPEN).result.state, STATE_PLAYING);
    assert_true(rig_logged(rig, "is not recorded"));
    choose(rig, 1);
    assert_int_equal(play_proof(rig).state, STATE_CLEARED);
    rig_start(rig, STAGE);
    assert_int_equal(rig_status(rig).best_time, 0);
}

RIG_TEST(after_a_reload_rewind_stops_there_and_a_retry_begins_a_run_that_counts)
{
    start_recording(rig, OPEN);
    rig_hold(rig, BUTTON_RIGHT, 30);
    rig_hold(rig, 0, 20);
    Vec place = rig_hero(rig);
    save(rig, EDITED);
    rig_hold(rig, BUTTON_RIGHT, 10);
    rig_hold(rig, ACTION_REWIND, 2 * TICKS_PER_SECOND);
    assert_int_equal(rig_hero(rig).x, place.x);
    pause_and_choose(rig, PAUSE_RETRY);
    int32_t time = clear_after(rig, 0);
    assert_int_equal(play_recording(rig, EDITED).result.time, time);
    rig_start(rig, STAGE);
    assert_int_equal(rig_status(rig).best_time, time);
}

RIG_TEST(a_save_that_changes_only_texts_does_not_break_the_run)
{
    start_recording(rig, OPEN);
    rig_hold(rig, BUTTON_RIGHT, 30);
    save(rig, "[stage]\nname,New\n" OPEN);
    assert_stage(rig, "New");
    clear_after(rig, 0);
    assert_int_equal(play_recording(rig, OPEN).hash, hash_now(rig));
}

RIG_TEST(a_recording_that_cleared_is_not_lost_to_one_that_was_abandoned)
{
    start_recording(rig, OPEN);
    int32_t time = clear_after(rig, 0);
    rig_tap(rig, ACTION_CONFIRM);
    assert_scene(rig, "play");
    app_notice(rig->app, (Notices){.quit = true});
    assert_int_equal(play_recording(rig, OPEN).result.time, time);
}

RIG_TEST(a_recording_that_cleared_in_an_earlier_game_gives_way_only_to_another_clear)
{
    start_recording(rig, OPEN);
    int32_t time = clear_after(rig, 0);
    rig_launch(rig, (Launch){.stage_path = temp_path(&rig->folder, STAGE),
                             .record_path = temp_path(&rig->folder, "run.csv"),
                             .force = true});
    rig_hold(rig, BUTTON_RIGHT, 5);
    app_notice(rig->app, (Notices){.quit = true});
    assert_true(rig_status(rig).recording_failed && rig_logged(rig, "so it is kept"));
    assert_int_equal(play_recording(rig, OPEN).result.time, time);

    start_recording(rig, OPEN);
    int32_t slower = clear_after(rig, 30);
    assert_int_not_equal(slower, time);
    assert_int_equal(play_recording(rig, OPEN).result.time, slower);
}

RIG_TEST(a_recording_does_not_replace_a_file_that_appears_during_the_run)
{
    start_recording(rig, OPEN);
    rig_write(rig, "run.csv", OPEN);
    clear_after(rig, 0);
    assert_true(rig_status(rig).recording_failed && rig_logged(rig, "not a replay"));
    char *text = read_text(temp_path(&rig->folder, "run.csv"));
    assert_string_equal(text, OPEN);
    free(text);
}

RIG_TEST(a_recording_that_cannot_be_saved_is_reported)
{
    start_recording(rig, OPEN);
    assert_int_equal(folder_make(temp_path(&rig->folder, "run.csv")), 0);
    clear_after(rig, 0);
    assert_true(rig_status(rig).recording_failed && rig_logged(rig, "cannot write"));
}

RIG_TEST(a_watched_replay_pauses_runs_back_and_ends_as_recorded_without_being_a_best_run)
{
    Problems problems = {0};
    Replay replay;
    ReplayReport report;
    const char text[] = "10,left\n200,right\n";
    assert_true(replay_file_parse(&replay, "r.csv", text, strlen(text), &problems));
    rig_write(rig, STAGE, OPEN);
    rig_launch(rig, (Launch){.stage_path = temp_path(&rig->folder, STAGE), .replay = &replay});
    rig_hold(rig, BUTTON_JUMP, 30);
    rig_tap(rig, ACTION_CONFIRM);
    assert_int_equal(rig_status(rig).time, 30);
    rig_hold(rig, BUTTON_LEFT, 10);
    assert_int_equal(rig_status(rig).time, 20);
    rig_tap(rig, ACTION_CONFIRM);
    rig_hold(rig, BUTTON_RIGHT, 60);
    assert_true(replay_verify(&replay, rig_status(rig).game->stage, NULL, &report));
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(hash_now(rig), report.hash);
    rig_start(rig, STAGE);
    assert_int_equal(rig_status(rig).best_time, 0);
    replay_free(&replay);
}

RIG_TEST(a_replay_is_watched_without_what_it_was_made_without)
{
    Problems problems = {0};
    Replay replay;
    const char text[] = "[replay]\nwithout,spiky\n[input]\n200,right\n";
    assert_true(replay_file_parse(&replay, "r.csv", text, strlen(text), &problems));
    rig_write(rig, STAGE, SKY "P,.,.,S,.,?,S,.,.,S,.,G\n" FLOOR);
    rig_launch(rig, (Launch){.stage_path = temp_path(&rig->folder, STAGE), .replay = &replay});
    rig_hold(rig, 0, 200);
    assert_int_equal(rig_status(rig).game->world.run.state, STATE_CLEARED);
    assert_int_equal(world_hero(&rig_status(rig).game->world)->hit_points, HERO_HEARTS);
    rig_start(rig, STAGE);
    replay_free(&replay);
}

static bool always(void)
{
    return true;
}

RIG_TEST(closing_the_window_does_not_wait_for_a_long_best_run_to_be_played)
{
    start(rig, OPEN);
    int32_t time = clear_after(rig, 0);
    Input run = {0};
    input_append(&run, BUTTON_LEFT, PROOF_MAX_TICKS / 2);
    input_append(&run, BUTTON_RIGHT, 2 * time);
    Replay replay;
    Problems problems = {0};
    char name[64];
    replay_make(&replay, rig_status(rig).game->stage, (Start){0}, &run);
    replay.mark_count = 0;
    assert_true(replay_file_save(&replay, temp_path(&rig->folder, best_run_name(rig, "", name)),
                                 &problems));
    rig_start(rig, STAGE);
    assert_int_equal(rig_status(rig).best_time, replay.result.time);

    rig->is_closing = always;
    rig_start(rig, STAGE);
    assert_int_equal(rig_status(rig).best_time, 0);
    assert_false(rig_logged(rig, "damaged"));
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
