#include "stage/reading.h"

#include <kodama/sim/snapshot.h>
#include <kodama/store/replay_file.h>

#include <stdlib.h>
#include <string.h>

#define SAMPLE PROJECT_DIR "/tests/stage/format1/replay.csv"
#define AMULETS_SAMPLE PROJECT_DIR "/tests/stage/format1/replay_amulets.csv"
#define SKY ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.\n"
#define FLOOR "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
#define PLAIN SKY SKY SKY "P,.,.,L,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,G\n" FLOOR

static const Start GEARED = {.lantern = 1,
                             .abilities = ABILITY_DASH | ABILITY_PLANT,
                             .equipment = EQUIPMENT_CAPE,
                             .assists = ASSIST_NO_DAMAGE};
static const Start BOUGHT = {.amulets = AMULET_TWIN | AMULET_FORTUNE, .extra_hearts = 2};

static Replay run_right(const Stage *stage, Start start)
{
    Input input = {0};
    Replay replay;
    assert_true(input_append(&input, 0, 7) && input_append(&input, BUTTON_RIGHT, 600));
    replay_make(&replay, stage, start, &input);
    input_free(&input);
    return replay;
}

static ReplayReport verify(const Replay *replay, const Stage *stage)
{
    ReplayReport report;
    replay_verify(replay, stage, NULL, &report);
    return report;
}

/* The text of a file, from malloc. */
static char *text_of(const Replay *replay)
{
    TempFolder folder = temp_folder_make();
    Problems problems = {0};
    Bytes bytes;
    assert_true(replay_file_save(replay, temp_path(&folder, "r.csv"), &problems));
    assert_int_equal(file_read(temp_path(&folder, "r.csv"), SIZE_MAX, &bytes), 0);
    temp_folder_remove(&folder);
    return bytes.data;
}

/* Reads the text with one part replaced, and expects a problem. */
static Replay read_edited(const char *text, const char *from, const char *to, const char *problem)
{
    char *edited = replace_all(text, from, to);
    Problems problems = {0};
    Replay replay;
    replay_file_parse(&replay, "r.csv", edited, strlen(edited), &problems);
    assert_int_equal(problems.error_count + problems.warning_count, problem ? 1 : 0);
    char *told = take_problems(&problems);
    assert_contains(told, problem ? problem : "");
    free(told);
    free(edited);
    return replay;
}

/* The first tick after which the hero is in different places in the two stages. */
static int32_t parting_tick(const Input *input, const Stage *a, const Stage *b)
{
    Game *one = game_create(a, (Start){0});
    Game *other = game_create(b, (Start){0});
    int32_t tick = 0;
    while (tick < input_ticks(input) &&
           world_hero(&one->world)->position.x == world_hero(&other->world)->position.x) {
        game_step(one, input_held(input, tick));
        game_step(other, input_held(input, tick++));
    }
    game_destroy(one);
    game_destroy(other);
    return tick;
}

TEST(a_saved_replay_loads_with_its_start_and_plays_as_recorded)
{
    StageFile file = read_stage(PLAIN);
    Replay made = run_right(&file.stage, GEARED);
    char *text = text_of(&made);
    Replay loaded = read_edited(text, ",", ";", NULL);
    assert_memory_equal(&loaded.start, &GEARED, sizeof GEARED);
    assert_true(input_equal(&loaded.input, &made.input));
    assert_int_equal(loaded.mark_count, made.result.ticks + 1);

    ReplayReport report = verify(&loaded, &file.stage);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(report.result.time, loaded.result.time);
    assert_int_equal(report.hash, loaded.marks[loaded.mark_count - 1].hash);
    assert_int_equal(report.hero_differs, NO_TICK);
    assert_int_equal(report.world_differs, NO_TICK);
    free(text);
    replay_free(&made);
    replay_free(&loaded);
    stage_file_free(&file);
}

TEST(a_replay_has_rows_for_amulets_and_hearts_only_if_its_run_had_them)
{
    StageFile file = read_stage(PLAIN);
    Replay plain = run_right(&file.stage, (Start){0});
    Replay made = run_right(&file.stage, BOUGHT);
    char *plain_text = text_of(&plain);
    char *text = text_of(&made);
    assert_true(!strstr(plain_text, "amulets") && !strstr(plain_text, "hearts"));
    Replay loaded = read_edited(text, "twin fortune", "Fortune  TWIN", NULL);
    assert_memory_equal(&loaded.start, &BOUGHT, sizeof BOUGHT);
    assert_int_equal(verify(&loaded, &file.stage).world_differs, NO_TICK);
    Replay others[] = {plain, made, loaded, read_edited(text, "twin", "twins", "unknown name"),
                       read_edited(text, "extra_hearts,2", "extra_hearts,4", "3")};
    for (int i = 0; i < COUNT_OF(others); i++) {
        replay_free(&others[i]);
    }
    free(plain_text);
    free(text);
    stage_file_free(&file);
}

TEST(the_sample_with_amulets_still_opens)
{
    StageFile file = read_stage(PLAIN);
    Problems problems = {0};
    Replay replay;
    assert_true(replay_file_load(&replay, AMULETS_SAMPLE, &problems));
    assert_int_equal(problems.count, 0);
    assert_memory_equal(&replay.start, &BOUGHT, sizeof BOUGHT);
    ReplayReport report = verify(&replay, &file.stage);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_true(report.hero_differs == NO_TICK || replay.rules_version < RULES_VERSION);
    replay_free(&replay);
    stage_file_free(&file);
}

TEST(the_sample_of_format_1_still_opens)
{
    StageFile file = read_stage(PLAIN);
    Problems problems = {0};
    Replay replay;
    assert_true(replay_file_load(&replay, SAMPLE, &problems));
    assert_int_equal(problems.count, 0);
    assert_memory_equal(&replay.start, &GEARED, sizeof GEARED);
    assert_int_equal(replay.mark_count, input_ticks(&replay.input) + 1);
    ReplayReport report = verify(&replay, &file.stage);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_true(report.hero_differs == NO_TICK || replay.rules_version < RULES_VERSION);
    replay_free(&replay);
    stage_file_free(&file);
}

TEST(a_replay_runs_through_a_death_and_its_clock_stops_meanwhile)
{
    StageFile file = read_stage("[tiles]\n.,.,.,.,.,.\n.,.,P,.,.,G\n.,.,X,X,X,X\n");
    Input input = {0};
    input_append(&input, BUTTON_LEFT, 200);
    input_append(&input, BUTTON_RETRY, 1);
    input_append(&input, BUTTON_RIGHT, 200);
    Replay replay;
    replay_make(&replay, &file.stage, (Start){0}, &input);
    ReplayReport report = verify(&replay, &file.stage);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(report.retries, 1);
    assert_between(report.result.ticks, 202, 400);
    assert_between(report.result.time, 1, report.result.ticks - 100);
    input_free(&input);
    replay_free(&replay);
    stage_file_free(&file);
}

TEST(after_an_edit_the_tick_named_is_the_one_on_which_the_hero_meets_it)
{
    StageFile file = read_stage(PLAIN);
    Replay replay = run_right(&file.stage, (Start){0});
    for (int x = 5; x < 19; x++) {
        char text[] = PLAIN;
        text[3 * strlen(SKY) + 2 * (size_t)x] = 'X';
        StageFile edited = read_stage(text);
        ReplayReport report = verify(&replay, &edited.stage);
        assert_int_equal(report.result.state, STATE_PLAYING);
        assert_int_equal(report.hero_differs,
                         parting_tick(&replay.input, &file.stage, &edited.stage));
        assert_int_equal(report.world_differs, NO_TICK);
        stage_file_free(&edited);
    }
    replay_free(&replay);
    stage_file_free(&file);
}

TEST(an_edit_that_shifts_the_slots_but_misses_the_hero_changes_nothing)
{
    StageFile file = read_stage(PLAIN);
    Replay replay = run_right(&file.stage, GEARED);
    char text[] = PLAIN;
    text[0] = 'O';
    StageFile edited = read_stage(text);
    assert_int_not_equal(replay_start(&replay, &edited.stage).lantern, GEARED.lantern);
    ReplayReport report = verify(&replay, &edited.stage);
    assert_int_equal(report.result.state, STATE_CLEARED);
    assert_int_equal(report.hero_differs, NO_TICK);

    Problems problems = {0};
    replay_warn_of_origin(&replay, "r.csv", &edited.stage, &problems);
    char *told = take_problems(&problems);
    assert_contains(told, "another version of this one");
    free(told);
    replay_free(&replay);
    stage_file_free(&edited);
    stage_file_free(&file);
}

TEST(in_the_same_stage_a_difference_that_leaves_the_hero_alone_is_named_too)
{
    StageFile file = read_stage(PLAIN);
    Replay replay = run_right(&file.stage, (Start){0});
    char *text = text_of(&replay);
    Replay edited = read_edited(text, "\n7,\n", "\n4,\n1,up\n2,\n", NULL);
    ReplayReport report = verify(&edited, &file.stage);
    assert_int_equal(report.world_differs, 5);
    assert_int_equal(report.hero_differs, NO_TICK);
    free(text);
    replay_free(&edited);
    replay_free(&replay);
    stage_file_free(&file);
}

TEST(only_a_newer_format_or_an_unknown_start_keeps_a_replay_from_opening)
{
    static const struct {
        const char *from, *to, *problem;
        bool opens;
    } EDITS[] = {
        {"[replay]\nformat,1", "[camera]\n[replay]\nformat,2\nlantern,?", "format 2 is newer",
         false},
        {"cape", "crown", "unknown name \"crown\"", false},
        {"result,cleared", "result,cleared\nresult,dead", "a second \"result\"", false},
        {"rules,1", "rules,77", NULL, true},
        {"\nstage,", "\nstage,1.2E+15", "this is not a hash", true},
        {"state,60,", "state,61,", "ticks from 1 on are not compared", true},
        {"result,", "weather,fine\nresult,", "unknown key", true},
    };
    Bytes sample;
    assert_int_equal(file_read(SAMPLE, SIZE_MAX, &sample), 0);
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        Replay replay = read_edited(sample.data, EDITS[i].from, EDITS[i].to, EDITS[i].problem);
        assert_int_equal(input_ticks(&replay.input) > 0 && replay.result.time > 0, EDITS[i].opens);
        replay_free(&replay);
    }
    free(sample.data);
}

TEST(a_replay_that_is_cut_short_anywhere_never_passes_for_a_whole_one)
{
    StageFile file = read_stage(PLAIN);
    Replay made = run_right(&file.stage, GEARED);
    char *text = text_of(&made);
    for (size_t size = 0; size + 1 < strlen(text); size++) {
        Problems problems = {0};
        Replay replay;
        if (replay_file_parse(&replay, "r.csv", text, size, &problems)) {
            assert_int_not_equal(verify(&replay, &file.stage).result.state, STATE_CLEARED);
        }
        replay_free(&replay);
        problems_free(&problems);
    }
    free(text);
    replay_free(&made);
    stage_file_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_replay_loads_with_its_start_and_plays_as_recorded),
        cmocka_unit_test(a_replay_has_rows_for_amulets_and_hearts_only_if_its_run_had_them),
        cmocka_unit_test(the_sample_with_amulets_still_opens),
        cmocka_unit_test(the_sample_of_format_1_still_opens),
        cmocka_unit_test(a_replay_runs_through_a_death_and_its_clock_stops_meanwhile),
        cmocka_unit_test(after_an_edit_the_tick_named_is_the_one_on_which_the_hero_meets_it),
        cmocka_unit_test(an_edit_that_shifts_the_slots_but_misses_the_hero_changes_nothing),
        cmocka_unit_test(in_the_same_stage_a_difference_that_leaves_the_hero_alone_is_named_too),
        cmocka_unit_test(only_a_newer_format_or_an_unknown_start_keeps_a_replay_from_opening),
        cmocka_unit_test(a_replay_that_is_cut_short_anywhere_never_passes_for_a_whole_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
