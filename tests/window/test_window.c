/* The real program, in a real window, under real key presses. */

#include <support/unit.h>

#include "x_screen.h"

#include <kodama/os/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* As high as the view, and with a wall that stops the hero five cells from its start, so that the
 * picture scrolls a known way however late a key is let go. */
#define SKY ".,.\n"
#define WALL ".,.,.,.,.,.,.,.,.,.,.,.,.,.,X\n"
#define GROUND "X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
#define STAGE(name)                                              \
    "[stage]\nname," name "\n[tiles]\n" SKY SKY SKY SKY SKY WALL \
    ".,.,.,.,.,.,.,.,P,.,.,.,.,.,X,.,.,.,.,.,.,.,.,.,G\n" GROUND GROUND GROUND

/* Rows of the picture that show only the ground, above any foreground; how far they may scroll. */
enum { BAND_TOP = 346, BAND_BOTTOM = 372, LEAST_SCROLL = 200, MOST_SCROLL = 400 };

/* A colour of the palette that the stones have only once the fade has ended. */
static const uint32_t LIT_STONE = 0x4A6273;

static void rewrite(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void replace(const char *path, const char *text)
{
    assert_int_equal(file_write(path, text, strlen(text)), 0);
}

/* How much of the band is now what lay `scroll` pixels to its right at the start, in percent. */
static int likeness(const Fixture *fixture, int scroll)
{
    int same = 0;
    for (int y = BAND_TOP; y < BAND_BOTTOM; y++) {
        for (int x = 0; x + scroll < PICTURE_WIDTH; x++) {
            same += fixture->now.pixels[y][x] == fixture->start.pixels[y][x + scroll];
        }
    }
    return 100 * same / ((BAND_BOTTOM - BAND_TOP) * (PICTURE_WIDTH - scroll));
}

static bool ground_is_on_show(void *context)
{
    Fixture *fixture = context;
    fixture->start = fixture->now;
    assert_true(screen_grab(&fixture->now));
    bool bright = false;
    for (int y = BAND_TOP; y < BAND_BOTTOM; y++) {
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            bright |= (fixture->now.pixels[y][x] & 0xFFFFFF) == LIT_STONE;
        }
    }
    return bright && likeness(fixture, 0) == 100;
}

static bool has_scrolled_by(Fixture *fixture, int least)
{
    assert_true(screen_grab(&fixture->now));
    for (int scroll = least; scroll <= MOST_SCROLL; scroll += 2) {
        if (likeness(fixture, scroll) > 95) {
            return likeness(fixture, 0) < 80;
        }
    }
    return false;
}

static bool has_scrolled(void *fixture)
{
    return has_scrolled_by(fixture, LEAST_SCROLL);
}

/* A reload frames the hero afresh, without the lead that the camera had while it ran. */
static bool is_still_scrolled(void *fixture)
{
    return has_scrolled_by(fixture, LEAST_SCROLL / 2);
}

static bool is_titled(void *title)
{
    return xdotool("search", "--onlyvisible", "--name", title);
}

static void await_title(Fixture *fixture, const char *title)
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "^%s$", title);
    assert_true(screen_wait(&fixture->screen, is_titled, pattern));
}

static void run_right_and_see_it_scroll(Fixture *fixture)
{
    assert_true(screen_wait(&fixture->screen, ground_is_on_show, fixture));
    assert_false(has_scrolled(fixture));
    assert_true(xdotool("keydown", "Right"));
    assert_true(screen_wait(&fixture->screen, has_scrolled, fixture));
    assert_true(xdotool("keyup", "Right"));
}

TEST(a_held_key_scrolls_the_picture_and_saves_keep_the_hero_there)
{
    Fixture *fixture = *state;
    rewrite("mine.csv", STAGE("First"));
    screen_start_game(&fixture->screen, "mine.csv");
    await_title(fixture, "Kodama: First");
    run_right_and_see_it_scroll(fixture);

    rewrite("mine.csv", STAGE("Truncated"));
    await_title(fixture, "Kodama: Truncated");
    replace("mine.csv", STAGE("Renamed"));
    await_title(fixture, "Kodama: Renamed");
    rewrite("mine.csv", STAGE("Broken") "wlaker,X\n");
    await_title(fixture, "Kodama: errors in Renamed");
    assert_true(screen_wait(&fixture->screen, is_still_scrolled, fixture));
    replace("mine.csv", STAGE("Mended"));
    await_title(fixture, "Kodama: Mended");

    /* Had any reload put the hero back at its start, the picture would have gone back too. */
    assert_true(screen_wait(&fixture->screen, is_still_scrolled, fixture));
    assert_true(screen_stop_game(&fixture->screen));
}

static bool enter_has_started_a_stage(void *context)
{
    (void)context;
    assert_true(xdotool("key", "Return"));
    return xdotool("search", "--name", "^Kodama: ");
}

TEST(enter_alone_leads_from_the_title_into_a_stage)
{
    Fixture *fixture = *state;
    screen_start_game(&fixture->screen, NULL);
    await_title(fixture, "Kodama");
    assert_true(screen_wait(&fixture->screen, enter_has_started_a_stage, NULL));
    assert_true(screen_stop_game(&fixture->screen));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_held_key_scrolls_the_picture_and_saves_keep_the_hero_there, fixture_set_up,
            fixture_tear_down),
        cmocka_unit_test_setup_teardown(enter_alone_leads_from_the_title_into_a_stage,
                                        fixture_set_up, fixture_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
