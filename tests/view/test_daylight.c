/* The scenery under a sun that a boss has put out or raised. */
#include "scenery_rig.h"
#include "support/unit.h"

#include <stdlib.h>

enum { SUN_X = 196 };

static Rig *open_theme(const char *theme)
{
    char *grid = flat_stage_text("", 20, 10, "");
    Rig *rig = rig_open_in(theme, grid);
    free(grid);
    return rig;
}

static void render_at(Rig *rig, int32_t daylight)
{
    rig->world->run.fight.daylight = daylight;
    rig_render(rig, 0, 0);
}

/* From 0 to 765. */
static int brightness(const Rig *rig, int x, int y)
{
    uint32_t pixel = rig_pixel(rig, x, y);
    return (int)((pixel >> 16) + (pixel >> 8 & 0xFF) + (pixel & 0xFF));
}

static int total_brightness(const Rig *rig)
{
    int total = 0;
    for (int i = 0; i < TARGET_WIDTH * TARGET_HEIGHT; i++) {
        total += brightness(rig, i % TARGET_WIDTH, i / TARGET_WIDTH);
    }
    return total;
}

TEST(every_theme_brightens_with_the_daylight)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        Rig *rig = open_theme(THEMES[i]);
        int before = 0;
        for (int32_t light = -FULL_DAYLIGHT; light <= FULL_DAYLIGHT; light += FULL_DAYLIGHT / 2) {
            render_at(rig, light);
            assert_true(total_brightness(rig) > before);
            before = total_brightness(rig);
        }
        rig_close(rig);
    }
}

/* The first row in which the sun's pale heart shows, or the picture's height. */
static int top_of_sun(Rig *rig, int32_t daylight)
{
    render_at(rig, daylight);
    int y = 0;
    while (y < TARGET_HEIGHT &&
           (brightness(rig, SUN_X, y) < 715 || brightness(rig, SUN_X + 6, y) < 715)) {
        y++;
    }
    return y;
}

TEST(the_summits_sun_is_hidden_at_night_and_stands_higher_by_day)
{
    Rig *rig = open_theme("summit");
    assert_int_equal(top_of_sun(rig, -FULL_DAYLIGHT), TARGET_HEIGHT);
    int at_dawn = top_of_sun(rig, 0);
    assert_true(at_dawn < TARGET_HEIGHT / 2);
    assert_true(top_of_sun(rig, FULL_DAYLIGHT) < at_dawn - CELL_ART_PX);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_theme_brightens_with_the_daylight),
        cmocka_unit_test(the_summits_sun_is_hidden_at_night_and_stands_higher_by_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
