/* Records the real game, played by real keys, and looks for its files in the recording. */

#include "x_screen.h"

#include <platform/recording.h>
#include <support/unit.h>

#include <math.h>
#include <stdlib.h>

static const char RECORDING[] = "run.raw";

/* The hero drops onto a coin. */
static const char STAGE[] =
    "[stage]\ntheme,caves\n[tiles]\n.,P,.,.\n.,.,.,.\n.,coin,.,G\nX,X,X,X\n";

static bool window_is_up(void *context)
{
    (void)context;
    return xdotool("search", "--onlyvisible", "--name", "^Kodama: ");
}

/* Returns how alike a part of the file and its best match are. */
static double find(Sound heard, const char *name, int first, int count)
{
    char *path = string_format("%s/%s.ogg", ASSETS, name);
    Sound sound = sound_decode(path);
    Match match = sound_find(heard, sound_part(sound, first, count), 0, BLOCK);
    print_message("%-16s likeness %.2f at %.2f s, gain %.1f dB\n", name, match.likeness,
                  (double)match.frame / RATE, 20 * log10(match.gain));
    free(sound.frames);
    free(path);
    return match.likeness;
}

static double find_any_take(Sound heard, const char *name)
{
    char *second = string_format("%s.2", name);
    double likeness = fmax(find(heard, name, 0, RATE / 10), find(heard, second, 0, RATE / 10));
    free(second);
    return likeness;
}

TEST(a_real_run_has_the_stages_music_and_the_heros_effects)
{
    XScreen *screen = &((Fixture *)*state)->screen;
    temp_write(&screen->folder, "mine.csv", STAGE);
    recording_direct(RECORDING);
    screen_start_game(screen, "mine.csv");
    assert_true(screen_wait(screen, window_is_up, NULL));
    for (int i = 0; i < 4; i++) {
        recording_wait(RECORDING, 1);
        assert_true(xdotool("key", "x"));
    }
    recording_wait(RECORDING, 1);
    assert_true(screen_stop_game(screen));

    Sound heard = sound_read(RECORDING);
    assert_true(find(heard, "music/caves", 100 * BLOCK, RATE) > 0.7);
    assert_true(find(heard, "music/forest", 100 * BLOCK, RATE) < 0.4);
    assert_true(find_any_take(heard, "sounds/coin") > 0.5);
    assert_true(find_any_take(heard, "sounds/jump") > 0.5);
    assert_true(find_any_take(heard, "sounds/slash") < 0.4);
    assert_true(sound_peak(heard, LEFT) < 0.89F && sound_peak(heard, RIGHT) < 0.89F);
    free(heard.frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_real_run_has_the_stages_music_and_the_heros_effects,
                                        fixture_set_up, fixture_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
