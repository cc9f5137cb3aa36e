/* What shows of flows and floods. */
#include "scenery_fixture.h"
#include "support/unit.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

#define BASIN(c)                                                                                 \
    "[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.,.,.\n.\n.\n.\n.\nP\nX,X," c "," c "," c ",X\nX,X," c "," c \
    "," c ",X\nX,X,X,X,X,X\nX,X,X,X,X,X\n[characters]\nkind,x,y,parent,options\n"

static int pixels_that_differ(const SceneryFixture *a, const SceneryFixture *b, Rect cells)
{
    int count = 0;
    for (int y = cells.y * CELL_ART_PX; y < (cells.y + cells.height) * CELL_ART_PX; y++) {
        for (int x = cells.x * CELL_ART_PX; x < (cells.x + cells.width) * CELL_ART_PX; x++) {
            count += fixture_pixel(a, x, y) != fixture_pixel(b, x, y);
        }
    }
    return count;
}

static SceneryFixture *show(const char *theme, const char *basin, const char *row)
{
    char *text = string_format("%s%s\n", basin, row);
    SceneryFixture *fixture = fixture_open_in(theme, text);
    fixture_render(fixture, 0, 0);
    free(text);
    return fixture;
}

/* Only their top rows are compared, because weeds grow under the tile and grass under a flood. */
TEST(a_full_flood_is_drawn_as_the_water_tile_is)
{
    (void)state;
    SceneryFixture *tiles = show("summit", BASIN("~"), "");
    SceneryFixture *flood = show("summit", BASIN("."), "flood,1,7,,width=5,height=2");
    assert_int_equal(pixels_that_differ(tiles, flood, (Rect){2, 6, 3, 1}), 0);
    fixture_close(tiles);
    fixture_close(flood);
}

TEST(in_every_theme_every_flow_shows_in_its_area_and_not_far_from_it)
{
    (void)state;
    static const char *const ROWS[] = {
        "wind,2,4,,width=3,height=3", "updraft,2,4,,width=3,height=3",
        "waterfall,2,4,,width=3,height=3", "current,2,7,,width=3,height=2,speed=8"};
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *still = show(THEMES[i], BASIN("~"), "");
        for (int row = 0; row < COUNT_OF(ROWS); row++) {
            SceneryFixture *moving = show(THEMES[i], BASIN("~"), ROWS[row]);
            assert_true(pixels_that_differ(still, moving, (Rect){2, 2, 3, 6}) > CELL_ART_PX);
            assert_int_equal(pixels_that_differ(still, moving, (Rect){7, 0, 6, 10}), 0);
            fixture_close(moving);
        }
        fixture_close(still);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_flood_is_drawn_as_the_water_tile_is),
        cmocka_unit_test(in_every_theme_every_flow_shows_in_its_area_and_not_far_from_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
