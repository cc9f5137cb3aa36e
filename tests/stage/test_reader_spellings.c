/* One stage, as each program and each person would save it. */

#include "reading.h"

#include <stdlib.h>
#include <string.h>

static const char CLEAN[] = "[stage]\n"
                            "name,Stones\n"
                            "abilities,slash dash\n"
                            "[tiles]\n"
                            ".,.,.,.,.,.,.,.,.,.,.,.,.,.\n"
                            ".,.,.,O,.,.,.,.,.,.,.,.,.,.\n"
                            ".,P,.,T,.,W,.,^,.,(,),.,.,G\n"
                            "X,X,X,X,X,X,X,X,X,X,X,X,X,X\n"
                            "[layer],z,-10,parallax,0.5\n"
                            ".,cedar\n"
                            "[characters]\n"
                            "kind,x,y,parent,options\n"
                            "walker,12,2,-1,facing=right\n"
                            "coin,12,1,1\n";

/* Returns its warnings, from malloc. */
static char *assert_same_stage(const char *bytes, size_t size, const char *name)
{
    char *warnings = NULL;
    StageFile clean = read_stage(CLEAN);
    StageFile other = read_stage_bytes(bytes, size, &warnings);
    if (other.stage.hash != clean.stage.hash) {
        fail_msg("this is another stage:\n%s", bytes);
    }
    assert_string_equal(other.name, name);
    assert_true(other.layers[0].z == -10 && other.layers[0].parallax_x == 0.5);
    assert_int_equal(stage_layer_cell(other.layers, 1, 0), stage_layer_cell(clean.layers, 1, 0));
    stage_file_free(&clean);
    stage_file_free(&other);
    return warnings;
}

/* `changes` are pairs of what to find and what to put there. */
static void assert_same_after(const char *const *changes)
{
    char *text = string_copy(CLEAN);
    for (; *changes; changes += 2) {
        char *changed = replace_all(text, changes[0], changes[1]);
        free(text);
        text = changed;
    }
    char *warnings = assert_same_stage(text, strlen(text), "Stones");
    assert_string_equal(warnings, "");
    free(warnings);
    free(text);
}

#define SAME_AFTER(...) assert_same_after(WORDS(__VA_ARGS__))

TEST(line_ends_do_not_matter)
{
    SAME_AFTER("\n", "\r\n");
    SAME_AFTER("\n", "\r");
    SAME_AFTER("\n", "\r\r\n");
    SAME_AFTER("12,1,1\n", "12,1,1");
    SAME_AFTER("12,1,1\n", "12,1,1\n\x1A");
}

TEST(separators_do_not_matter)
{
    SAME_AFTER(",", ";", "0.5", "0,5");
    SAME_AFTER(",", "\t");
    SAME_AFTER(",", ";", "[stage]", "sep=;\n[stage]");
    SAME_AFTER(",", " , ", "\n", " \n ");
    SAME_AFTER(",", ",\t");
    SAME_AFTER(",", "\xC2\xA0,　");
    SAME_AFTER("\n", ",,,,\n");
    SAME_AFTER(",", "\",\"", "\n", "\"\n\"", "[stage]", "\"[stage]", "\"1\",\"1\"\n\"",
               "\"1\",\"1\"\n");
}

TEST(what_surrounds_the_stage_does_not_matter)
{
    SAME_AFTER("[stage]", "My first stage\n\n[WIP] second draft,,\n[stage]");
    SAME_AFTER("[stage]", "Boss\n[stage]");
    SAME_AFTER("[stage]", "Fox Forest Exit\nStage 1.2.\n[stage]");
    SAME_AFTER("[stage]", "1-1\n[stage]");
    SAME_AFTER("[stage]", "(xx)\n[stage]");
    SAME_AFTER("[stage]", "Here it is:\n```csv\n[stage]", "12,1,1\n", "12,1,1\n```\n");
    SAME_AFTER("\n[", "\n\n,,,\n[");
    SAME_AFTER("[tiles]\n", "[tiles]\n########\n#,1,2,3,4\n#,the sky\n");
}

TEST(letter_case_and_the_look_of_letters_do_not_matter)
{
    SAME_AFTER("[tiles]", "[ Tiles ]", "name", "NAME", "X", "x", "W", "Walker", "dash", "DASH");
    SAME_AFTER("12", "１２", "P", "Ｐ", "=", "＝", "-", "−", "[tiles]", "［tiles］");
    SAME_AFTER("12,", "12.0,", "-1,", "-1.0,", "1,1\n", "1,1.00\n");
    SAME_AFTER("slash dash", "dash,slash", "facing=right", "Facing = Right");
}

TEST(the_layout_of_the_list_does_not_matter)
{
    SAME_AFTER("kind,x,y,parent,options\n", "");
    SAME_AFTER("kind,x,y,parent,options\n", "", "-1,facing", "facing");
    SAME_AFTER("options", "options,notes", "right", "right,\"at x=1, or so\"");
    SAME_AFTER("right", "right,id=Cap", "12,1,1", "12,1,cap");
    SAME_AFTER("kind,x,y,parent,options", "notes,Y,X,facing,kind,parent",
               "walker,12,2,-1,facing=right", "first,2,12,right,1", "coin,12,1,1", ",1,12,,O,1");
}

TEST(air_may_be_left_empty)
{
    SAME_AFTER(".,", ",", ",.\n", ",\n");
}

TEST(the_order_of_sections_does_not_matter)
{
    SAME_AFTER("[stage]\nname,Stones\nabilities,slash dash\n[tiles]\n", "", "12,1,1\n",
               "12,1,1\n[stage]\nabilities,slash dash\nname,Stones\n");
}

static void assert_encoded(const char *mark, const char *encoding, const char *name,
                           const char *warning)
{
    char *named = replace_all(CLEAN, "Stones", name);
    char *marked = string_format("%s%s", mark, named);
    Bytes bytes = encode(marked, encoding);
    char *warnings = assert_same_stage(bytes.data, bytes.size, name);
    assert_int_equal(warnings[0] == '\0', warning[0] == '\0');
    assert_contains(warnings, warning);
    free(warnings);
    free(bytes.data);
    free(marked);
    free(named);
}

TEST(unicode_is_read_in_each_of_its_encodings)
{
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"};
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        assert_encoded("\xEF\xBB\xBF", ENCODINGS[i], "苔 Grün 🍄", "");
    }
    assert_encoded("", "UTF-16LE", "苔", "");
}

TEST(older_encodings_are_told_apart_with_a_warning)
{
    static const char *const JAPANESE[] = {"山の表①", "表参道", "Aのみち", "ｽﾃｰｼﾞ1",
                                           "森 2",    "森A",    "B山水"};
    static const char *const WESTERN[] = {"Grüne Höhle", "Château d'été", "Ärger",  "Don’t fall",
                                          "Señor Año",   "Große Treppe",  "à côté", "1 – 2"};
    for (int i = 0; i < COUNT_OF(JAPANESE); i++) {
        assert_encoded("", "CP932", JAPANESE[i], "read as CP932");
    }
    for (int i = 0; i < COUNT_OF(WESTERN); i++) {
        assert_encoded("", "WINDOWS-1252", WESTERN[i], "read as Windows-1252");
    }
}

TEST(commas_in_a_text_do_not_outvote_the_separator)
{
    StageFile file =
        read_stage("0;1;8\nsign;3;8;;text=red, green, blue, pink, grey, tan, gold, jade\n");
    assert_contains(file.stage.placements[1].text, "red, green");
    stage_file_free(&file);
}

TEST(a_setting_may_be_written_in_one_cell)
{
    SAME_AFTER("name,", "name=", "abilities,", "abilities=");
    SAME_AFTER("name,", "Name = ", "abilities,slash dash", "abilities＝slash,dash");
    SAME_AFTER("name,", "name: ", "abilities,", "abilities:");
    SAME_AFTER("abilities,", "abilities ");
    SAME_AFTER("name,", "name=,", "abilities,", "abilities:,");
    StageFile file =
        read_stage("[stage]\nabilities=none\ntheme=caves\nwake=all\n[tiles]\nP,G\nX,X");
    assert_int_equal(file.stage.abilities, 0);
    assert_int_equal(file.stage.wake_cells, WAKE_ALL);
    assert_string_equal(file.theme, "caves");
    stage_file_free(&file);
    assert_only_problem("P,G\nX,X\n[stage]\nformat=2\n", "format 2 is newer");
    assert_only_problem("P,G\nX,X\n[stage]\nabilities=nonne\n",
                        "4:1: warning: cell A4: unknown abil");
}

TEST(the_slopes_of_older_files_still_read)
{
    SAME_AFTER("(", "/", ")", "\\");
    SAME_AFTER(")", "¥");
    SAME_AFTER("(", "z", "[characters]", "[legend]\nz,/\n[characters]");
}

static void assert_reads_as(const char *typed, const char *with_commas)
{
    char *warnings = NULL;
    StageFile file = read_stage_bytes(typed, strlen(typed), &warnings);
    StageFile expected = read_stage(with_commas);
    if (file.stage.hash != expected.stage.hash || warnings[0]) {
        fail_msg("%s\nis not\n%s\n%s", typed, with_commas, warnings);
    }
    for (int i = 0; i < expected.layer_count; i++) {
        const StageLayer *layer = &expected.layers[i];
        assert_int_equal(file.layers[i].columns, layer->columns);
        assert_memory_equal(file.layers[i].cells, layer->cells,
                            (size_t)(layer->columns * layer->rows) * sizeof *layer->cells);
    }
    free(warnings);
    stage_file_free(&file);
    stage_file_free(&expected);
}

TEST(a_grid_may_be_typed_with_no_separator_or_with_spaces)
{
    static const char COMMAS[] = ".,.,O,O,.,.\n.,P,.,.,(,G\nX,X,^,^,X,X\n";
    static const char *const TYPED[] = {
        "..OO..\n.P..(G\nXX^^XX\n",
        "[tiles]\r\n# a note\r\n..oo\r\n.p../g\r\nxx^^xx",
        "```\n    ..OO..\n    .P..(G\n    XX^^XX\n```\n",
        "  OO\n P  (G\nXX^^XX\n",
        "..OO..,,\n.P..(G,,\nXX^^XX,,\n[stage],,\nname,A,\n",
        "\"..OO..\"\n\".P..(G\"\n\"XX^^XX\"\n",
        "．．ＯＯ．．\n．Ｐ．．（Ｇ\nＸＸ＾＾ＸＸ\n",
        ". . O O . .\n. P . . ( G\nX X ^ ^ X X\n",
        ".   .   O   O\n.   P   .   .   (   G\nX   X   ^   ^   X   X\n",
        "    O O\n  P     ( G\nX X ^ ^ X X\n",
        ". .  O O . .\n. P . . ( G \nX X ^ ^ X X\n",
        ". . coin coin\n. player . . slope_up goal\nX X thorns thorns X X\n",
        "Ice Gate\n..OO..\n.P..(G\nXX^^XX\n[stage]\n",
    };
    for (int i = 0; i < COUNT_OF(TYPED); i++) {
        assert_reads_as(TYPED[i], COMMAS);
    }
    assert_reads_as("000000\n000000\n111111\n[characters]\nplayer,1,1\n",
                    "0,0,0,0,0,0\n0,0,0,0,0,0\n1,1,1,1,1,1\n[characters]\nplayer,1,1\n");
    assert_reads_as("-1 -1\n17 3\n[characters]\nplayer,1,0\n", ".,P\nX,X\n");
    assert_reads_as("P.G\nXXX\n[layer]\n. cedar\npine\n", "P,.,G\nX,X,X\n[layer]\n.,cedar\npine\n");
}

TEST(a_slip_in_a_typed_grid_is_reported_at_its_cell)
{
    assert_only_problem("......\n.P.ø.G\nXXXXXX\n", "2:4: error: cell D2: unknown code \"ø\"");
    assert_only_problem(". . wlaker .\n. P . G\nX X X X\n", "1:3: error: cell C1: unknown code");
    assert_only_problem(". . . .\n. P .. G\nX X X X\n", "2:3: error: cell C2: unknown code \"..\"");
    assert_only_problem("......\n.P...G\n######\n", "3:1: error: cell A3: # starts a comment");
}

static void assert_named(const char *path, const char *row, const char *name, const char *warning)
{
    char *text = string_format("P,G\nX,X\n[stage]\n%s\n", row);
    Problems problems = {0};
    StageFile file;
    assert_true(stage_file_parse(&file, path, text, strlen(text), NULL, &problems));
    assert_string_equal(file.name, name);
    assert_int_equal(problems.count, warning[0] != '\0');
    char *told = take_problems(&problems);
    assert_contains(told, warning);
    free(told);
    stage_file_free(&file);
    free(text);
}

TEST(a_name_that_a_spreadsheet_made_a_date_of_is_read_as_it_was_typed)
{
    assert_named("a.csv", "name,1-Jan", "1-1", "as in name=1-1");
    assert_named("a.csv", "name,01-janv", "1-1", "was read as 1-1");
    assert_named("a.csv", "name,02. Mrz", "2-3", "was read as 2-3");
    assert_named("a.csv", "name,2月3日", "2-3", "was read as 2-3");
    assert_named("a.csv", "name,Jan-13", "1-13", "was read as 1-13");
    assert_named("1-2.csv", "name,2-Jan", "1-2", "was read as 1-2");
    assert_named("2-1.csv", "name,02-Jan", "2-1", "was read as 2-1");
    assert_named("a.csv", "name,2-Jan", "2-Jan", "of the name 1-2 or 2-1");
    assert_named("a.csv", "name,1-Mars", "1-Mars", "");
    assert_named("a.csv", "name,1 May", "1 May", "");
    assert_named("a.csv", "name=1月1日", "1月1日", "");
    assert_named("a.csv", "name,'1-Jan", "1-Jan", "");
    assert_named("a.csv", "name,'1-1", "1-1", "");
    SAME_AFTER("right", "right,id=1-2", "12,1,1", "12,1,2-Jan");
}

TEST(a_switch_as_the_parent_of_anything_but_a_gate_is_a_warning_that_says_what_to_write)
{
    assert_only_problem(".,.,.,.,.,.\nP,.,.,.,.,G\nX,X,X,X,X,X\n[characters]\nswitch,1,1,,id=s\n"
                        "gate,2,1,s\nplatform,4,0,s\n",
                        "7:4: warning: cell D7: a switch works only a gate, so this platform is "
                        "just fixed to the switch and never moves; write -1 as its parent");
}

TEST(a_stage_that_0_1_0_opened_with_an_unknown_key_still_opens)
{
    static const char *const ROWS[] = {"wake=5\nwake,7\n", "wake,7\nwake=5\n",
                                       "wake,7\ntheme=desert\n",
                                       "wake,7\nwake up the guards\nName it later\nauthor: A, B\n"};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        char *text = string_format("P,G\nX,X\n[stage]\n%s", ROWS[i]);
        char *warnings = NULL;
        StageFile file = read_stage_bytes(text, strlen(text), &warnings);
        assert_int_equal(file.stage.wake_cells, 7);
        assert_string_equal(file.theme, "forest");
        assert_string_equal(file.name, "test");
        assert_contains(warnings, "warning");
        stage_file_free(&file);
        free(warnings);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends_do_not_matter),
        cmocka_unit_test(separators_do_not_matter),
        cmocka_unit_test(what_surrounds_the_stage_does_not_matter),
        cmocka_unit_test(letter_case_and_the_look_of_letters_do_not_matter),
        cmocka_unit_test(the_layout_of_the_list_does_not_matter),
        cmocka_unit_test(air_may_be_left_empty),
        cmocka_unit_test(the_order_of_sections_does_not_matter),
        cmocka_unit_test(unicode_is_read_in_each_of_its_encodings),
        cmocka_unit_test(older_encodings_are_told_apart_with_a_warning),
        cmocka_unit_test(commas_in_a_text_do_not_outvote_the_separator),
        cmocka_unit_test(a_setting_may_be_written_in_one_cell),
        cmocka_unit_test(the_slopes_of_older_files_still_read),
        cmocka_unit_test(a_grid_may_be_typed_with_no_separator_or_with_spaces),
        cmocka_unit_test(a_slip_in_a_typed_grid_is_reported_at_its_cell),
        cmocka_unit_test(a_name_that_a_spreadsheet_made_a_date_of_is_read_as_it_was_typed),
        cmocka_unit_test(
            a_switch_as_the_parent_of_anything_but_a_gate_is_a_warning_that_says_what_to_write),
        cmocka_unit_test(a_stage_that_0_1_0_opened_with_an_unknown_key_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
