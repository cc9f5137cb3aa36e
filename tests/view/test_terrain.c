#include "scenery_fixture.h"
#include "support/unit.h"

#include "scenery/terrain_art.h"

#include <stdlib.h>
#include <string.h>

enum { GRASS_LINE = 0xd3e77c, PATCH_PIXELS = PATCH_SIDE * PATCH_SIDE };

static SceneryFixture *open_flat(int columns, int rows)
{
    char *text = flat_stage_text("", columns, rows, "");
    SceneryFixture *fixture = fixture_open(text);
    free(text);
    return fixture;
}

static void scatter_tiles(Stage *stage)
{
    for (int y = 0; y < stage->rows; y++) {
        for (int x = 0; x < stage->columns; x++) {
            int roll = hash_place(x, y, 0, 3 * TILE_COUNT);
            Tile tile = roll < TILE_COUNT ? (Tile)roll : roll % 2 ? TILE_SOLID : TILE_AIR;
            stage_set_tile(stage, (Cell){x, y}, tile);
        }
    }
}

/* Patches painted since the last call: each painting raises the store's revision by one. */
static int count_paintings(SceneryFixture *fixture, uint32_t *last_revision)
{
    ImageId probe = images_add_blank(fixture->images, 1, 1);
    uint32_t revision = images_get(fixture->images, probe)->revision;
    images_remove(fixture->images, probe);
    int count = (int)(revision - *last_revision) - 1;
    *last_revision = revision;
    return count;
}

typedef struct {
    int sprites, paintings;
} Work;

static Work scroll_along_the_floor(int columns, int rows)
{
    SceneryFixture *fixture = open_flat(columns, rows);
    uint32_t revision = 0;
    count_paintings(fixture, &revision);
    Work work = {0};
    for (int x = 0; x < 600; x += 3) {
        fixture_draw(fixture, x, resting_camera_y(&fixture->file.stage));
        work.sprites = int_max(work.sprites, fixture->list.count);
    }
    work.paintings = count_paintings(fixture, &revision);
    fixture_close(fixture);
    return work;
}

TEST(the_largest_stage_costs_what_a_small_one_does)
{
    Work small = scroll_along_the_floor(48, 16);
    Work large = scroll_along_the_floor(4096, 256);
    /* 917 pixels pass through the view: ten patches of floor, each painted once. */
    assert_int_equal(small.paintings, 10);
    assert_int_equal(large.paintings, 10);
    assert_between(large.sprites, 1, small.sprites * 3 / 2);
}

TEST(a_camera_that_wavers_paints_nothing_twice)
{
    SceneryFixture *fixture = open_flat(40, 20);
    scatter_tiles(&fixture->file.stage);
    fixture_reload(fixture);
    uint32_t revision = 0;
    for (int pass = 0; pass < 2; pass++) {
        count_paintings(fixture, &revision);
        fixture_draw(fixture, 60, 40);
        fixture_draw(fixture, 100, 100);
    }
    assert_int_equal(count_paintings(fixture, &revision), 0);
    fixture_close(fixture);
}

TEST(a_frame_does_not_depend_on_where_the_camera_has_been)
{
    SceneryFixture *fixture = open_flat(80, 40);
    scatter_tiles(&fixture->file.stage);
    fixture_reload(fixture);
    fixture_render(fixture, 50, 70);
    Image first = fixture->frame;
    fixture->frame = (Image){0};
    fixture_render(fixture, 50 + CACHE_COLUMNS * PATCH_SIDE, 70);
    fixture_render(fixture, 50, 70 + CACHE_ROWS * PATCH_SIDE);
    fixture_render(fixture, 50, 70);
    assert_memory_equal(first.pixels, fixture->frame.pixels,
                        sizeof(Color) * TARGET_WIDTH * TARGET_HEIGHT);
    free(first.pixels);
    fixture_close(fixture);
}

/* A patch that is moved off the grid has the grid's joins in its middle. */
static void assert_seamless(const char *theme_name)
{
    SceneryFixture *fixture = open_flat(20, 16);
    Stage *stage = &fixture->file.stage;
    scatter_tiles(stage);
    Theme theme = {0};
    TerrainArt terrain = {0};
    assert_true(theme_load(&theme, fixture->images, (ThemeSearch){NULL, GAME_ASSETS}, theme_name,
                           HOUR_USUAL, &fixture->problems));
    assert_true(terrain_art_load(&terrain, &theme, &fixture->problems));
    Color aligned[PATCH_PIXELS];
    Color moved[PATCH_PIXELS];
    const Point shift = {41, 53};
    for (int n = 0; n < 6 * 5; n++) {
        Point corner = {(n % 6 - 1) * PATCH_SIDE, (n / 6 - 1) * PATCH_SIDE};
        terrain_art_paint(&terrain, stage, corner, aligned);
        terrain_art_paint(&terrain, stage, (Point){corner.x + shift.x, corner.y + shift.y}, moved);
        for (int y = shift.y; y < PATCH_SIDE; y++) {
            assert_memory_equal(&aligned[y * PATCH_SIDE + shift.x],
                                &moved[(y - shift.y) * PATCH_SIDE],
                                sizeof(Color) * (size_t)(PATCH_SIDE - shift.x));
        }
    }
    terrain_art_free(&terrain);
    theme_free(&theme);
    fixture_close(fixture);
}

TEST(patches_join_with_no_seam)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        assert_seamless(THEMES[i]);
    }
}

TEST(the_grass_line_runs_unbroken_over_slopes_and_past_the_border)
{
    SceneryFixture *fixture = fixture_open("P,.,.,.,.\n"
                                           ".,/,X,\\,.\n"
                                           "X,X,X,X,X\n");
    const Point camera = {-100, -168};
    fixture_render(fixture, camera.x, camera.y);
    for (int x = camera.x; x < camera.x + TARGET_WIDTH; x++) {
        int hill = int_clamp(int_min(x - 23, 96 - x), 0, 24);
        assert_int_equal(fixture_pixel(fixture, x - camera.x, 48 - hill - camera.y), GRASS_LINE);
    }
    fixture_close(fixture);
}

TEST(silt_lines_a_floor_under_water)
{
    enum { FLOOR_Y = 3 * CELL_ART_PX, SAND_RED = 0xC0 };
    SceneryFixture *fixture = fixture_open_in("coast", "[tiles]\nP,.,.\n~,~,~\n~,~,~\nX,X,X\n");
    fixture_render(fixture, 0, 0);
    for (int x = 0; x < 3 * CELL_ART_PX; x++) {
        assert_true(fixture_pixel(fixture, x, FLOOR_Y) >> 16 >= SAND_RED);
    }
    fixture_close(fixture);
}

TEST(a_broken_block_is_no_longer_drawn)
{
    SceneryFixture *fixture = fixture_open("P,.,B,.\nX,X,X,X\n");
    fixture_draw(fixture, 0, -192);
    int whole = fixture->list.count;
    fixture->world->gone.words[0] = 1 << 2;
    fixture_draw(fixture, 0, -192);
    assert_int_equal(fixture->list.count, whole - 1);
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_stage_costs_what_a_small_one_does),
        cmocka_unit_test(a_camera_that_wavers_paints_nothing_twice),
        cmocka_unit_test(a_frame_does_not_depend_on_where_the_camera_has_been),
        cmocka_unit_test(patches_join_with_no_seam),
        cmocka_unit_test(the_grass_line_runs_unbroken_over_slopes_and_past_the_border),
        cmocka_unit_test(silt_lines_a_floor_under_water),
        cmocka_unit_test(a_broken_block_is_no_longer_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
