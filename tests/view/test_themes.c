#include "scenery_fixture.h"
#include "support/temp_folder.h"
#include "support/unit.h"

#include <kodama/os/file.h>
#include <kodama/os/path.h>
#include <kodama/stage/codes.h>

#include <stdlib.h>
#include <string.h>

static const char *const THEME_FILES[] = {
    "air.csv",
    "backdrop.csv",
    "decorations.csv",
    "stones.png",
    "animations/things.csv",
    "sprites/backdrop.csv",
    "sprites/backdrop.png",
    "sprites/walls.csv",
    "sprites/walls.png",
    "sprites/things.csv",
    "sprites/things.png",
};

static SceneryFixture *open_theme(const char *theme, int columns, int rows)
{
    char *grid = flat_stage_text("", columns, rows, "");
    SceneryFixture *fixture = fixture_open_in(theme, grid);
    free(grid);
    return fixture;
}

/* The target is cleared to black, which no theme uses. */
static void assert_no_gap(SceneryFixture *fixture, int camera_x, int camera_y)
{
    fixture_render(fixture, camera_x, camera_y);
    for (int i = 0; i < TARGET_WIDTH * TARGET_HEIGHT; i++) {
        assert_int_not_equal(fixture_pixel(fixture, i % TARGET_WIDTH, i / TARGET_WIDTH), 0);
    }
}

TEST(the_backdrop_has_no_gap_wherever_the_camera_is)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *fixture = open_theme(THEMES[i], 8, STAGE_MAX_SIDE);
        int lowest = STAGE_MAX_SIDE * 24 - TARGET_HEIGHT;
        for (int climb = 1; climb < 2 * lowest; climb *= 3) {
            assert_no_gap(fixture, climb - 100, lowest + 8 - climb);
            for (int tick = 0; tick < 1000; tick++) {
                scenery_tick(fixture->scenery);
            }
        }
        fixture_close(fixture);
    }
}

static DecorationNames decorations_of(const char *name)
{
    Problems problems = {0};
    ThemeFile theme;
    DecorationNames names;
    assert_true(theme_file_load(&theme, name, (ThemeSearch){NULL, GAME_ASSETS}, &problems));
    assert_true(decoration_names_load(&names, &theme, &problems));
    theme_file_free(&theme);
    return names;
}

TEST(every_theme_has_the_same_decorations)
{
    DecorationNames first = decorations_of(THEMES[0]);
    for (int i = 1; i < COUNT_OF(THEMES); i++) {
        DecorationNames other = decorations_of(THEMES[i]);
        assert_int_equal(other.count, first.count);
        for (int j = 0; j < other.count; j++) {
            assert_string_equal(other.names[j], first.names[j]);
        }
        decoration_names_free(&other);
    }
    decoration_names_free(&first);
}

static int lightness(uint32_t rgb)
{
    return (int)((rgb >> 16) * 3 + (rgb >> 8 & 0xff) * 6 + (rgb & 0xff)) / 10;
}

TEST(in_grey_a_floor_is_paler_than_what_is_behind_it)
{
    enum { ROWS = 12, FLOOR_Y = 168, BEHIND = 24, CONTRAST = 80 };
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *fixture = open_theme(THEMES[i], 200, ROWS);
        for (int camera_x = 0; camera_x < 4000; camera_x += 500) {
            fixture_render(fixture, camera_x, (ROWS - 1) * 24 - FLOOR_Y);
            int lead = 0;
            for (int x = 0; x < TARGET_WIDTH; x++) {
                lead += lightness(fixture_pixel(fixture, x, FLOOR_Y)) -
                        lightness(fixture_pixel(fixture, x, FLOOR_Y - 1 - x % BEHIND));
            }
            assert_true(lead / TARGET_WIDTH >= CONTRAST);
        }
        fixture_close(fixture);
    }
}

/* Returns the copy's path. */
static const char *copy_asset(TempFolder *assets, const char *folder, const char *name)
{
    char *in_assets = path_join(folder, name);
    char *original = path_join(GAME_ASSETS, in_assets);
    Bytes bytes = {0};
    assert_int_equal(file_read(original, SIZE_MAX / 2, &bytes), 0);
    const char *copy = temp_write_bytes(assets, in_assets, bytes.data, bytes.size);
    free(bytes.data);
    free(original);
    free(in_assets);
    return copy;
}

/* With NULL for `contents`, the file is missing. */
static void assert_refused(const char *name, const char *contents, int line, const char *cause)
{
    TempFolder assets = temp_folder_make();
    for (int i = 0; i < COUNT_OF(THEME_FILES); i++) {
        copy_asset(&assets, "themes/forest", THEME_FILES[i]);
    }
    copy_asset(&assets, "sprites", "paper.csv");
    copy_asset(&assets, "sprites", "paper.png");
    const char *path = copy_asset(&assets, "themes/forest", name);
    assert_int_equal(contents ? file_write(path, contents, strlen(contents)) : remove(path), 0);
    SceneryFixture *fixture = fixture_open_at("stage.csv", "P,.\nX,X\n", assets.path);
    assert_null(fixture->scenery);
    assert_true(fixture->problems.error_count > 0);
    const Problem *problem = &fixture->problems.items[0];
    assert_string_equal(problem->file, path);
    if (cause) {
        assert_int_equal(problem->line, line);
        assert_non_null(strstr(problem->message, cause));
    }
    assert_null(images_get(fixture->images, 0));
    fixture_close(fixture);
    temp_folder_remove(&assets);
}

TEST(a_theme_file_that_is_missing_or_garbage_is_named)
{
    for (int i = 0; i < COUNT_OF(THEME_FILES); i++) {
        assert_refused(THEME_FILES[i], NULL, 0, NULL);
        assert_refused(THEME_FILES[i], "one,two\n3,4\n", 0, NULL);
    }
}

TEST(a_bad_row_of_a_theme_table_is_named_with_its_cause)
{
    assert_refused(
        "backdrop.csv",
        "sprite,depth,repeat,parallax_x,parallax_y,sink,drift\nskye,far,across,0,0,0,0\n", 2,
        "skye");
    assert_refused("air.csv",
                   "animation,spacing,parallax,speed_x,speed_y,sway\nair.leaf,0,1,0,0,0\n", 2,
                   "16");
    assert_refused("decorations.csv", "decoration,variants,grows,chance,light\noak,1,ground,5,0\n",
                   2, "oak.0.near");
}

static int64_t pixels_loaded(const char *layer)
{
    char *text = flat_stage_text("", 20, 10, layer);
    SceneryFixture *fixture = fixture_open_in("summit", text);
    free(text);
    int64_t pixels = 0;
    for (ImageId id = 0; images_get(fixture->images, id); id++) {
        pixels += (int64_t)images_get(fixture->images, id)->width *
                  images_get(fixture->images, id)->height;
    }
    fixture_close(fixture);
    return pixels;
}

TEST(a_stage_loads_only_the_landmarks_that_it_names)
{
    int64_t bare = pixels_loaded("");
    int64_t bell = pixels_loaded("[layer]\ngreat_bell\n") - bare;
    int64_t gate = pixels_loaded("[layer]\ntemple_gate\n") - bare;
    assert_true(bell > 0 && gate > 0);
    assert_int_equal(pixels_loaded("[layer]\nfir\n"), bare);
    assert_int_equal(pixels_loaded("[layer]\ngreat_bell,temple_gate\n"), bare + bell + gate);
}

TEST(every_decoration_of_every_theme_has_its_art)
{
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        DecorationNames all = decorations_of(THEMES[i]);
        char *layer = string_copy("[layer]\n");
        for (int j = 0; j < all.count; j++) {
            char *longer = string_format("%s%s%s", layer, all.names[j], j % 20 == 19 ? "\n" : ",");
            free(layer);
            layer = longer;
        }
        char *text = flat_stage_text("", 20, 20, layer);
        SceneryFixture *fixture = fixture_open_in(THEMES[i], text);
        assert_int_equal(fixture->file.decoration_count, all.count);
        fixture_close(fixture);
        free(text);
        free(layer);
        decoration_names_free(&all);
    }
}

enum { SIDE = CELL_ART_PX, LEFT = 2 * SIDE, TOP = 2 * SIDE, LEAST_COVERED = SIDE * SIDE / 8 };

/* With the tile in the cell at LEFT and TOP. */
static SceneryFixture *show_tile(const char *theme, Tile tile)
{
    char text[256];
    (void)snprintf(text, sizeof text,
                   "[stage]\ntheme,%s\n[tiles]\n.,.,.,.,.\n.,.,.,.,.\n.,.,%s,.,.\n.,.,.,.,.\n"
                   "P,.,.,.,.\nX,X,X,X,X\n",
                   theme, tile_code(tile));
    SceneryFixture *fixture = fixture_open(text);
    assert_non_null(fixture->scenery);
    fixture_render(fixture, 0, 0);
    return fixture;
}

static int pixels_that_differ(const SceneryFixture *a, const SceneryFixture *b)
{
    int count = 0;
    for (int y = TOP; y < TOP + SIDE; y++) {
        for (int x = LEFT; x < LEFT + SIDE; x++) {
            count += fixture_pixel(a, x, y) != fixture_pixel(b, x, y);
        }
    }
    return count;
}

TEST(in_every_theme_every_tile_looks_unlike_the_others_but_a_secret_looks_like_rock)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        SceneryFixture *rigs[TILE_COUNT];
        for (Tile tile = TILE_AIR; tile < TILE_COUNT; tile++) {
            rigs[tile] = show_tile(THEMES[i], tile);
            for (Tile other = TILE_AIR; other < tile; other++) {
                bool is_disguise = tile_has(tile, TRAIT_HIDES) && other == TILE_SOLID;
                if ((pixels_that_differ(rigs[tile], rigs[other]) < LEAST_COVERED) != is_disguise) {
                    fail_msg("%s looks %s %s in %s", tile_name(tile),
                             is_disguise ? "unlike" : "like", tile_name(other), THEMES[i]);
                }
            }
        }
        for (Tile tile = TILE_AIR; tile < TILE_COUNT; tile++) {
            fixture_close(rigs[tile]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            in_every_theme_every_tile_looks_unlike_the_others_but_a_secret_looks_like_rock),
        cmocka_unit_test(the_backdrop_has_no_gap_wherever_the_camera_is),
        cmocka_unit_test(a_stage_loads_only_the_landmarks_that_it_names),
        cmocka_unit_test(every_decoration_of_every_theme_has_its_art),
        cmocka_unit_test(every_theme_has_the_same_decorations),
        cmocka_unit_test(in_grey_a_floor_is_paler_than_what_is_behind_it),
        cmocka_unit_test(a_theme_file_that_is_missing_or_garbage_is_named),
        cmocka_unit_test(a_bad_row_of_a_theme_table_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
