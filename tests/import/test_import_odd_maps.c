/* Maps with something that a stage cannot hold. Each is imported with a note, or refused. */

#include "importing.h"

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>

#define FLAT ".... .... XXXX"
#define ONE_TILE "1,0,0,0, 0,0,0,0, 0,0,0,0"
#define WITH_FLOOR(body) MAP(PLAIN_TILESET FLOOR body)
#define SCENERY(attributes) WITH_FLOOR(LAYER("name='sky' " attributes, ONE_TILE))
#define SCENERY_AT_Z(z)                                                                           \
    WITH_FLOOR("<layer name='sky'>" PROPERTIES(PROPERTY("z", z)) "<data encoding='csv'>" ONE_TILE \
                                                                 "</data></layer>")
#define SCENERY_FROM(attributes, image)                             \
    MAP(PLAIN_TILESET "<tileset firstgid='9' " attributes ">" image \
                      "</tileset>" FLOOR LAYER("name='sky'", "9,0,0,0, 0,0,0,0, 0,0,0,0"))
#define PICTURE(source) \
    WITH_FLOOR("<imagelayer name='sky'><image source='" source "'/></imagelayer>")
#define COIN(attributes, body) "<object type='coin' x='8' y='8' " attributes ">" body "</object>"
#define FERRY(to_x) \
    "<object type='platform' x='24' y='8'>" PROPERTIES(PROPERTY("to_x", to_x)) "</object>"

static void assert_noted(const char *map, const char *note, const char *tiles)
{
    ImportTest test = import_test_start();
    temp_write(&test.folder, "t.jpg", "a photograph");
    temp_write(&test.folder, "empty.png", "");
    import_map(&test, map);
    assert_contains(test.problems, note);
    assert_tiles(&test, tiles);
    import_test_end(&test);
}

TEST(what_a_layer_loses_is_noted_and_the_ground_is_kept)
{
    static const char *const CASES[][2] = {
        {SCENERY("parallaxx='9'"), "was brought inside 0 to 4"},
        {SCENERY("parallaxy='-1'"), "was brought inside 0 to 4"},
        {SCENERY("tintcolor='#ff0000'"), "the opacity and tint of the layer \"sky\""},
        {SCENERY("offsety='3'"), "was rounded to whole cells"},
        {SCENERY("offsetx='-16'"), "has outside the map was left out"},
        {SCENERY_AT_Z("near"), "this z was left out"},
        {SCENERY_AT_Z("10001"), "this z was left out"},
        {SCENERY_AT_Z("-10001"), "this z was left out"},
        {SCENERY_FROM("tilewidth='5000' tileheight='16'", "<image source='t.png'/>"),
         "is not one picture cut into tiles"},
        {SCENERY_FROM("tilewidth='16' tileheight='5000'", "<image source='t.png'/>"),
         "is not one picture cut into tiles"},
        {SCENERY_FROM("tilewidth='16' tileheight='16'", "<image source='t.png' trans='ff00ff'/>"),
         "give the PNG an alpha channel"},
        {PICTURE("t.jpg"), "is not a PNG file"},
        {PICTURE("empty.png"), "cannot be read"},
        {WITH_FLOOR("<imagelayer name='solid' visible='0'/>"), "the hidden layer \"solid\""},
        {WITH_FLOOR("<group/><editorsettings/><weather/>"), "the element <weather> was left out"},
        {MAP_WITH("parallaxoriginx='8'", PLAIN_TILESET FLOOR), "parallax origin was left out"},
        {MAP_WITH("parallaxoriginy='8'", PLAIN_TILESET FLOOR), "parallax origin was left out"},
        {"<map width='4' height='3' tilewidth='16' tileheight='8'>" PLAIN_TILESET FLOOR "</map>",
         "cells were made square"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_noted(CASES[i][0], CASES[i][1], FLAT);
    }
}

TEST(what_an_object_loses_is_noted)
{
    static const char *const CASES[][3] = {
        {OBJECTS(FERRY("-3")), "to_x of -3 was moved to the stage's edge", FLAT},
        {OBJECTS(FERRY("far")), "to_x", FLAT},
        {OBJECTS(FERRY("99999")), "to_x", FLAT},
        {OBJECTS(FERRY("-99999")), "to_x", FLAT},
        {OBJECTS(COIN("id='1'", PROPERTIES(LINK("first", "2") LINK("second", "3")))),
         "the link \"second\" was left out", FLAT},
        {MAP(PLAIN_TILESET LAYER("name='ground'", "1,1,1,0, 1,1,1,0, 1,1,1,1") "<objectgroup>" COIN(
             "", "") "</objectgroup>"),
         "it is inside a wall", "XXX. XXX. XXXX"},
        {OBJECTS(COIN("", "<polygon points='0,0 1,1 0,1'/>")), "the coin's polygon", FLAT},
        {OBJECTS(COIN("", "<polyline points='0,0 1,1'/>")), "the coin's polygon", FLAT},
        {OBJECTS("<object type='water' x='0' y='0'><polyline points='0,0 9,9'/></object>"),
         "a polygon of water was left out", FLAT},
        {OBJECTS("<object type='water' x='0' y='16' width='32' height='16'><ellipse/></object>"),
         "an ellipse of water became a rectangle", ".... ~~.. XXXX"},
        {OBJECTS("<object type='water' x='-16' y='16' width='32' height='16'/>"),
         "cut off at the map's edge", ".... ~... XXXX"},
        {WITH_FLOOR("<objectgroup name='a' parallaxx='2'>" COIN("", "") "</objectgroup>"),
         "the parallax of the objects in \"a\"", FLAT},
        {WITH_FLOOR("<objectgroup name='a' parallaxy='2'>" COIN("", "") "</objectgroup>"),
         "the parallax of the objects in \"a\"", FLAT},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_noted(CASES[i][0], CASES[i][1], CASES[i][2]);
    }
}

TEST(a_tile_object_hangs_from_the_corner_that_its_tileset_names)
{
    static const struct {
        const char *corner;
        Cell cell;
    } CASES[] = {{"unspecified", {2, 0}},
                 {"bottomleft", {2, 0}},
                 {"bottomright", {1, 0}},
                 {"topleft", {2, 1}},
                 {"topright", {1, 1}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ImportTest test = import_test_start();
        char *map = replace_all(
            MAP(PLAIN_TILESET
                "<tileset firstgid='9' tilewidth='16' tileheight='16' objectalignment='@'/>" FLOOR
                "<objectgroup><object type='coin' gid='9' x='32' y='16'/></objectgroup>"),
            "@", CASES[i].corner);
        import_map(&test, map);
        placed_at(&test, KIND_COIN, CASES[i].cell.x, CASES[i].cell.y);
        free(map);
        import_test_end(&test);
    }
}

TEST(a_layer_of_platforms_is_ground_if_it_is_painted_and_moves_if_it_is_objects)
{
    ImportTest test = import_test_start();
    import_map(
        &test,
        MAP(PLAIN_TILESET LAYER(
            "name='platforms'",
            "0,0,0,0, 0,0,0,0, 1,1,1,1") "<objectgroup name='platforms'>"
                                         "<object x='16' y='0' width='16' height='16'/>"
                                         "<object x='56' y='8'><point/></object></objectgroup>"));
    assert_tiles(&test, FLAT);
    placed_at(&test, KIND_PLATFORM, 1, 0);
    assert_int_equal(test.file.stage.placement_count, 2); /* with the hero */
    import_test_end(&test);
}

static void assert_too_many(const char *map, const char *item, int count, const char *expected)
{
    char *marks = memory_alloc((size_t)count + 1);
    memset(marks, '@', (size_t)count);
    char *items = replace_all(marks, "@", item);
    char *whole = replace_all(map, "@", items);
    assert_map_refused(whole, expected);
    free(whole);
    free(items);
    free(marks);
}

TEST(a_map_past_a_limit_is_refused)
{
    assert_too_many(WITH_FLOOR("@"), "<objectgroup/>", 256, "the limit of 256 layers");
    assert_too_many(OBJECTS("@"), "<object visible='0'/>", 16385, "the limit of 16,384 objects");
    assert_too_many(WITH_FLOOR("<objectgroup><object/></objectgroup><objectgroup>@</objectgroup>"),
                    "<object/>", 16384, "16,384");
    assert_too_many(MAP("@" FLOOR), PLAIN_TILESET, 1000, "tilesets");
    assert_map_refused("<map width='4' height='3' tilewidth='16' tileheight='0'/>",
                       "a tilewidth and a tileheight of 1 or more");
    assert_map_refused(MAP(PLAIN_TILESET LAYER("width='-4'", ONE_TILE)), "its size is negative");
    assert_map_refused(MAP(PLAIN_TILESET LAYER("height='-3'", ONE_TILE)), "its size is negative");
    assert_map_refused("<map width='4' height='5000' tilewidth='16' tileheight='16'/>", "4,096");
    assert_map_refused(MAP_WITH("infinite='1'",
                                "<objectgroup>" COIN(
                                    "", "") "<object type='coin' x='40' y='80000'/></objectgroup>"),
                       "4,096");
    assert_map_refused(
        MAP_WITH("infinite='1'", "<objectgroup>" COIN(
                                     "", "") "<object type='coin' x='80000' y='8'/></objectgroup>"),
        "4,096");
}

TEST(a_number_that_is_not_one_is_refused_by_its_name)
{
    assert_map_refused(SCENERY("offsetx='wide'"), "offsetx");
    assert_map_refused(SCENERY("offsetx='1e300'"), "offsetx");
    assert_map_refused(SCENERY("offsety='-1e300'"), "offsety");
    assert_map_refused(OBJECTS(COIN("gid='first'", "")), "gid");
    assert_map_refused("<map width='4.5' height='3' tilewidth='16' tileheight='16'/>", "width");
}

TEST(a_csv_layer_may_have_comments_empty_cells_and_no_suffix)
{
    ImportTest test = import_test_start();
    const char *platforms =
        temp_write(&test.folder, "platforms", "# the ground\n-1,,-1\n-1,-1,-1\n5,,5\n");
    const char *coins = temp_write(&test.folder, "coins", "-1,3,-1\n-1,-1,-1\n-1,-1,-1\n");
    assert_true(import_files(&test, WORDS(platforms, coins)));
    assert_tiles(&test, "... ... X.X");
    placed_at(&test, KIND_COIN, 1, 0);
    import_test_end(&test);
}

TEST(csv_layers_that_make_no_stage_are_refused)
{
    enum { TOO_MANY = 65 };
    ImportTest test = import_test_start();
    assert_false(import_files(&test, WORDS(temp_write(&test.folder, "narrow.csv", "1\n1\n"))));
    assert_contains(test.problems, "too small for a stage");
    const char *paths[TOO_MANY + 1] = {temp_write(&test.folder, "ground.csv", "1,1\n")};
    for (int i = 1; i < TOO_MANY; i++) {
        paths[i] = paths[0];
    }
    assert_false(import_files(&test, paths));
    assert_contains(test.problems, "past the limit of 64 layers");
    import_test_end(&test);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_layer_loses_is_noted_and_the_ground_is_kept),
        cmocka_unit_test(what_an_object_loses_is_noted),
        cmocka_unit_test(a_tile_object_hangs_from_the_corner_that_its_tileset_names),
        cmocka_unit_test(
            a_layer_of_platforms_is_ground_if_it_is_painted_and_moves_if_it_is_objects),
        cmocka_unit_test(a_map_past_a_limit_is_refused),
        cmocka_unit_test(a_number_that_is_not_one_is_refused_by_its_name),
        cmocka_unit_test(a_csv_layer_may_have_comments_empty_cells_and_no_suffix),
        cmocka_unit_test(csv_layers_that_make_no_stage_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
