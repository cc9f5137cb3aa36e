/* A Tiled map's objects and properties. */

#include "importing.h"

#include <stdlib.h>
#include <string.h>

#define AT(id, type, x, properties) \
    "<object id='" id "' type='" type "' x='" x "' y='32'>" PROPERTIES(properties) "</object>"

TEST(an_object_is_known_by_class_name_template_or_layer)
{
    ImportTest test = import_test_start();
    const char *map = MAP("<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                          "<tile id='4' type='hopper'/></tileset>" FLOOR "<objectgroup>"
                          "<object class='Spiky' name='coin' x='8' y='8'/>"
                          "<object name='Gold Coin 2' x='24' y='8'/>"
                          "<object gid='5' x='32' y='16'/>"
                          "<object template='gone/Bell.tx' x='48' y='16'/></objectgroup>"
                          "<objectgroup name='Player'>"
                          "<object x='8' y='32'/></objectgroup>"
                          "<objectgroup name='enemies'>"
                          "<object type='Slime' x='56' y='32'/></objectgroup>");
    import_map(&test, map);
    placed_at(&test, KIND_SPIKY, 0, 0);
    placed_at(&test, KIND_COIN, 1, 0);
    placed_at(&test, KIND_HOPPER, 2, 0);
    placed_at(&test, KIND_BELL, 3, 0);
    placed_at(&test, KIND_PLAYER, 0, 1);
    placed_at(&test, KIND_WALKER, 3, 1);
    assert_contains(test.problems, "the object \"Slime\" became walker");
    assert_contains(test.problems, "the template \"gone/Bell.tx\" is missing");
    import_test_end(&test);
}

TEST(each_shape_stands_where_its_feet_are_drawn)
{
    ImportTest test = import_test_start();
    const char *map =
        MAP(PLAIN_TILESET
            "<tileset firstgid='9' tilewidth='16' tileheight='16' objectalignment='center'/>" FLOOR
            "<objectgroup offsetx='16'>"
            "<object type='coin' x='1' y='3' width='12' height='30'/>"
            "<object type='bell' gid='1' x='16' y='31'/>"
            "<object type='heart' gid='9' x='40' y='8'/>"
            "<object type='spring' x='-1' y='17'><point/></object></objectgroup>");
    import_map(&test, map);
    placed_at(&test, KIND_COIN, 1, 1);
    placed_at(&test, KIND_BELL, 2, 1);
    placed_at(&test, KIND_HEART, 3, 0);
    placed_at(&test, KIND_SPRING, 0, 1);
    import_test_end(&test);
}

TEST(a_rectangle_named_for_a_tile_fills_its_cells)
{
    ImportTest test = import_test_start();
    const char *map =
        MAP("<objectgroup name='Collisions' visible='0'>"
            "<object x='0' y='32' width='99' height='16'/>"
            "<object type='water' x='31' y='0' width='33' height='32'/>"
            "<object type='plank' x='0' y='16' width='16' height='3'/>"
            "<object x='0' y='0'><polygon points='0,0 9,9 0,9'/></object></objectgroup>");
    import_map(&test, map);
    assert_tiles(&test, "..~~ T.~~ XXXX");
    assert_contains(test.problems, "cut off at the map's edge");
    assert_contains(test.problems, "a polygon of solid was left out");
    import_test_end(&test);
}

TEST(an_objects_properties_win_over_its_templates_and_those_over_its_tiles)
{
    ImportTest test = import_test_start();
    temp_write(&test.folder, "parts/s.tsx",
               "<tileset tilewidth='16' tileheight='16'>"
               "<tile id='2' type='spitter'><properties><property name='every' value='50'/>"
               "<property name='delay' value='1'/><property name='range' value='1'/>"
               "</properties></tile></tileset>");
    temp_write(&test.folder, "parts/s.tx",
               "<template>"
               "<tileset firstgid='1' source='s.tsx'/>"
               "<object gid='2147483651'><properties><property name='delay' value='2'/>"
               "<property name='range' value='2'/></properties></object></template>");
    const char *map = OBJECTS("<object template='parts/s.tx' x='48' y='32'><properties>"
                              "<property name='Range' value='3'/></properties></object>");
    import_map(&test, map);
    assert_contains(test.text.data, "\nspitter,3,1,,facing=right,every=50,delay=2,range=3\n");
    import_test_end(&test);
}

TEST(links_become_parents_and_routes)
{
    ImportTest test = import_test_start();
    const char *map =
        OBJECTS("<object id='7' type='switch' x='8' y='32'><properties>"
                "<property name='opens' type='object' value='8'/></properties></object>"
                "<object id='8' type='gate' x='24' y='32'/>"
                "<object id='9' name='raft' type='platform' x='32' y='0' width='16' height='16'>"
                "<properties><property name='path' type='object' value='10'/></properties>"
                "</object>"
                "<object id='10' x='56' y='8'><point/></object>"
                "<object id='11' type='coin' x='40' y='32'><properties>"
                "<property name='parent' type='object' value='9'/></properties></object>"
                "<object id='12' type='bell' x='56' y='32'><properties>"
                "<property name='parent' value='Raft'/></properties></object>");
    import_map(&test, map);
    const Placement *first = test.file.stage.placements;
    assert_ptr_equal(first + placed_at(&test, KIND_GATE, 1, 1)->parent,
                     placed_at(&test, KIND_SWITCH, 0, 1));
    assert_contains(
        test.text.data,
        "\nplatform,2,0,,id=raft,to_x=3,to_y=0,width=1\ncoin,2,1,raft\nbell,3,1,raft\n");
    assert_null(strstr(test.problems, "left out"));
    import_test_end(&test);
}

TEST(what_the_rules_cannot_take_is_listed_and_the_stage_still_loads)
{
    static const char *const CASES[][2] = {
        {OBJECTS(AT("1", "wlaker", "8", "")), "4:0: warning: the object \"wlaker\" was left out: "
                                              "no kind has that name; did you mean \"walker\"?"},
        {OBJECTS(AT("1", "player", "8", "") AT("2", "player", "24", "")), "a stage has only one"},
        {OBJECTS(AT("1", "EnemySpawn", "8", "")), "\"EnemySpawn\" became walker"},
        {OBJECTS(AT("1", "water", "8", PROPERTY("flow", "2"))),
         "object property \"flow\" was left"},
        {OBJECTS(AT("1", "stump", "8", "")), "only made during play"},
        {OBJECTS(AT("1", "coin", "-8", "")), "it is outside the map"},
        {OBJECTS("<object type='coin' x='8' y='40'/>"), "was moved to x = 0, y = 1"},
        {OBJECTS("<object type='coin' x='8' y='8' visible='0'/>"), "a hidden object"},
        {OBJECTS("<object type='coin' x='8' y='8' rotation='9'/>"), "rotation was left out"},
        {OBJECTS(AT("1", "coin", "8", PROPERTY("worth", "5"))), "a coin has no such option"},
        {OBJECTS(AT("1", "spring", "8", PROPERTY("height", "99"))), "number from 1 to 12"},
        {OBJECTS(AT("1", "burrow", "8", PROPERTY("mount", "coin"))), "mount of \"coin\" was left"},
        {OBJECTS(AT("1", "flyer", "8", PROPERTY("to_x", "50"))), "moved to the stage's edge"},
        {OBJECTS(AT("1", "flyer", "8", LINK("to", "5"))), "there is no object 5"},
        {OBJECTS(AT("1", "coin", "8", LINK("parent", "5"))), "not a character of the stage"},
        {OBJECTS(AT("1", "coin", "8", LINK("parent", "2"))
                     AT("2", "coin", "24", LINK("parent", "1"))),
         "it would be circular"},
        {OBJECTS(AT("1", "player", "8", LINK("parent", "2")) AT("2", "coin", "24", "")),
         "the player has none"},
        {MAP(PROPERTIES(PROPERTY("theme", "cave")) PLAIN_TILESET FLOOR), "did you mean \"caves\"?"},
        {MAP(PROPERTIES(PROPERTY("gravity", "9")) PLAIN_TILESET FLOOR), "\"gravity\" was left out"},
    };
    ImportTest test = import_test_start();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        import_map(&test, CASES[i][0]);
        assert_contains(test.problems, CASES[i][1]);
    }
    import_test_end(&test);
}

TEST(a_users_text_stays_text)
{
    ImportTest test = import_test_start();
    const char *map = MAP(
        "<properties><property name='name' value='=SUM(1,2)'/>"
        "<property name='author' value='# 木霊'/></properties>" PLAIN_TILESET FLOOR "<objectgroup>"
        "<object x='48' y='0' width='16' height='8'><text>a, \"b\"\n[tiles]</text>"
        "</object>"
        "<object id='1' name='@x' type='switch' x='24' y='32'/>"
        "<object id='2' type='gate' x='40' y='32'><properties>"
        "<property name='parent' type='object' value='1'/></properties></object>"
        "<object name='=evil&#10;X,X' x='8' y='8'/></objectgroup>");
    import_map(&test, map);
    assert_string_equal(test.file.name, "=SUM(1,2)");
    assert_string_equal(test.file.author, "# 木霊");
    assert_string_equal(placed_at(&test, KIND_SIGN, 3, 1)->text, "a, \"b\"\n[tiles]");
    assert_contains(test.text.data, "name,\"'=SUM(1,2)\"\n");
    assert_contains(test.text.data, "\ngate,2,1,'@x\n");
    assert_contains(test.text.data, "\n\"# =evil X,X was at x = 0, y = 0\"\n");
    import_test_end(&test);
}

TEST(more_characters_than_a_stage_may_place_is_an_error)
{
    char coins[STAGE_MAX_PLACED + 2] = "";
    memset(coins, '@', STAGE_MAX_PLACED + 1);
    char *objects = replace_all(coins, "@", "<object type='coin' x='8' y='8'/>");
    char *map = replace_all(OBJECTS("@"), "@", objects);
    assert_map_refused(map, "past the limit of 4,000");
    free(map);
    free(objects);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_is_known_by_class_name_template_or_layer),
        cmocka_unit_test(each_shape_stands_where_its_feet_are_drawn),
        cmocka_unit_test(a_rectangle_named_for_a_tile_fills_its_cells),
        cmocka_unit_test(an_objects_properties_win_over_its_templates_and_those_over_its_tiles),
        cmocka_unit_test(links_become_parents_and_routes),
        cmocka_unit_test(what_the_rules_cannot_take_is_listed_and_the_stage_still_loads),
        cmocka_unit_test(a_users_text_stays_text),
        cmocka_unit_test(more_characters_than_a_stage_may_place_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
