/* CSV files of one layer each, the shipped tilesets, and what real Tiled and LibreOffice wrote.
 * resaved/resave.py writes those files again. */

#include "importing.h"

#include <kodama/stage/codes.h>

#include <stdlib.h>
#include <string.h>

#define RESAVED PROJECT_DIR "/tests/import/resaved/"
#define FILE_OF(name, text) temp_write(&test.folder, name, text)

TEST(a_files_name_says_what_its_numbers_are)
{
    ImportTest test = import_test_start();
    assert_true(import_files(
        &test,
        WORDS(FILE_OF("ice_cave_Ground.csv", "-1,-1,-1,-1\n-1,-1,-1,-1\n0,7,-2147483648,-1\n"),
              FILE_OF("ice_cave_player.csv", "-1,-1,-1,1\n0,-1,-1,-1\n-1,-1,-1,-1\n"),
              FILE_OF("ice_cave_enemies.csv", "-1;-1;-1;-1\r\n-1;-1;-2147483645;-1\r\n-1;-1;-1;-1"),
              FILE_OF("ice_cave_palms.csv", "4,4\n"))));
    assert_tiles(&test, ".... .... XXX.");
    placed_at(&test, KIND_PLAYER, 0, 1);
    placed_at(&test, KIND_GOAL, 3, 0);
    assert_int_equal(placed_at(&test, KIND_WALKER, 2, 1)->facing, 1);
    assert_contains(test.problems, "the layer \"palms\" was left out (cells filled: 2)");
    assert_contains(test.problems, "is 2 x 1 cells in a stage of 4 x 3");
    import_test_end(&test);
}

TEST(in_ldtks_layers_zero_is_air_and_its_entities_are_listed)
{
    ImportTest test = import_test_start();
    FILE_OF("data.json", "{}");
    assert_true(import_files(&test, WORDS(FILE_OF("Collisions.csv", "0,0,0,\n0,0,0,\n1,1,0"),
                                          FILE_OF("Water.csv", "0,0,0,\n0,0,0,\n0,0,1"))));
    assert_tiles(&test, "... ... XX~");
    assert_contains(test.problems, "LDtk's entities");
    import_test_end(&test);
}

TEST(cells_that_hold_names_keep_them)
{
    ImportTest test = import_test_start();
    assert_true(import_files(
        &test, WORDS(FILE_OF("a_1.csv", "-1,-1,-1\nplayer,-1,water\nsolid,plank,ice\n"),
                     FILE_OF("a_2.csv", "-1,-1,-1\n-1,cedar,coin\n-1,-1,-1\n"))));
    assert_tiles(&test, "... ..~ XTI");
    placed_at(&test, KIND_COIN, 2, 1);
    assert_string_equal(test.file.decorations[stage_layer_cell(test.file.layers, 1, 1)], "cedar");
    assert_string_equal(test.problems, "");
    import_test_end(&test);
}

TEST(a_file_that_is_no_layer_is_refused_with_the_cause)
{
    static const char *const CASES[][3] = {
        {"a.csv", "1,1\n1,what\n", "2:2: error: cell B2: \"what\" is neither"},
        {"a.csv", "[tiles]\nX,X\n", "it needs no import"},
        {"a.csv", "\n", "has no cells"},
        {"a.ldtk", "{}", "an LDtk project is not read"},
        {"a.tmj", "{}", "save the map as .tmx"},
        {"a.tsx", "<tileset/>", "this is not a map"},
        {"a.tmx", "<map/>", "import it alone"},
    };
    ImportTest test = import_test_start();
    const char *sound = FILE_OF("sound.csv", "1,1\n");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(import_files(&test, WORDS(sound, FILE_OF(CASES[i][0], CASES[i][1]))));
        assert_contains(test.problems, CASES[i][2]);
    }
    import_test_end(&test);
}

/* A row of every tile of a shipped tileset, three cells apart. */
static void import_tileset(ImportTest *test, const char *name)
{
    enum { MOST_TILES = MAX_DECORATIONS };
    Bytes tileset;
    char *path = string_format(ASSETS "/tiled/%s", name);
    assert_int_equal(file_read(path, INT32_MAX, &tileset), 0);
    char cells[MOST_TILES * sizeof "0,100,0,"] = "";
    int count = 0;
    for (const char *tile = tileset.data;
         (tile = strstr(tile + 1, "<tile ")) && count < MOST_TILES;) {
        snprintf(cells + strlen(cells), sizeof cells - strlen(cells), "0,%d,0,", ++count);
    }
    char *map = string_format("<map width='%d' height='1' tilewidth='24' tileheight='24'><tileset "
                              "firstgid='1' source='%s'/>" LAYER("", "%s") "</map>",
                              count * 3, name, cells);
    import_map(test, map);
    assert_null(strstr(test->problems, "left out"));
    free(map);
    free(path);
    free(tileset.data);
}

TEST(the_shipped_tilesets_hold_every_tile_placeable_kind_and_decoration)
{
    ImportTest test = import_test_start();
    const Stage *stage = &test.file.stage;
    import_tileset(&test, "kodama_tiles.tsx");
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        if (!memchr(stage->tiles, tile, (size_t)stage->columns)) {
            fail_msg("add %s to assets/source/tiled/tilesets.py", tile_name((Tile)tile));
        }
    }
    import_tileset(&test, "kodama_characters.tsx");
    bool placed[KIND_COUNT] = {false};
    for (int i = 0; i < stage->placement_count; i++) {
        placed[stage->placements[i].kind] = true;
    }
    assert_null(strstr(test.problems, "there is no player"));
    for (int kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        if (!placed[kind] && !(kind_info((Kind)kind)->roles & ROLE_SPAWNED_ONLY)) {
            fail_msg("add %s to assets/source/tiled/tilesets.py", kind_name((Kind)kind));
        }
    }
    import_tileset(&test, "kodama_decorations.tsx");
    Problems problems = {0};
    DecorationNames all;
    assert_true(decoration_names_load(&all, &test.file.theme_file, &problems));
    for (int i = 0; i < all.count; i++) {
        if (word_find(all.names[i], (const char *const *)test.file.decorations,
                      test.file.decoration_count) < 0) {
            fail_msg("for %s, run assets/source/build.py tiled", all.names[i]);
        }
    }
    assert_int_equal(stage->columns, 3 * all.count);
    decoration_names_free(&all);
    import_test_end(&test);
}

TEST(the_starter_map_comes_across_whole)
{
    ImportTest test = import_test_start();
    assert_true(import_files(&test, WORDS(ASSETS "/tiled/starter.tmx")));
    assert_string_equal(test.problems, "");
    assert_string_equal(placed_at(&test, KIND_SIGN, 4, 8)->text, "Made in Tiled");
    assert_int_equal(test.file.layer_count, 1);
    import_test_end(&test);
}

static StageFile load_with_no_warning(const char *path)
{
    Problems problems = {0};
    StageFile file;
    stage_file_load(&file, path, ASSETS, &problems);
    char *report = take_problems(&problems);
    assert_string_equal(report, "");
    free(report);
    return file;
}

static void assert_same_as_full(const StageFile *file)
{
    StageFile original = load_with_no_warning(RESAVED "full.csv");
    assert_int_equal(file->stage.hash, original.stage.hash);
    assert_string_equal(file->name, original.name);
    assert_string_equal(file->author, "=1+1");
    for (int i = 0; i < original.stage.placement_count; i++) {
        if (original.stage.placements[i].text) {
            assert_string_equal(file->stage.placements[i].text, original.stage.placements[i].text);
        }
    }
    stage_file_free(&original);
}

TEST(a_stage_that_went_through_libreoffice_is_the_same_stage)
{
    static const char *const PATHS[] = {RESAVED "full.libreoffice_commas.csv",
                                        RESAVED "full.libreoffice_semicolons.csv"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        StageFile file = load_with_no_warning(PATHS[i]);
        assert_same_as_full(&file);
        assert_true(file.layers[0].parallax_x == 0.5);
        stage_file_free(&file);
    }
}

TEST(a_map_that_tiled_saved_is_the_same_stage)
{
    ImportTest test = import_test_start();
    assert_true(import_files(&test, WORDS(RESAVED "full.tiled.tmx")));
    assert_string_equal(test.problems, "");
    assert_same_as_full(&test.file);
    import_test_end(&test);
}

TEST(tileds_own_csv_export_is_the_same_stage_played_or_imported)
{
    StageFile original = load_with_no_warning(RESAVED "grid.csv");
    StageFile exported = load_with_no_warning(RESAVED "grid.tiled.csv");
    assert_int_equal(exported.stage.hash, original.stage.hash);
    ImportTest test = import_test_start();
    assert_true(import_files(&test, WORDS(RESAVED "grid.tiled.csv")));
    assert_int_equal(test.file.stage.hash, original.stage.hash);
    import_test_end(&test);
    stage_file_free(&original);
    stage_file_free(&exported);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_files_name_says_what_its_numbers_are),
        cmocka_unit_test(in_ldtks_layers_zero_is_air_and_its_entities_are_listed),
        cmocka_unit_test(cells_that_hold_names_keep_them),
        cmocka_unit_test(a_file_that_is_no_layer_is_refused_with_the_cause),
        cmocka_unit_test(the_shipped_tilesets_hold_every_tile_placeable_kind_and_decoration),
        cmocka_unit_test(the_starter_map_comes_across_whole),
        cmocka_unit_test(a_stage_that_went_through_libreoffice_is_the_same_stage),
        cmocka_unit_test(a_map_that_tiled_saved_is_the_same_stage),
        cmocka_unit_test(tileds_own_csv_export_is_the_same_stage_played_or_imported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
