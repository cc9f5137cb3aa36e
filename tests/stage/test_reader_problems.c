/* Nothing is misread in silence, and nothing sound gets a warning. */

#include "reading.h"

#include <stdlib.h>
#include <string.h>

#define SKY ".,.,.,.,.,.\n"
#define FLOOR "X,X,X,X,X,X\n"
#define GROUND SKY ".,P,.,.,.,G\n" FLOOR
#define LIST GROUND "[characters]\n"
#define NOTED_LIST LIST "kind,x,y,options,notes\n"
#define LEGEND "[legend]\n1,solid\n2,T\n3,B\n"
#define SETTINGS GROUND "[stage]\n"

static void assert_no_problem(const char *text)
{
    char *warnings = NULL;
    StageFile file = read_stage_bytes(text, strlen(text), &warnings);
    assert_string_equal(warnings, "");
    free(warnings);
    stage_file_free(&file);
}

TEST(an_unknown_word_gets_the_nearest_known_one)
{
    assert_only_problem(SKY ".,P,.,wlaker,.,G\n" FLOOR,
                        "2:4: error: cell D2: unknown code \"wlaker\"; did you mean \"walker\"?");
    assert_only_problem(GROUND "[charcters]\nwalker,3,1\n", "did you mean \"[characters]\"?");
    assert_only_problem(GROUND "[legend\n", "4:1: error: cell A4: unknown section");
    assert_only_problem(LIST "spikey,3,1,,id=a\ncoin,3,0,a\n", "did you mean \"spiky\"?");
    assert_only_problem(LIST "walker,3,1,,facng=left\n", "did you mean \"facing\"?");
    assert_only_problem(LIST "walker,3,1,,facing=up\n", "write left or right");
    assert_only_problem(LIST "walker,3,1,,id=cap\ncoin,3,0,cpa\n", "did you mean \"cap\"?");
    assert_only_problem(GROUND "[layer]\n.,ceder\n", "did you mean \"cedar\"?");
    assert_only_problem(GROUND "[layer],paralax,1\n", "did you mean \"parallax\"?");
    assert_only_problem(GROUND "[legend]\n7,thorn\n", "did you mean \"thorns\"?");
    assert_only_problem(SETTINGS "theme,cave\n", "did you mean \"caves\"?");
    assert_only_problem(SETTINGS "abilities,slash dsah\n", "did you mean \"dash\"?");
    assert_only_problem(SETTINGS "autor,A\n",
                        "warning: cell A5: unknown key \"autor\"; did you mean \"author\"?");
    assert_only_problem(SKY ".,P,.,.,.,G\nX,X,Х,X,X,X\n", "(U+0425)");
}

TEST(nothing_may_be_said_twice)
{
    assert_only_problem(SETTINGS "[stage]\n", "5:1: error: cell A5: a second [stage]");
    assert_only_problem(GROUND "[tiles]\n" GROUND, "a second [tiles] at A4");
    assert_only_problem(SETTINGS "name,A\nname,B\n", "a second \"name\"");
    assert_only_problem(LIST "player,3,1\n", "cell A5: a second player; the first is at B2");
    assert_only_problem(LIST "walker,3,1,,facing=left,facing=right\n", "a second \"facing\"");
    assert_only_problem(LIST "coin,3,1,,id=a\ncoin,4,1,,id=A\n", "already that of row 5");
    assert_only_problem(GROUND "[legend]\nq,solid\nQ,plank\n", "already stands for solid");
    assert_only_problem(GROUND "[layer],z,1,z,2\n", "a second \"z\"");
    assert_only_problem(LIST "kind,x,y,x\n", "a second column \"x\"");
}

TEST(a_newer_format_is_refused_before_it_is_misread)
{
    assert_only_problem("[stage]\nformat,2\n[tiles]\nnew,codes\n", "format 2 is newer");
    assert_only_problem("[weather]\nrain\n[stage]\nwind,3,4\nformat,2\n", "format 2 is newer");
}

TEST(a_character_must_have_a_free_place_in_the_stage)
{
    assert_only_problem(LIST "walker,3,2\n",
                        "5:1: error: cell A5: the walker at x = 3, y = 2 is inside");
    assert_only_problem(FLOOR ".,P,.,.,.,.\n" FLOOR, "2:2: error: cell B2: the player");
    assert_only_problem(LIST "walker,6,1\n", "5:2: error: cell B5: the walker's x of 6 is outside");
    assert_only_problem(LIST "walker,3,-1\n", "5:3: error");
    assert_only_problem(LIST "walker,2000000000,1\n", "outside the stage");
    assert_only_problem(LIST "platform,3,0,,to_x=6\n", "5:5: error");
    assert_only_problem(LIST "walker,3.5,1\n", "not a whole number");
    assert_only_problem(LIST "walker,3\n", "5:3: error: cell C5: a whole number is missing");
    assert_only_problem(LIST "solid,3,1\n", "is a tile");
}

TEST(a_parent_must_exist_and_not_be_circular)
{
    assert_only_problem(LIST "coin,3,1,2\n", "5:4: error: cell D5: the parent 2 is missing");
    assert_only_problem(LIST "coin,3,1,0\n", "count from 1");
    assert_only_problem(LIST "coin,3,1,1\n", "circular");
    assert_only_problem(LIST "coin,2,0,3\ncoin,3,1,3\ncoin,4,1,4\ncoin,3,0,2\n", "6:4: error");
    assert_only_problem("[characters]\n1,9,8\n0,3,8,1\n", "the player cannot have a parent");
    assert_only_problem(LIST "coin,3,1,,id=2\n", "taken for a row's number");
}

TEST(no_filled_cell_goes_unread)
{
    assert_only_problem(SETTINGS "name,Up, up\n", "5:3: error: cell C5: nothing reads \"up\"");
    assert_only_problem("[tiles],oops\n" GROUND, "nothing reads \"oops\"");
    assert_only_problem(LIST "sign,3,1,,text=Up, up\n", "5:6: error");
    assert_only_problem(GROUND "[legend]\n7,solid,8\n", "nothing reads \"8\"");
    assert_only_problem(GROUND "[layer],parallax,0,5\n", "written with a point");
    assert_only_problem(GROUND "[layer],tile_size,16\n", "no image");
    assert_only_problem("[stage]\nname,A\n" GROUND "[characters]\n0,1,1\n", "does it need [tiles]");
    assert_only_problem(LIST "kind,x,y,parnet\ncoin,3,1,1\n", "did you mean \"parent\"?");
    assert_only_problem(LIST "kind,x,y,notes\nwalker,3,1,facing=right\n", "so it is not read");
    assert_only_problem(LIST "type,x,y\nwalker,3,1\n", "no column \"kind\"");
}

TEST(an_open_quote_swallows_no_rows_in_silence)
{
    assert_only_problem(SETTINGS "name,\"Open\n", "5:2: error: cell B5: unclosed quote");
    assert_only_problem(SETTINGS "name,\"Open\nauthor,\"A\"\n", "unclosed quote");
    assert_only_problem(LIST "sign,2,1,,\"text=A\ncoin,3,1\nsign,4,1,,text=B\"\n",
                        "look like rows");
    assert_no_problem(LIST "sign,2,1,,\"text=Ride,\nthen jump\"\n");
}

TEST(a_hash_is_no_wall)
{
    assert_only_problem(GROUND "#,#,#,#,#,#\n", "4:1: error: cell A4: # starts a comment");
    assert_only_problem(GROUND "#,.,O,.,.,X\n", "did you mean \"X\"?");
    assert_only_problem(GROUND "#,.,wlaker,.,.,#\n", "cannot be a wall");
    assert_only_problem("#,.,P,#\n[characters]\n0,1,1\n", "cannot be a wall");
    assert_only_problem(GROUND "X,#\n", "did you mean \"X\"?");
    assert_only_problem(GROUND "#..O.#\n" FLOOR, "4:1: warning");
    assert_no_problem("#####\n# X is a wall\n#...\n" GROUND "# TODO\n");
}

TEST(a_ruler_is_no_row_of_tiles)
{
    assert_only_problem("0,1,2,3,4,5\n" GROUND, "1:1: error: cell A1: the first row counts");
    assert_only_problem("A,B,C,D,E,F\n" GROUND, "the first row is the alphabet");
    assert_only_problem(",1,2,3,4,5\n" GROUND, "ruler");
    assert_only_problem("1,.,.,.\n2,.,P,G\n3,X,X,X\n", "the first column counts");
}

TEST(rows_that_make_no_grid_are_explained)
{
    assert_only_problem("|.|.|\n|P|G|\n|X|X|\n", "separator");
    assert_only_problem("just some words\n", "separator");
    assert_only_problem("", "no tiles");
    assert_only_problem("[tiles]\n[characters]\n0,1,1\n", "no rows");
}

TEST(a_guess_comes_with_a_warning)
{
    assert_only_problem(SKY ".,P,0,0,.,G\n" FLOOR, "2:3: warning: cell C2: a number among letter");
    assert_only_problem("0,0,0\n0,0,0\n2,2,2\n[characters]\n0,0,1\n", "0 was read as air");
    assert_no_problem("0,0,0\n0,0,0\n1,1,1\n[characters]\n0,0,1\n");
    assert_only_problem("My stage\n" GROUND,
                        "1:1: warning: cell A1: this row was taken for a title");
    assert_only_problem(SKY "\n\n" GROUND "\n", "2:0: warning: this empty row was skipped");
    assert_only_problem(SKY SKY FLOOR, "warning: there is no player");
    assert_only_problem(GROUND "[proof]\n5,rihgt\n6,lfet\n", "warning: cell B5: unknown button");
}

TEST(what_is_legal_but_unmeant_gets_a_warning)
{
    assert_only_problem(SKY ".,P,.,.,.,G\nX,.,X,X,X,X\n", "no floor under the start");
    assert_no_problem(SKY ".,P,.,.,.,G\n" SKY "X,.,X,X,X,X\n[characters]\nplatform,1,2\n");
    assert_no_problem(SKY ".,P,.,.,.,G\nX,spring,X,X,X,X\n");
    assert_only_problem(LIST "walker,1,0\n", "on top of the hero's start");
    assert_no_problem(LIST "walker,2,1\ncoin,1,0\n");
    assert_only_problem(LIST "platform,3,0,,width=1,path=a\nmarker,3,2,,id=a\n",
                        "track runs into the wall at x = 3, y = 2");
    assert_no_problem(LIST "platform,3,0,,width=1,path=a\nmarker,3,1,,id=a\n");
    assert_only_problem(".,.,.,X,X\n.,.,.,X,.\n.,P,.,X,G\n"
                        "X,X,X,X,X\n",
                        "3:5: warning: cell E3: this goal is walled in");
    assert_only_problem("0,0,8\nboar_lord,4,8\n", "cell A2: this boar_lord needs to stand on");
    assert_no_problem("0,0,8\nboar_lord,20,8\n");
    assert_no_problem("0,0,8\nboar_lord,20,8,,then=continue\n");
    assert_no_problem(".,.,.,X,.\n.,.,.,X,.\n.,P,.,X,G\nX,X,X,X,X\n");
    assert_no_problem(".,.,.,X,X\n.,.,.,B,.\n.,P,.,crumbling,G\nX,X,X,X,X\n");
    for (int kind = KIND_PLAYER; kind < KIND_COUNT; kind++) {
        if (kind_info((Kind)kind)->roles & ROLE_NEEDS_PARENT) {
            char *text = string_format("0,0,8\n%s,20,8\n", kind_name((Kind)kind));
            assert_only_problem(text, "has no parent");
            free(text);
        }
    }
}

TEST(a_file_of_another_sort_is_named)
{
    assert_only_problem("PK\3\4", "choose CSV");
    assert_only_problem("<?xml version=\"1.0\"?>\n<map>", "Tiled");
    assert_only_problem("\xEF\xBB\xBF" GROUND "\xFF", "4:0: error: the text here is damaged");
}

static char *problems_of(const char *text)
{
    Problems problems = {0};
    StageFile file;
    assert_false(stage_file_parse(&file, "test.csv", text, strlen(text), ASSETS, &problems));
    return take_problems(&problems);
}

TEST(one_run_reports_every_problem_in_the_files_order)
{
    char *found = problems_of("[characters]\ncoin,1,2\ncoin,0,0,7\n[tiles]\n" GROUND "Z9,X\n"
                              "[stage]\ntheme,moon\n");
    const char *next = found;
    for (const char *const *place = WORDS("2:1: e", "3:4: e", "8:1: e", "10:2: e"); *place;
         place++) {
        assert_memory_equal(next, *place, strlen(*place));
        next = strchr(next, '\n') + 1;
    }
    assert_string_equal(next, "");
    free(found);
}

TEST(a_wall_of_one_wrong_code_hides_no_other_fault)
{
    char *row = replace_all(FLOOR, "X", "Z9,Z9,Z9,Z9,Z9,Z9,Z9,Z9,Z9,Z9");
    char *text = string_format(GROUND "%s%s%s%s%swlaker,X\n", row, row, row, row, row);
    char *found = problems_of(text);
    assert_contains(found, "later cells with it are not listed");
    assert_contains(found, "\"wlaker\"");
    free(found);
    free(text);
    free(row);
}

TEST(a_narrow_grid_of_numbers_is_told_to_say_tiles)
{
    char *found = problems_of("0,0,0\n0,0,0\n1,1,1\n");
    assert_contains(found, "put a row with [tiles] above it");
    free(found);
}

TEST(a_ruler_that_the_legend_covers_gets_a_warning)
{
    assert_only_problem("1,2,3\n.,.,.\n.,P,G\nX,X,X\n" LEGEND,
                        "warning: cell A1: the first row counts");
    assert_only_problem("1,.,.,.\n2,.,P,G\n3,X,X,X\n" LEGEND,
                        "warning: cell A1: the first column counts");
    assert_no_problem("1,3,2\n.,.,.\n.,P,G\nX,X,X\n" LEGEND);
}

TEST(no_option_is_lost_among_the_notes)
{
    assert_only_problem(LIST "kind,x,y,facng\nwalker,4,1,right\n", "did you mean \"facing\"?");
    assert_only_problem(LIST "kind,x,y,to x\nplatform,3,0,4\n", "did you mean \"to_x\"?");
    assert_only_problem(NOTED_LIST "platform,3,0,to_x=4,sped=4\n", "did you mean \"speed\"?");
    assert_only_problem(NOTED_LIST "coin,3,1,,colour=red\n", "so it is not read");
    assert_only_problem(NOTED_LIST "sign,3,1,text=Hello, you\n", "the rest of the text");
    assert_only_problem(LIST "kind,x,y,text,notes\nsign,3,1,Hello, you\n", "the rest of the text");
    assert_no_problem(NOTED_LIST
                      "sign,3,1,text=Hello,a greeting\nsign,4,1,\"text=Hello\", a note\n"
                      "sign, 2, 1, text=Hello, a note\ncoin,3,0,,ten of these = one life\n");
    assert_no_problem(LIST "kind,x,y,note,name,memo,comment,todo,why\ncoin,3,1\n");
}

TEST(a_stray_quote_is_found_in_any_cell_and_over_any_sort_of_row)
{
    static const char *const STAGES[] = {
        "# a,\"b\n" SKY "# c\"\n" GROUND,
        LIST "# sign,2,1,,\"text=hi\ncoin,2,1\n# there\"\n",
        SETTINGS "name,\"Foo\nabilities,none\nauthor,Bar\"\n",
        SETTINGS "name,\"Foo\n[layer]\n# end\"\n",
        NOTED_LIST "coin,2,1,,\"first\ncoin,3,1,,second\"\n",
        LIST "notes,kind,x,y\n\"first,coin,2,1\nsecond,coin,3,1\nthird\",coin,4,1\n",
        GROUND "[layer]\n# a,\"b\n,,cedar\n# c\"\n",
    };
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        assert_only_problem(STAGES[i], "look like rows");
    }
    assert_no_problem("\"# Two lines,\nboth of them, a comment\"\n" GROUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_word_gets_the_nearest_known_one),
        cmocka_unit_test(nothing_may_be_said_twice),
        cmocka_unit_test(a_newer_format_is_refused_before_it_is_misread),
        cmocka_unit_test(a_character_must_have_a_free_place_in_the_stage),
        cmocka_unit_test(a_parent_must_exist_and_not_be_circular),
        cmocka_unit_test(no_filled_cell_goes_unread),
        cmocka_unit_test(an_open_quote_swallows_no_rows_in_silence),
        cmocka_unit_test(a_hash_is_no_wall),
        cmocka_unit_test(a_ruler_is_no_row_of_tiles),
        cmocka_unit_test(rows_that_make_no_grid_are_explained),
        cmocka_unit_test(a_guess_comes_with_a_warning),
        cmocka_unit_test(what_is_legal_but_unmeant_gets_a_warning),
        cmocka_unit_test(a_file_of_another_sort_is_named),
        cmocka_unit_test(one_run_reports_every_problem_in_the_files_order),
        cmocka_unit_test(a_wall_of_one_wrong_code_hides_no_other_fault),
        cmocka_unit_test(a_narrow_grid_of_numbers_is_told_to_say_tiles),
        cmocka_unit_test(a_ruler_that_the_legend_covers_gets_a_warning),
        cmocka_unit_test(no_option_is_lost_among_the_notes),
        cmocka_unit_test(a_stray_quote_is_found_in_any_cell_and_over_any_sort_of_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
