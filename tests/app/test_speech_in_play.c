/* A player who reads a speech: the game waits, and the run is as if nobody had spoken. */
#include "harness.h"

#include <stdlib.h>
#include <string.h>

#define STAGE(text)                                                                       \
    "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.,.,.\n"                 \
    "P,.,.,.,.,.,.,.,.,.,.,.,.,G\nX,X,X,X,X,X,X,X,X,X,X,X,X,X\n[characters]\nvoice,4,2,," \
    "text=" text "\n"

static void start(Harness *harness, const char *text)
{
    harness_write(harness, "stage.csv", text);
    harness_launch(harness, (Launch){.stage_path = temp_path(&harness->folder, "stage.csv"),
                                     .record_path = temp_path(&harness->folder, "run.csv")});
}

static int32_t game_tick(const Harness *harness)
{
    return harness_status(harness).game->world.run.tick;
}

/* Returns whether the game took a step. */
static bool steps(Harness *harness, Actions held)
{
    int32_t before = game_tick(harness);
    harness_hold(harness, held, 1);
    return game_tick(harness) != before;
}

static void run_until_spoken_to(Harness *harness)
{
    while (steps(harness, BUTTON_RIGHT)) {
        assert_true(game_tick(harness) < 2 * TICKS_PER_SECOND);
    }
}

/* Runs right, and holds jump for a while at each page. Returns the recording. */
static char *read_and_clear(Harness *harness, const char *text, int *pages)
{
    start(harness, text);
    run_until_spoken_to(harness);
    for (*pages = 0; !steps(harness, BUTTON_RIGHT | BUTTON_JUMP); ++*pages) {
        harness_hold(harness, BUTTON_RIGHT, TICKS_PER_SECOND);
        harness_hold(harness, BUTTON_RIGHT | BUTTON_JUMP, 1);
        assert_true(*pages < 10);
    }
    harness_hold_until(harness, BUTTON_RIGHT | BUTTON_JUMP, "stage clear");
    return read_text(temp_path(&harness->folder, "run.csv"));
}

APP_TEST(the_replay_is_the_same_however_much_there_is_to_read)
{
    int few = 0;
    int many = 0;
    char *brief = read_and_clear(harness, STAGE("Hi"), &few);
    char *lengthy = read_and_clear(harness, STAGE("One | Two | Three | Four"), &many);
    assert_int_equal(few, 1);
    assert_int_equal(many, 4);
    assert_string_equal(brief, lengthy);
    assert_null(strstr(brief, "jump")); /* which only turned the pages */
    assert_true(harness->heard[SOUND_VOICE]);
    free(brief);
    free(lengthy);
}

APP_TEST(the_game_waits_for_a_reader_however_slow)
{
    start(harness, STAGE("Take your time."));
    run_until_spoken_to(harness);
    int32_t tick = game_tick(harness);
    harness_hold(harness, BUTTON_RIGHT, 20 * TICKS_PER_SECOND);
    assert_int_equal(game_tick(harness), tick);
}

APP_TEST(rewinding_closes_a_speech_and_does_not_bring_it_back)
{
    start(harness, STAGE("Once only."));
    harness->settings.values[SETTING_REWIND] = true;
    run_until_spoken_to(harness);
    int32_t tick = game_tick(harness);
    harness_hold(harness, ACTION_REWIND, 15);
    assert_true(game_tick(harness) < tick);
    harness_hold_until(harness, BUTTON_RIGHT, "stage clear");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_replay_is_the_same_however_much_there_is_to_read),
        cmocka_unit_test(the_game_waits_for_a_reader_however_slow),
        cmocka_unit_test(rewinding_closes_a_speech_and_does_not_bring_it_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
