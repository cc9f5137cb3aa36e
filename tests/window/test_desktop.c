/* The real window's size and full screen, and the box that tells of a failed start. */

#include <support/unit.h>

#include "x_screen.h"

#include <kodama/os/clock.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GAME "search", "--onlyvisible", "--name", "^Kodama"

static bool has_size(void *size)
{
    Outcome outcome = program_run((Program){.words = WORDS("xdotool", GAME, "getwindowgeometry")});
    bool found = outcome.code == 0 && strstr(outcome.out, size);
    outcome_free(&outcome);
    return found;
}

static void await_size(XScreen *screen, const char *size)
{
    assert_true(screen_wait(screen, has_size, (void *)size));
}

static int set_up_4k(void **state)
{
    Fixture *fixture = calloc(1, sizeof *fixture);
    *state = fixture;
    return fixture && screen_open_sized(&fixture->screen, 3840, 2160) ? 0 : -1;
}

TEST(on_a_4k_screen_the_window_starts_large_and_wide_and_grows_to_its_whole_height)
{
    XScreen *screen = &((Fixture *)*state)->screen;
    screen_start_game(screen, NULL);
    await_size(screen, "3408x1920");
    assert_true(xdotool("key", "F5"));
    await_size(screen, "3834x2160");
    assert_true(screen_stop_game(screen));
}

static bool settings_hold(void *row)
{
    FILE *file = fopen("settings.csv", "rb");
    char text[4096] = "";
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    return strstr(text, row);
}

/* As the desktop's own menu or key does. */
static void switch_fullscreen(XScreen *screen, const char *change, const char *setting)
{
    /* No person switches back within a frame, and a busy machine makes a frame long. */
    clock_sleep_ns(2 * NS_PER_SECOND);
    assert_true(screen_run(WORDS("wmctrl", "-r", "Kodama", "-b", change)));
    assert_true(screen_wait(screen, settings_hold, (void *)setting));
}

TEST(the_first_f4_undoes_what_the_desktop_did_to_full_screen)
{
    XScreen *screen = &((Fixture *)*state)->screen;
    if (!screen_manage_windows(screen)) {
        skip();
    }
    screen_start_game(screen, NULL);
    await_size(screen, "640x480");
    switch_fullscreen(screen, "add,fullscreen", "full_screen,on");
    assert_true(xdotool("key", "F4"));
    await_size(screen, "640x480");

    assert_true(xdotool("key", "F4"));
    await_size(screen, "800x600");
    assert_true(screen_wait(screen, settings_hold, "full_screen,on"));
    switch_fullscreen(screen, "remove,fullscreen", "full_screen,off");
    assert_true(xdotool("key", "F4"));
    await_size(screen, "800x600");
    assert_true(screen_stop_game(screen));
}

/* The bare screen is black. */
static bool is_on_show(void *context)
{
    Fixture *fixture = context;
    assert_true(screen_grab(&fixture->now));
    return (fixture->now.pixels[PICTURE_HEIGHT / 2][PICTURE_WIDTH / 2] & 0xFFFFFF) != 0;
}

TEST(sigterm_closes_the_box_that_tells_of_a_failed_start)
{
    XScreen *screen = &((Fixture *)*state)->screen;
    screen_start_game(screen, "no such stage.csv");
    assert_true(screen_wait(screen, is_on_show, *state));
    assert_false(screen_stop_game(screen));
    for (int tries = 0; is_on_show(*state); tries++) {
        assert_true(tries < 600);
        clock_sleep_ns(NS_PER_SECOND / 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            on_a_4k_screen_the_window_starts_large_and_wide_and_grows_to_its_whole_height,
            set_up_4k, fixture_tear_down),
        cmocka_unit_test_setup_teardown(the_first_f4_undoes_what_the_desktop_did_to_full_screen,
                                        fixture_set_up, fixture_tear_down),
        cmocka_unit_test_setup_teardown(sigterm_closes_the_box_that_tells_of_a_failed_start,
                                        fixture_set_up, fixture_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
