/* The scenery under a sun that a boss has put out or raised. */
#include "scenery_fixture.h"
#include "support/unit.h"

#include <stdlib.h>

enum { SUN_X = 196 };

static SceneryFixture *open_theme(const char *theme)
{
    char *grid = flat_stage_text("", 20, 10, "");
    SceneryFixture *fixture = fixture_open_in(theme, grid);
    free(grid);
    return fixture;
}

static void render_at(SceneryFixture *fixture, int32_t daylight)
{
    fixture->world->run.fight.daylight = daylight;
    fixture_render(fixture, 0, 0);
}

/* From 0 to 765. */
static int brightness(const SceneryFixture *fixture, int x, int y)
{
    uint32_t pixel = fixture_pixel(fixture, x, y);
    return (int)((pixel >> 16) + (pixel >> 8 & 0xFF) + (pixel & 0xFF));
}

static int total_brightness(const SceneryFixture *fixture)
{
    int total = 0;
    for (int i = 0; i < TARGET_WIDTH * TARGET_HEIGHT; i++) {
        total += brightness(fixture, i % TARGET_WIDTH, i / TARGET_WIDTH);
    }
    return total;
}

TEST(every_theme_brightens_with_the_daylight)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *fixture = open_theme(THEMES[i]);
        int before = 0;
        for (int32_t light = -FULL_DAYLIGHT; light <= FULL_DAYLIGHT; light += FULL_DAYLIGHT / 2) {
            render_at(fixture, light);
            assert_true(total_brightness(fixture) > before);
            before = total_brightness(fixture);
        }
        fixture_close(fixture);
    }
}

/* The first row in which the sun's pale heart shows, or the picture's height. */
static int top_of_sun(SceneryFixture *fixture, int32_t daylight)
{
    render_at(fixture, daylight);
    int y = 0;
    while (y < TARGET_HEIGHT &&
           (brightness(fixture, SUN_X, y) < 715 || brightness(fixture, SUN_X + 6, y) < 715)) {
        y++;
    }
    return y;
}

TEST(the_summits_sun_is_hidden_at_night_and_stands_higher_by_day)
{
    SceneryFixture *fixture = open_theme("summit");
    assert_int_equal(top_of_sun(fixture, -FULL_DAYLIGHT), TARGET_HEIGHT);
    int at_dawn = top_of_sun(fixture, 0);
    assert_true(at_dawn < TARGET_HEIGHT / 2);
    assert_true(top_of_sun(fixture, FULL_DAYLIGHT) < at_dawn - CELL_ART_PX);
    fixture_close(fixture);
}

static int brightness_after(SceneryFixture *fixture, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        scenery_follow(fixture->scenery, fixture->world, false);
    }
    fixture_render(fixture, 0, 0);
    return total_brightness(fixture);
}

TEST(a_sun_that_is_down_rises_only_when_the_boss_is_beaten)
{
    SceneryFixture *plain = open_theme("summit");
    render_at(plain, -FULL_DAYLIGHT);
    int night = total_brightness(plain);
    render_at(plain, FULL_DAYLIGHT);
    int day = total_brightness(plain);
    fixture_close(plain);

    char *grid = flat_stage_text("sun,down\n", 20, 10, "");
    SceneryFixture *held = fixture_open_in("summit", grid);
    free(grid);
    assert_int_equal(brightness_after(held, 0), night);
    held->world->run.fight.state = FIGHT_ENTRANCE;
    assert_int_equal(brightness_after(held, FIGHT_ENTRANCE_TICKS), night);
    held->world->run.fight.state = FIGHT_DEFEAT;
    assert_between(brightness_after(held, TICKS_PER_SECOND), night + 1, day - 1);
    assert_int_equal(brightness_after(held, FIGHT_DEFEAT_TICKS), day);
    fixture_close(held);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_theme_brightens_with_the_daylight),
        cmocka_unit_test(the_summits_sun_is_hidden_at_night_and_stands_higher_by_day),
        cmocka_unit_test(a_sun_that_is_down_rises_only_when_the_boss_is_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
