#include "scenery_fixture.h"
#include "support/temp_folder.h"
#include "support/unit.h"

#include <kodama/view/image_file.h>

#include <stdlib.h>
#include <string.h>

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WHITE = 0xffffff };
enum { COLUMNS = 60, ROWS = 20, LOWEST = ROWS * 24 - TARGET_HEIGHT };

/* A square picture whose quarters have these colours, in reading order. */
static void save_quarters(TempFolder *folder, const char *name, int side,
                          const uint32_t quarters[4])
{
    Color pixels[48 * 48];
    for (int i = 0; i < side * side; i++) {
        uint32_t rgb = quarters[(i % side >= side / 2) + (i / side >= side / 2) * 2];
        pixels[i] = (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    }
    Problems problems = {0};
    assert_true(image_file_save(&(Image){side, side, pixels, 0, NULL}, 1, temp_path(folder, name),
                                &problems));
}

static int save_pictures(void **state)
{
    TempFolder *folder = malloc(sizeof *folder);
    assert_non_null(folder);
    *folder = temp_folder_make();
    *state = folder;
    save_quarters(folder, "red.png", 48, (uint32_t[]){RED, RED, RED, RED});
    save_quarters(folder, "blue.png", 48, (uint32_t[]){BLUE, BLUE, BLUE, BLUE});
    save_quarters(folder, "dot.png", 1, (uint32_t[]){RED, RED, RED, RED});
    save_quarters(folder, "tile.png", 48, (uint32_t[]){RED, GREEN, BLUE, WHITE});
    return 0;
}

static int remove_pictures(void **state)
{
    temp_folder_remove(*state);
    free(*state);
    return 0;
}

static SceneryFixture *open_with(TempFolder *folder, const char *layers)
{
    char *text = flat_stage_text("", COLUMNS, ROWS, layers);
    SceneryFixture *fixture = fixture_open_at(temp_path(folder, "stage.csv"), text, GAME_ASSETS);
    free(text);
    return fixture;
}

static uint32_t pixel_with(TempFolder *folder, const char *layers, int x, int y)
{
    SceneryFixture *fixture = open_with(folder, layers);
    fixture_render(fixture, 0, LOWEST);
    uint32_t pixel = fixture_pixel(fixture, x, y);
    fixture_close(fixture);
    return pixel;
}

/* The only sprite of the layer with this z; `at` is far off screen if there is none. */
static DrawItem item_of_layer(const SceneryFixture *fixture, int z)
{
    DrawItem found = {.draw.at = {INT32_MIN, INT32_MIN}};
    for (int i = 0; i < fixture->list.count; i++) {
        if (fixture->list.items[i].draw.z == z * Z_STEP + Z_LAYER) {
            assert_int_equal(found.draw.at.x, INT32_MIN);
            found = fixture->list.items[i];
        }
    }
    return found;
}

TEST(a_higher_z_is_in_front_and_equal_z_draws_in_file_order)
{
    const char *red_higher = "[layer],z,-1,image,red.png\n[layer],z,-2,image,blue.png";
    const char *equal = "[layer],z,-1,image,red.png\n[layer],z,-1,image,blue.png";
    assert_int_equal(pixel_with(*state, red_higher, 40, 194), RED);
    assert_int_equal(pixel_with(*state, equal, 40, 194), BLUE);
}

TEST(a_layer_is_behind_the_terrain_up_to_z_0_and_always_before_the_backdrop)
{
    assert_int_not_equal(pixel_with(*state, "[layer],z,0,image,red.png", 40, 230), RED);
    assert_int_equal(pixel_with(*state, "[layer],z,1,image,red.png", 40, 230), RED);
    assert_int_equal(pixel_with(*state, "[layer],z,-10000,image,red.png", 40, 194), RED);
}

TEST(a_layer_moves_by_its_parallax_on_both_axes)
{
    SceneryFixture *fixture = open_with(*state, "[layer],z,1,parallax,0\n.,.,.,.,jizo\n"
                                                "[layer],z,2,parallax,0.5\n.,.,.,.,jizo\n"
                                                "[layer],z,3,parallax,1\n.,.,.,.,jizo\n"
                                                "[layer],z,4,parallax,2\n.,.,.,.,jizo\n");
    static const Point FEET[] = {{108, 24}, {88, 20}, {68, 16}, {28, 8}};
    fixture_draw(fixture, 40, 8);
    for (int i = 0; i < COUNT_OF(FEET); i++) {
        assert_int_equal(item_of_layer(fixture, i + 1).draw.at.x, FEET[i].x);
        assert_int_equal(item_of_layer(fixture, i + 1).draw.at.y, FEET[i].y);
    }
    fixture_close(fixture);
}

TEST(a_tree_shows_while_its_cell_is_out_of_view_and_is_dropped_after)
{
    SceneryFixture *fixture = open_with(*state, "[layer],z,-1\n.,.,cedar\n");
    fixture_draw(fixture, 76, -TARGET_HEIGHT - 40);
    assert_int_equal(item_of_layer(fixture, -1).draw.at.x, -16);
    fixture_draw(fixture, 200, -TARGET_HEIGHT - 40);
    assert_int_equal(item_of_layer(fixture, -1).draw.at.x, INT32_MIN);
    fixture_close(fixture);
}

TEST(a_slower_layer_is_drawn_in_haze)
{
    SceneryFixture *fixture =
        open_with(*state, "[layer],z,-1\n.,cedar\n[layer],z,-2,parallax,0.5\n.,cedar\n");
    fixture_draw(fixture, 0, 0);
    Rect near = item_of_layer(fixture, -1).sprite.source;
    Rect far = item_of_layer(fixture, -2).sprite.source;
    assert_true(near.width > 0 && far.width > 0);
    assert_memory_not_equal(&near, &far, sizeof near);
    fixture_close(fixture);
}

TEST(a_tiny_repeating_picture_covers_the_view_in_few_sprites)
{
    SceneryFixture *fixture =
        open_with(*state, "[layer],z,1,parallax,0.3,image,dot.png,repeat,both\n");
    fixture_render(fixture, 777, 101);
    for (int i = 0; i < TARGET_WIDTH * TARGET_HEIGHT; i++) {
        assert_int_equal(fixture_pixel(fixture, i % TARGET_WIDTH, i / TARGET_WIDTH), RED);
    }
    assert_between(fixture->list.count, 1, 150);
    fixture_close(fixture);
}

TEST(a_tileset_cell_is_flipped_as_in_tiled)
{
    /* By the flags' value: 1 is diagonal, 2 upside down and 4 mirrored. */
    static const uint32_t QUARTERS[8][4] = {{RED, GREEN, BLUE, WHITE}, {RED, BLUE, GREEN, WHITE},
                                            {BLUE, WHITE, RED, GREEN}, {GREEN, WHITE, RED, BLUE},
                                            {GREEN, RED, WHITE, BLUE}, {BLUE, RED, WHITE, GREEN},
                                            {WHITE, BLUE, GREEN, RED}, {WHITE, GREEN, BLUE, RED}};
    SceneryFixture *fixture =
        open_with(*state, "[layer],z,1,image,tile.png,tile_size,48\n-1,-1\n-1,0\n");
    for (uint32_t flags = 0; flags < 8; flags++) {
        fixture->file.layers[0].cells[3] = flags * LAYER_FLIP_DIAGONAL;
        fixture_render(fixture, 0, 0);
        for (int i = 0; i < 4; i++) {
            assert_int_equal(fixture_pixel(fixture, 24 + i % 2 * 23, 24 + i / 2 * 23),
                             QUARTERS[flags][i]);
        }
    }
    fixture_close(fixture);
}

TEST(a_tile_that_the_image_lacks_is_a_warning_that_names_it)
{
    SceneryFixture *fixture = open_with(*state, "[layer],z,1,image,tile.png,tile_size,24\n-1,4\n");
    assert_int_equal(fixture->problems.count, 1);
    assert_non_null(strstr(fixture->problems.items[0].file, "tile.png"));
    assert_non_null(strstr(fixture->problems.items[0].message, "holds 4 tiles"));
    fixture_draw(fixture, 0, 0);
    assert_int_equal(item_of_layer(fixture, 1).draw.at.x, INT32_MIN);
    fixture_close(fixture);
}

TEST(a_layer_image_that_is_cut_short_is_an_error_that_names_it)
{
    Bytes png = {0};
    assert_int_equal(file_read(temp_path(*state, "tile.png"), SIZE_MAX / 2, &png), 0);
    temp_write_bytes(*state, "cut.png", png.data, png.size / 2);
    free(png.data);
    SceneryFixture *fixture = open_with(*state, "[layer],image,cut.png\n");
    assert_null(fixture->scenery);
    assert_int_equal(fixture->problems.error_count, 1);
    assert_non_null(strstr(fixture->problems.items[0].file, "cut.png"));
    fixture_close(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_higher_z_is_in_front_and_equal_z_draws_in_file_order),
        cmocka_unit_test(a_layer_is_behind_the_terrain_up_to_z_0_and_always_before_the_backdrop),
        cmocka_unit_test(a_layer_moves_by_its_parallax_on_both_axes),
        cmocka_unit_test(a_tree_shows_while_its_cell_is_out_of_view_and_is_dropped_after),
        cmocka_unit_test(a_slower_layer_is_drawn_in_haze),
        cmocka_unit_test(a_tiny_repeating_picture_covers_the_view_in_few_sprites),
        cmocka_unit_test(a_tileset_cell_is_flipped_as_in_tiled),
        cmocka_unit_test(a_tile_that_the_image_lacks_is_a_warning_that_names_it),
        cmocka_unit_test(a_layer_image_that_is_cut_short_is_an_error_that_names_it),
    };
    return cmocka_run_group_tests(tests, save_pictures, remove_pictures);
}
