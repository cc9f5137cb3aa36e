#include "scenery_fixture.h"
#include "support/unit.h"

#include "scenery/decorations.h"
#include "scenery/terrain_art.h"

#include <stdlib.h>
#include <string.h>

/* For each cell of the first patch, '#' if the theme's facade changes how it is painted. */
static void assert_houses(const char *theme_name, const char *tiles, const char *expected)
{
    enum { CELLS = PATCH_SIDE / CELL_ART_PX, MIDDLE = CELL_ART_PX / 2, ROW = 19 };
    SceneryFixture *fixture = fixture_open(tiles);
    Theme theme = {0};
    TerrainArt terrain = {0};
    assert_true(theme_load(&theme, fixture->images, (ThemeSearch){NULL, GAME_ASSETS}, theme_name,
                           HOUR_USUAL, &fixture->problems));
    assert_true(terrain_art_load(&terrain, &theme, &fixture->problems));
    Color built[PATCH_SIDE * PATCH_SIDE];
    Color bare[PATCH_SIDE * PATCH_SIDE];
    Point corner = {0, CELL_ART_PX};
    terrain_art_paint(&terrain, &fixture->file.stage, corner, built);
    terrain.facade = NULL;
    terrain_art_paint(&terrain, &fixture->file.stage, corner, bare);
    char found[CELLS * CELLS + 1] = "";
    for (int n = 0; n < CELLS * CELLS; n++) {
        int at = (n / CELLS * CELL_ART_PX + ROW) * PATCH_SIDE + n % CELLS * CELL_ART_PX + 2;
        found[n] = memcmp(&built[at], &bare[at], MIDDLE * sizeof(Color)) != 0 ? '#' : '.';
    }
    assert_string_equal(found, expected);
    terrain_art_free(&terrain);
    theme_free(&theme);
    fixture_close(fixture);
}

static const char STEPS[] = "P,.,.,.\nX,X,.,.\nX,X,X,.\nX,X,X,.\nX,X,X,X\n";

TEST(house_fronts_fill_as_many_cells_under_a_floor_as_the_facade_has_storeys)
{
    assert_houses("town", STEPS, "##..###.###...##");
    assert_houses("inn", STEPS, "##..###...#....#");
    assert_houses("valley", STEPS, "................");
    assert_houses("forest", STEPS, "................");
}

TEST(the_walls_and_the_bed_of_a_pool_are_stone)
{
    assert_houses("town", "P,.,.,.\nX,X,~,X\nX,X,X,X\nX,X,X,X\nX,X,X,X\n", "#...#...#.......");
}

static const char *const PLACES[] = {"inn", "bathhouse", "valley"};

TEST(a_theme_built_on_the_town_loads_only_what_its_stage_names_or_what_grows_there)
{
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        SceneryFixture *fixture =
            fixture_open_in(PLACES[i], "[tiles]\nP,.\nX,X\n[layer]\ngreat_tub\n");
        Theme theme = {0};
        Decorations *all = calloc(1, sizeof *all);
        assert_true(theme_load_for_stage(&theme, fixture->images, GAME_ASSETS, &fixture->file,
                                         &fixture->problems));
        assert_true(decorations_load(all, &theme, &fixture->problems));
        assert_non_null(art_animation(theme.art, "great_tub.0.near"));
        assert_null(art_animation(theme.art, "great_boiler.0.near"));
        assert_int_equal(decorations_find(all, "roof_weeds")->grows, GROWS_NOWHERE);
        free(all);
        theme_free(&theme);
        fixture_close(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(house_fronts_fill_as_many_cells_under_a_floor_as_the_facade_has_storeys),
        cmocka_unit_test(the_walls_and_the_bed_of_a_pool_are_stone),
        cmocka_unit_test(
            a_theme_built_on_the_town_loads_only_what_its_stage_names_or_what_grows_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
