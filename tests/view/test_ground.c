/* A maker's tileset as the look of the ground. */
#include "own_files.h"
#include "scenery_fixture.h"

#include <kodama/view/thumbnail.h>

#define TILES "[tiles]\n.,.,.,.,.,.,.,.\nP,.,^,~,X,Z,X,G\nX,X,X,X,X,X,X,X\n"
#define ALL_BUT_THE_LAST "\n.,.,.,.,.,.,.,.\n.,.,0,0,0,0,0,.\n0,0,0,0,0,0,0,.\n"

static const Color TEAL = {1, 200, 190, 255};
enum { TEAL_RGB = 0x01C8BE, WHOLE_CELL = CELL_ART_PX * CELL_ART_PX };
static const Point CAMERA = {0, 3 * CELL_ART_PX - TARGET_HEIGHT};

static SceneryFixture *show(TempFolder *folder, const char *ground, int z)
{
    write_picture(folder, "tiles.png", 16, 16, TEAL);
    char *text = string_format("[stage]\nground,%s\n" TILES
                               "[layer],image=tiles.png,tile_size=16,z=%d" ALL_BUT_THE_LAST,
                               ground, z);
    SceneryFixture *fixture = fixture_open_at(temp_path(folder, "a.csv"), text, GAME_ASSETS);
    fixture_render(fixture, CAMERA.x, CAMERA.y);
    free(text);
    return fixture;
}

static int teal_in(const SceneryFixture *fixture, Cell cell)
{
    int count = 0;
    for (int i = 0; i < WHOLE_CELL; i++) {
        count += fixture_pixel(fixture, cell.x * CELL_ART_PX + i % CELL_ART_PX,
                               cell.y * CELL_ART_PX + i / CELL_ART_PX - CAMERA.y) == TEAL_RGB;
    }
    return count;
}

static void draw_as_a_map(SceneryFixture *fixture)
{
    draw_list_clear(&fixture->list);
    scenery_draw_flat(fixture->scenery, fixture->world, CAMERA, &fixture->list);
    renderer_draw(fixture->renderer, fixture->images, &fixture->list);
    free(fixture->frame.pixels);
    fixture->frame = renderer_read(fixture->renderer);
}

TEST(the_tiles_take_the_rocks_place_in_play_on_a_map_and_in_a_thumbnail_but_not_in_the_hash)
{
    TempFolder folder = temp_folder_make();
    SceneryFixture *rock = show(&folder, "rock", 0);
    SceneryFixture *tiled = show(&folder, "tileset", 0);
    assert_true(teal_in(rock, (Cell){1, 2}) < WHOLE_CELL / 8);
    assert_int_equal(teal_in(tiled, (Cell){1, 2}), WHOLE_CELL);
    draw_as_a_map(tiled);
    assert_int_equal(teal_in(tiled, (Cell){1, 2}), WHOLE_CELL);
    Color color = thumbnail_make(&tiled->file).rock;
    assert_memory_equal(&color, &TEAL, sizeof color);
    assert_int_equal(thumbnail_make(&rock->file).rock.a, 0);
    assert_true(rock->file.stage.hash == tiled->file.stage.hash);
    fixture_close(rock);
    fixture_close(tiled);
    temp_folder_remove(&folder);
}

TEST(rock_with_no_tile_keeps_the_games_picture)
{
    TempFolder folder = temp_folder_make();
    SceneryFixture *rock = show(&folder, "rock", 0);
    SceneryFixture *tiled = show(&folder, "tileset", 0);
    Point turf = {7 * CELL_ART_PX + CELL_ART_PX / 2, 2 * CELL_ART_PX - CAMERA.y + 1};
    assert_int_equal(fixture_pixel(tiled, turf.x, turf.y), fixture_pixel(rock, turf.x, turf.y));
    fixture_close(rock);
    fixture_close(tiled);
    temp_folder_remove(&folder);
}

TEST(a_ground_layer_in_front_never_covers_thorns_or_water)
{
    TempFolder folder = temp_folder_make();
    SceneryFixture *plain = show(&folder, "rock", 1);
    SceneryFixture *tiled = show(&folder, "tileset", 1);
    for (int x = 2; x <= 3; x++) {
        assert_int_equal(teal_in(plain, (Cell){x, 1}), WHOLE_CELL);
        assert_true(teal_in(tiled, (Cell){x, 1}) < WHOLE_CELL * 7 / 8);
    }
    fixture_close(plain);
    fixture_close(tiled);
    temp_folder_remove(&folder);
}

TEST(a_tile_over_a_secret_fades_while_the_hero_is_behind_it)
{
    TempFolder folder = temp_folder_make();
    SceneryFixture *tiled = show(&folder, "tileset", 0);
    assert_true(teal_in(tiled, (Cell){5, 1}) > WHOLE_CELL * 7 / 8);
    tiled->world->characters[HERO_SLOT].position = (Vec){5 * CELL + CELL / 2, 2 * CELL};
    scenery_follow(tiled->scenery, tiled->world, true);
    fixture_render(tiled, CAMERA.x, CAMERA.y);
    assert_int_equal(teal_in(tiled, (Cell){5, 1}), 0);
    assert_int_equal(teal_in(tiled, (Cell){4, 1}), WHOLE_CELL);
    fixture_close(tiled);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_tiles_take_the_rocks_place_in_play_on_a_map_and_in_a_thumbnail_but_not_in_the_hash),
        cmocka_unit_test(rock_with_no_tile_keeps_the_games_picture),
        cmocka_unit_test(a_ground_layer_in_front_never_covers_thorns_or_water),
        cmocka_unit_test(a_tile_over_a_secret_fades_while_the_hero_is_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
