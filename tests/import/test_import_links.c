/* A Tiled map's links, areas and paths. */

#include "importing.h"

#include <string.h>

#define ROOM(objects)                                                                      \
    "<map orientation='orthogonal' width='8' height='5' tilewidth='16' tileheight='16'>\n" \
    "<objectgroup><object type='solid' x='0' y='64' width='128' height='16'/>"             \
    "<object type='player' x='8' y='64'/>" objects "</objectgroup></map>"
#define SKY ".,.,.,.,.,.,.,.\n"
#define GRID SKY SKY SKY "P,.,.,.,.,.,.,.\nX,X,X,X,X,X,X,X\n[characters]\n"
#define AT(attributes, x, properties) \
    "<object " attributes " x='" x "' y='64'>" PROPERTIES(properties) "</object>"

static void assert_same_stage(const char *map, const char *by_hand)
{
    ImportTest test = import_test_start();
    import_map(&test, map);
    StageFile file = read_stage(by_hand);
    if (file.stage.hash != test.file.stage.hash || strstr(test.problems, "left out")) {
        fail_msg("the map became this:\n%s\n%s", test.text.data, test.problems);
    }
    stage_file_free(&file);
    import_test_end(&test);
}

#define AMBUSH                                                             \
    GRID "zone,2,3,,id=room,width=4,height=3\ngate,1,3,,off=room,on=a b\n" \
         "walker,3,3,,id=a,on=room\nhopper,5,3,,id=b,on=room\n"
#define ZONE "<object id='1' name='great hall' type='zone' x='33' y='15' width='62' height='50'/>"

TEST(an_ambush_of_object_references_is_the_stage_that_is_written_by_hand)
{
    assert_same_stage(
        ROOM(ZONE AT("type='gate'", "24", LINK("off", "1") LINK("on", "3") LINK("on2", "4"))
                 AT("id='3' type='walker'", "56", LINK("on", "1"))
                     AT("id='4' type='hopper'", "88", LINK("on", "1") LINK("off", "0"))),
        AMBUSH);
}

TEST(so_is_one_of_names_where_a_name_stands_for_all_that_have_it)
{
    assert_same_stage(
        ROOM(ZONE AT("type='gate'", "24", PROPERTY("off", "Great Hall") PROPERTY("on", "wave"))
                 AT("name='wave' type='walker'", "56", PROPERTY("on", "great hall"))
                     AT("name='wave' type='hopper'", "88", PROPERTY("on", "great hall"))),
        AMBUSH);
}

TEST(doors_a_key_and_a_pot_are_linked)
{
    assert_same_stage(
        ROOM(AT("id='1' type='door'", "40", LINK("to", "2") PROPERTY("on", "iron gold"))
                 AT("id='2' type='door'", "104", LINK("to", "1")) AT("id='3' type='pot'", "72", "")
                     AT("name='iron' type='key'", "72", LINK("parent", "3"))
                         AT("name='gold' type='key'", "120", "")),
        GRID "door,2,3,,id=a,to=b,on=k l\ndoor,6,3,,id=b,to=a\npot,4,3,,id=p\n"
             "key,4,3,p,id=k\nkey,7,3,,id=l\n");
}

#define POINTS " x='40' y='24'><polyline points='0,0 47.5,-16  64,16'/></object>"
#define MARKERS "marker,5,0,,id=a\nmarker,6,2,,id=b\n"

TEST(a_polyline_is_a_path_whether_it_is_the_follower_or_is_named_by_it)
{
    const char *by_hand = GRID "platform,2,1,,path=a b\n" MARKERS;
    assert_same_stage(ROOM("<object type='platform'" POINTS), by_hand);
    assert_same_stage(
        ROOM("<object id='7'" POINTS
             "<object type='platform' x='40' y='24'>" PROPERTIES(LINK("path", "7")) "</object>"),
        by_hand);
}

TEST(a_polygon_is_a_loop)
{
    assert_same_stage(
        ROOM("<object type='platform' x='0' y='0'><polygon points='40,24 88,8 104,40'/></object>"),
        GRID "platform,2,1,,path=a b,mode=loop\n" MARKERS);
}

TEST(a_platforms_path_to_a_plain_point_is_its_far_end)
{
    assert_same_stage(
        ROOM("<object id='7' x='88' y='8'/><object type='platform' x='40' y='24'>" PROPERTIES(
            LINK("path", "7")) "</object>"),
        GRID "platform,2,1,,to_x=5,to_y=0\n");
}

TEST(a_link_that_cannot_be_is_left_out_with_its_reason)
{
    ImportTest test = import_test_start();
    import_map(
        &test,
        ROOM(AT("id='1' type='sign'", "24", "")
                 AT("type='gate'", "56", LINK("on", "1") LINK("on2", "9") PROPERTY("off", "typo"))
                     AT("id='3' type='door'", "88", LINK("to", "3"))
                         AT("type='key'", "120",
                            LINK("opens", "3")) "<object type='platform' x='40' y='24'><polyline "
                                                "points='0,0 999,0 x'/></object>"));
    assert_contains(test.problems, "the gate's \"on\" was left out: it cannot name a sign");
    assert_contains(test.problems, "its object is not in the map");
    assert_contains(test.problems, "no object is named typo");
    assert_contains(test.problems, "it names its own object");
    assert_contains(test.problems, "give the door a property named on");
    assert_contains(test.problems, "a point of its line is outside the map");
    assert_contains(test.problems, "a point that is not x,y");
    import_test_end(&test);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ambush_of_object_references_is_the_stage_that_is_written_by_hand),
        cmocka_unit_test(so_is_one_of_names_where_a_name_stands_for_all_that_have_it),
        cmocka_unit_test(doors_a_key_and_a_pot_are_linked),
        cmocka_unit_test(a_polyline_is_a_path_whether_it_is_the_follower_or_is_named_by_it),
        cmocka_unit_test(a_polygon_is_a_loop),
        cmocka_unit_test(a_platforms_path_to_a_plain_point_is_its_far_end),
        cmocka_unit_test(a_link_that_cannot_be_is_left_out_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
