/* A Tiled map's tile layers and image layers, and maps that cannot be read. */

#include "importing.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

#define GROUND(data) MAP(PLAIN_TILESET "<layer name='ground'>" data "</layer>")
#define BASE64(compression, text) \
    GROUND("<data encoding='base64' compression='" compression "'>\n  " text "\n</data>")
#define OVER_FLOOR(name) \
    MAP(PLAIN_TILESET FLOOR LAYER("name='" name "'", "0,0,0,0, 0,0,0,1, 0,0,0,0"))
#define UNREADABLE LAYER("name='ground'", "oops")

TEST(every_way_of_storing_a_layer_gives_the_same_cells)
{
    static const char *const MAPS[] = {
        GROUND("<data encoding='csv'>\n0,0,0,0,\r\n1,0,0,2147483649,\n1,1,0,1\n</data>"),
        GROUND("<data><tile/><tile/><tile/><tile gid='0'/><tile gid='1'/><tile/><tile/><tile "
               "gid='2147483649'/><tile gid='1'/><tile gid='1'/><tile/><tile gid='1'/></data>"),
        BASE64("", "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAIABAAAAAQAAAAAAAAABAAAA"),
        BASE64("zlib", "eJxjYEAFjKjsBkYkMRANAAkEAIY="),
        BASE64("gzip", "H4sIAAAAAAACA2NgQAWMqOwGRiQxEA0ACvzIUTAAAAA="),
    };
    ImportTest test = import_test_start();
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        import_map(&test, MAPS[i]);
        assert_tiles(&test, ".... X..X XX.X");
    }
    import_test_end(&test);
}

TEST(an_infinite_map_is_cut_to_what_is_in_it_with_a_row_for_headroom)
{
    ImportTest test = import_test_start();
    const char *map =
        MAP_WITH("infinite='1'", PLAIN_TILESET
                 "<layer name='walls'><data encoding='csv'>"
                 "<chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>"
                 "<chunk x='0' y='-2' width='3' height='2'>0,0,0,1,1,0</chunk></data></layer>"
                 "<layer name='unused'><data encoding='csv'/></layer>"
                 "<objectgroup>"
                 "<object type='flyer' x='8' y='-24'><properties><property name='to_x' value='1'/>"
                 "</properties></object></objectgroup>");
    import_map(&test, map);
    assert_tiles(&test, "... ... XXX");
    assert_int_equal(placed_at(&test, KIND_FLYER, 1, 1)->options[0], 2);
    import_test_end(&test);
}

TEST(tiles_say_what_they_are_by_class_flag_or_shape)
{
    ImportTest test = import_test_start();
    /* The last row: as drawn, mirrored, upside down, and turned a quarter clockwise. */
    const char *map =
        MAP("<tileset firstgid='1' tilewidth='16' tileheight='16'>"
            "<tile id='1' class='ice'/>"
            "<tile id='2'><properties><property name='OneWay' value='true'/>"
            "<property name='solid' value='true'/></properties></tile>"
            "<tile id='3'><properties><property name='spike' value='false'/></properties>"
            "</tile>"
            "<tile id='4'>"
            "<objectgroup>"
            "<object x='0' y='16'><polygon points='0,0 16,-16 16,0'/></object></objectgroup>"
            "</tile></tileset>"
            "<layer name='Terrain'>"
            "<data encoding='csv'>0,0,0,0, 1,2,3,4, 5,2147483653,1073741829,2684354565</data>"
            "</layer>");
    import_map(&test, map);
    assert_tiles(&test, ".... XITX ()X)");
    assert_contains(test.problems, "a tile marked \"OneWay\" became plank");
    assert_contains(test.problems, "the tile property \"spike\" was left out");
    assert_contains(test.problems, "a slope of the ceiling became solid");
    import_test_end(&test);
}

TEST(flipped_and_turned_thorns_point_as_they_were_drawn)
{
    ImportTest test = import_test_start();
    /* Each row: as drawn, turned a quarter clockwise, upside down, and turned the other way. */
    import_map(&test, MAP("<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                          "<tile id='0' class='thorns'/><tile id='1' class='thorns_right'/>"
                          "<tile id='2' class='solid'/></tileset>"
                          "<layer name='Terrain'><data encoding='csv'>"
                          "1,2684354561,3221225473,1610612737, 2,2684354562,3221225474,1610612738,"
                          "3,3,3,3</data></layer>"));
    assert_tiles(&test, "^}_{ }_{^ XXXX");
    import_test_end(&test);
}

TEST(a_layers_name_or_property_says_what_its_tiles_are)
{
    ImportTest test = import_test_start();
    const char *map =
        MAP(PLAIN_TILESET
            "<layer name='bg walls'><data encoding='csv'>1,1,1,1, 0,0,0,0, 0,0,0,0</data>"
            "</layer>"
            "<layer name='Coins'><data encoding='csv'>0,1,0,0, 0,0,0,0, 0,0,0,0</data>"
            "</layer>"
            "<layer name='spikes 2'><data encoding='csv'>0,0,0,0, 0,0,0,1, 0,0,0,0</data>"
            "</layer>"
            "<group visible='0'><properties><property name='Solid' value='true'/>"
            "</properties>"
            "<layer name='a'><data encoding='csv'>0,0,0,0, 0,0,0,0, 1,1,1,1</data></layer>"
            "</group>"
            "<layer name='water'><data encoding='csv'>0,0,0,0, 0,0,1,0, 0,0,1,0</data>"
            "</layer>"
            "<layer name='sketch' visible='0'><data encoding='csv'>1,1,1,1, 1,1,1,1, 1,1,1,1"
            "</data></layer>");
    import_map(&test, map);
    assert_tiles(&test, ".... ..~^ XXXX");
    placed_at(&test, KIND_COIN, 1, 0);
    assert_int_equal(test.file.layer_count, 1);
    assert_contains(test.problems, "solid was kept and water was left out");
    assert_contains(test.problems, "the hidden layer \"sketch\" was left out");
    import_test_end(&test);
}

TEST(a_layers_name_never_makes_areas_or_markers_of_its_tiles)
{
    const char *const names[] = {"Zone 1", "Waterfall", "Ground (camera)", "terrain markers"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        ImportTest test = import_test_start();
        char *map = string_format(MAP(PLAIN_TILESET "<layer name='%s'><data encoding='csv'>"
                                                    "0,0,0,0, 0,0,0,0, 1,1,1,1</data></layer>"),
                                  names[i]);
        import_map(&test, map);
        assert_tiles(&test, ".... .... XXXX");
        free(map);
        import_test_end(&test);
    }
}

TEST(a_ledge_drawn_in_the_background_is_a_plank)
{
    ImportTest test = import_test_start();
    const char *map =
        MAP("<tileset><tile id='1' type='oneway'/><tile id='2' type='wall'/></tileset>"
            "<layer name='background'><data encoding='csv'>2,3,0,0, 0,0,0,0, "
            "0,0,0,0</data></layer>" FLOOR);
    import_map(&test, map);
    assert_tiles(&test, "T... .... XXXX");
    import_test_end(&test);
}

TEST(with_no_solid_layer_the_fullest_is_taken_and_that_is_said)
{
    ImportTest test = import_test_start();
    const char *map =
        MAP(PLAIN_TILESET
            "<layer name='Tile Layer 1'><data encoding='csv'>1,0,0,0, 0,0,0,0, 0,0,0,0</data>"
            "</layer>"
            "<layer name='Tile Layer 2'><data encoding='csv'>0,0,0,0, 0,0,0,0, 1,1,1,0</data>"
            "</layer>");
    import_map(&test, map);
    assert_tiles(&test, ".... .... XXX.");
    assert_contains(test.problems, "the fullest, \"Tile Layer 2\", was taken");
    import_test_end(&test);
}

TEST(the_games_own_tiles_count_in_any_layer_that_moves_with_the_terrain)
{
    ImportTest test = import_test_start();
    const char *map =
        MAP("<tileset firstgid='1' source='../moved/kodama_tiles.tsx'/>"
            "<layer name='scenery'><data encoding='csv'>0,0,0,0, 0,0,0,0, 1,1,4,1</data>"
            "</layer>"
            "<layer name='far' parallaxx='0.5'><data encoding='csv'>1,1,1,1, 0,0,0,0, 0,0,0,0"
            "</data></layer>");
    import_map(&test, map);
    assert_tiles(&test, ".... .... XXTX");
    assert_int_equal(test.file.layer_count, 1);
    import_test_end(&test);
}

TEST(scenery_keeps_its_picture_flips_depth_and_what_its_groups_give_it)
{
    ImportTest test = import_test_start();
    temp_write(&test.folder, "sets/b.png", PNG);
    temp_write(&test.folder, "sets/b.tsx",
               "<tileset tilewidth='16' tileheight='16' margin='1' spacing='2'><image "
               "source='b.png'/></tileset>");
    const char *map =
        MAP(PLAIN_TILESET
            "<tileset firstgid='10' source='sets/b.tsx'/>"
            "<group parallaxx='0.5' offsetx='16'>"
            "<layer name='hills' parallaxx='0.5' opacity='0.4'>"
            "<data encoding='csv'>3,3221225483,0,3, 0,0,0,0, 0,0,0,0</data></layer></group>" FLOOR
            "<imagelayer name='mist' repeatx='1' parallaxy='2'><image source='t.png'/>"
            "</imagelayer>");
    import_map(&test, map);
    const StageLayer *layers = test.file.layers;
    assert_int_equal(test.file.layer_count, 3);
    assert_int_equal(stage_layer_cell(&layers[0], 1, 0), 2);
    assert_int_equal(stage_layer_cell(&layers[1], 2, 0), 1 | LAYER_FLIP_X | LAYER_FLIP_Y);
    assert_true(path_has_suffix(layers[1].image, "/sets/b.png"));
    assert_true(layers[1].tile_width == 16 && layers[1].margin == 1 && layers[1].spacing == 2);
    assert_true(layers[1].parallax_x == 0.25 && layers[1].parallax_y == 1 && layers[1].z < 0);
    assert_true(layers[2].type == LAYER_PICTURE && layers[2].repeat_x && !layers[2].repeat_y);
    assert_true(layers[2].parallax_y == 2 && layers[2].z > 0);
    assert_contains(test.problems, "outside the map was left out (cells: 1)");
    assert_contains(test.text.data, "the opacity and tint of the layer \"\"hills\"\"");
    import_test_end(&test);
}

TEST(a_picture_from_elsewhere_is_copied_once_and_replaces_nothing)
{
    ImportTest test = import_test_start();
    TempFolder elsewhere = temp_folder_make();
    temp_write(&elsewhere, "t.png", PNG "another");
    const char *map =
        temp_write(&elsewhere, "a.tmx",
                   MAP(PLAIN_TILESET LAYER("name='bg'", "1,0,0,0, 0,0,0,0, 0,0,0,0") FLOOR));
    for (int run = 0; run < 2; run++) {
        assert_true(import_files(&test, WORDS(map)));
        assert_string_equal(path_name(test.file.layers[0].image), "t-2.png");
    }
    assert_int_equal(file_stamp(temp_path(&test.folder, "t.png")).size, strlen(PNG));
    assert_int_equal(file_stamp(test.file.layers[0].image).size, strlen(PNG "another"));
    temp_folder_remove(&elsewhere);
    import_test_end(&test);
}

TEST(scenery_with_no_usable_picture_is_listed)
{
    static const char *const CASES[][2] = {
        {"<tileset firstgid='1' source='gone.tsx'/>", "the tileset \"gone.tsx\" is missing"},
        {"<tileset><image source='gone.png'/></tileset>", "\"gone.png\" is missing"},
        {"<tileset><image source='text.png'/></tileset>", "\"text.png\" is not a PNG file"},
        {"<tileset><tile id='0'><image source='t.png'/></tile></tileset>", "is not one picture"},
    };
    ImportTest test = import_test_start();
    temp_write(&test.folder, "text.png", "only some text");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *map = replace_all(MAP("@" LAYER("name='bg'", "1,0,0,0, 0,0,0,0, 0,0,0,0") FLOOR), "@",
                                CASES[i][0]);
        import_map(&test, map);
        assert_int_equal(test.file.layer_count, 0);
        assert_contains(test.problems, CASES[i][1]);
        free(map);
    }
    import_test_end(&test);
}

#define FOUR(text) text text text text

TEST(layers_past_the_sixteenth_are_listed)
{
    ImportTest test = import_test_start();
    import_map(&test, MAP(PLAIN_TILESET FLOOR FOUR(
                          FOUR("<imagelayer><image source='t.png'/></imagelayer>"))
                              LAYER("name='last'", "1,0,0,0, 0,0,0,0, 0,0,0,0")));
    assert_int_equal(test.file.layer_count, STAGE_MAX_LAYERS);
    assert_contains(test.problems, "the layer \"last\" was left out");
    import_test_end(&test);
}

TEST(a_map_that_cannot_be_read_gets_its_line_and_cause_and_no_stage)
{
    static const char *const CASES[][2] = {
        {"<map>\n<layer>\n</map>", "3:0: error: this is not sound XML: mismatched tag"},
        {"<map>\n<layer>\n", "cut short inside the <layer> of line 2"},
        {"", "this is not sound XML"},
        {"<svg/>", "holds a <svg>, not a <map>"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "a DOCTYPE with definitions"},
        {"<map>" FOUR(FOUR(FOUR("<group>"))), "past the limit of 64 deep"},
        {"<map orientation='isometric'/>", "the map is isometric"},
        {"<map tilewidth='0' tileheight='8'/>", "a tilewidth and a tileheight of 1 or more"},
        {"<map tilewidth='8' tileheight='8' width='5000' height='2'/>", "limit of 4,096 columns"},
        {"<map tilewidth='8' tileheight='8' width='2000' height='2000'/>", "limit of 1,048,576"},
        {"<map tilewidth='8' tileheight='8' width='1' height='2'/>", "too small"},
        {OBJECTS("<object x='left'/>"), "4:0: error: the x of this <object> is \"left\""},
        {MAP(FLOOR), "uses tile 1, which is in none of the map's tilesets"},
        {GROUND(""), "has no <data>"},
        {GROUND("<data encoding='csv'>\n0,0,\n0,x</data>"), "5:0: error: \"x\" is not a tile's"},
        {GROUND("<data encoding='csv'>0,1</data>"), "holds 2 cells, but its size is 4 x 3"},
        {BASE64("", "A*AA"), "not base64"},
        {BASE64("", "AAAA"), "in the middle of a cell"},
        {BASE64("zlib", "eJxjYEAFjKjsBkYk"), "damaged or cut short"},
        {BASE64("zlib", "eJztwQENAAAAwqD3T20PBxQAAAAAAAAAAPwbIygAAQ=="),
         "more cells than its size"},
        {BASE64("zstd", "AAAA"), "stored as \"zstd\" are not read; in Tiled"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_map_refused(CASES[i][0], CASES[i][1]);
    }
}

TEST(a_layer_that_says_it_is_not_solid_or_is_behind_is_scenery)
{
    static const char *const MAPS[] = {
        OVER_FLOOR("no collision"),    OVER_FLOOR("non-solid"),  OVER_FLOOR("NotSolid"),
        OVER_FLOOR("walls nocollide"), OVER_FLOOR("Back walls"), OVER_FLOOR("BackGround"),
    };
    ImportTest test = import_test_start();
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        import_map(&test, MAPS[i]);
        assert_tiles(&test, ".... .... XXXX");
        assert_int_equal(test.file.layer_count, 1);
    }
    import_map(&test, OVER_FLOOR("no 2 walls"));
    assert_tiles(&test, ".... ...X XXXX");
    import_test_end(&test);
}

TEST(a_map_past_a_limit_is_refused_before_its_cells_are_read)
{
    assert_map_refused("<map tilewidth='8' tileheight='8' width='5000' height='2'>" UNREADABLE
                       "</map>",
                       "limit of 4,096 columns");
    char *layers = string_format("%s", "");
    for (int i = 0; i < 33; i++) {
        char *more = string_format("%s" UNREADABLE, layers);
        free(layers);
        layers = more;
    }
    char *map = string_format(
        "<map tilewidth='8' tileheight='8' width='1024' height='1024'>%s</map>", layers);
    assert_map_refused(map, "limit of 33,554,432 cells");
    free(map);
    free(layers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_storing_a_layer_gives_the_same_cells),
        cmocka_unit_test(an_infinite_map_is_cut_to_what_is_in_it_with_a_row_for_headroom),
        cmocka_unit_test(tiles_say_what_they_are_by_class_flag_or_shape),
        cmocka_unit_test(flipped_and_turned_thorns_point_as_they_were_drawn),
        cmocka_unit_test(a_layers_name_or_property_says_what_its_tiles_are),
        cmocka_unit_test(a_layers_name_never_makes_areas_or_markers_of_its_tiles),
        cmocka_unit_test(a_ledge_drawn_in_the_background_is_a_plank),
        cmocka_unit_test(with_no_solid_layer_the_fullest_is_taken_and_that_is_said),
        cmocka_unit_test(the_games_own_tiles_count_in_any_layer_that_moves_with_the_terrain),
        cmocka_unit_test(scenery_keeps_its_picture_flips_depth_and_what_its_groups_give_it),
        cmocka_unit_test(a_picture_from_elsewhere_is_copied_once_and_replaces_nothing),
        cmocka_unit_test(scenery_with_no_usable_picture_is_listed),
        cmocka_unit_test(layers_past_the_sixteenth_are_listed),
        cmocka_unit_test(a_map_that_cannot_be_read_gets_its_line_and_cause_and_no_stage),
        cmocka_unit_test(a_layer_that_says_it_is_not_solid_or_is_behind_is_scenery),
        cmocka_unit_test(a_map_past_a_limit_is_refused_before_its_cells_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
