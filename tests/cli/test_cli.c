#include "kodama.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GROUND ".,.,.,.,.,.\n.,P,.,O,.,G\nX,X,X,X,X,X\n"

static const char STAGE[] = PROJECT_DIR "/tests/stage/format1/stage.csv";
static const char INPUT[] = PROJECT_DIR "/tests/stage/format1/input.csv";

static void assert_prints(Outcome outcome, const char *expected)
{
    assert_contains(outcome.out, expected);
    assert_string_equal(outcome.err, "");
    outcome_free(&outcome);
}

static void assert_complains(Outcome outcome, const char *expected)
{
    assert_contains(outcome.err, expected);
    assert_string_equal(outcome.out, "");
    outcome_free(&outcome);
}

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++) {
        lines += *text == '\n';
    }
    return lines;
}

TEST(help_and_version_are_results)
{
    assert_prints(RUN(0, "--help"), "kodama sim STAGE");
    assert_prints(RUN(0, "check", "--help"), "--json");
    assert_prints(RUN(0, "help", "sim"), "--ticks N");
    assert_prints(RUN(0, "--version"), "stage format 1");
}

TEST(wrong_usage_exits_2_and_says_what_is_wrong)
{
    assert_complains(RUN(2, "chekc", STAGE), "did you mean \"check\"?");
    assert_complains(RUN(2, "check"), "usage: kodama check STAGE");
    assert_complains(RUN(2, "check", STAGE, "--jsno"), "did you mean \"--json\"?");
    assert_complains(RUN(2, "check", STAGE, "--json=yes"), "takes no value");
    assert_complains(RUN(2, "sim", STAGE, STAGE), "too many");
    assert_complains(RUN(2, "sim", STAGE, "--ticks"), "needs a number");
    assert_complains(RUN(2, "sim", STAGE, "--input", "--trace"), "needs a file");
    assert_complains(RUN(2, "sim", STAGE, "--ticks", "-1"), "whole number");
    assert_complains(RUN(2, "sim", STAGE, "--ticks", "12x"), "whole number");
    assert_complains(RUN(2, "sim", STAGE, "--ticks", "4294967297"), "whole number");
    assert_complains(RUN(2, "sim", STAGE, "--ticks=1", "--ticks=2"), "twice");
}

TEST(sim_says_which_exit_was_taken)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "exits.csv",
                                   "[tiles]\n.,.,.,.,.,.\n.,.,P,.,.,G\nX,X,X,X,X,X\n[characters]\n"
                                   "kind,x,y,parent,options\ngoal,0,1,,exit=secret\n");
    const char *left = temp_write(&folder, "left.csv", "ticks,buttons\n60,left\n");
    const char *right = temp_write(&folder, "right.csv", "ticks,buttons\n60,right\n");
    assert_prints(RUN(0, "sim", stage, "--input", left), "\"exit\":\"secret\"");
    assert_prints(RUN(0, "sim", stage, "--input", right), "\"exit\":\"main\"");
    temp_folder_remove(&folder);
}

TEST(a_file_with_errors_exits_1_and_one_that_will_not_open_exits_2)
{
    TempFolder folder = temp_folder_make();
    const char *bad = temp_write(&folder, "bad.csv", GROUND ".,wlaker\n");
    const char *missing = temp_path(&folder, "missing.csv");
    assert_complains(RUN(1, "sim", bad),
                     "bad.csv:4:2: error: cell B4: unknown code \"wlaker\"; did "
                     "you mean \"walker\"?\n    .,wlaker\n      ^~~~~~\n");
    assert_complains(RUN(1, "sim", STAGE, "--input", bad), "unknown button");
    assert_complains(RUN(2, "sim", missing), "missing.csv: error: cannot open it: No such file");
    assert_complains(RUN(2, "sim", STAGE, "--input", missing), "missing.csv");
    assert_complains(RUN(2, "sim", folder.path), "directory");

    Outcome all = RUN(2, "check", "--json", missing, bad, STAGE);
    assert_int_equal(count_lines(all.out), 3);
    assert_contains(all.out, "\"stage_hash\":null,\"tiles\":{},\"characters\":{},\"problems\":"
                             "[{\"severity\":\"error\",\"line\":4,\"column\":2,\"message\":\"cell");
    outcome_free(&all);
    temp_folder_remove(&folder);
}

TEST(results_that_cannot_be_written_exit_2)
{
    if (!file_exists("/dev/full")) {
        skip();
    }
    Program program = {.words = WORDS(KODAMA, "sim", STAGE), .output = "/dev/full"};
    assert_complains(kodama_run(2, program), "cannot write");
}

TEST(check_counts_tiles_and_characters)
{
    assert_prints(RUN(0, "check", STAGE), "stage.csv: ok, 12 x 5 cells, 9 characters\n");
    assert_prints(
        RUN(0, "check", STAGE, "--json"),
        "\"tiles\":{\"solid\":11,\"plank\":1,\"thorns\":1,\"slope_up\":1,\"slope_down\":1,"
        "\"breakable\":1},\"characters\":{\"player\":1,\"coin\":3,\"walker\":2,\"goal\":1,"
        "\"platform\":1,\"sign\":1},\"problems\":[]}\n");
}

TEST(any_name_and_path_stay_text_in_json)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "-\"苔\xFF.CSV",
               GROUND "[stage]\nname,\"a\"\"b\\c\td\ne\x1B\xE2\x80\xA8苔\"\n");
    Program program = {.words = WORDS(KODAMA, "check", "--json", "--", "-\"苔\xFF.CSV"),
                       .folder = folder.path};
    assert_prints(
        kodama_run(0, program),
        "{\"file\":\"-\\\"苔\xEF\xBF\xBD.CSV\","
        "\"name\":\"a\\\"b\\\\c\\u0009d\\u000ae\\u001b\\u2028苔\",\"columns\":6,\"rows\":3,");
    temp_folder_remove(&folder);
}

TEST(sim_prints_the_state_in_the_agreed_form)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "a.csv", GROUND);
    Outcome still = RUN(0, "sim", stage, "--ticks=2");
    assert_contains(
        still.out,
        "{\"tick\":2,\"state\":\"playing\",\"camera\":[-176,-336],\"coins\":0,\"hash\":\"");
    assert_int_equal(strspn(json_at(still.out, "hash") + 1, "0123456789abcdef"), 16);
    assert_json(still.out, "characters",
                "[{\"id\":0,\"kind\":\"player\",\"box\":[56,12,32,84],\"hp\":3,\"on\":\"ground\"},"
                "{\"id\":1,\"kind\":\"coin\",");
    outcome_free(&still);

    Outcome run =
        RUN(0, "sim", stage, "--trace", "--input", temp_write(&folder, "in.csv", "999,right"));
    const char *last = strrchr(run.out, '\n');
    while (last[-1] != '\n') {
        last--;
    }
    assert_json(run.out, "tick", "0,");
    assert_json(last, "state", "\"cleared\"");
    assert_json(last, "coins", "1,");
    assert_between(json_number(last, "tick", 0), 20, 40);
    assert_int_equal(count_lines(run.out), json_number(last, "tick", 0) + 1);
    outcome_free(&run);
    temp_folder_remove(&folder);
}

TEST(sim_runs_as_long_as_its_input_unless_told)
{
    TempFolder folder = temp_folder_make();
    const char *stage = temp_write(&folder, "a.csv", "0,3,8\n");
    assert_prints(RUN(0, "sim", stage), "{\"tick\":0,");
    assert_prints(RUN(0, "sim", stage, "--input", INPUT), "{\"tick\":76,");
    assert_prints(RUN(0, "sim", "--ticks", "90", "--input", INPUT, stage), "{\"tick\":90,");
    temp_folder_remove(&folder);
}

/* Only the assets know how "cedar" is spelt. */
static void assert_suggests(const char *program, TempFolder *folder, const char *expected)
{
    temp_write(folder, "作業 用/苔 1.csv", GROUND "[layer]\nceder\n");
    Outcome outcome = kodama_run(1, (Program){.words = WORDS(program, "check", "苔 1.csv"),
                                              .folder = temp_path(folder, "作業 用")});
    assert_contains(outcome.err, expected);
    outcome_free(&outcome);
}

TEST(assets_are_found_from_any_folder_and_through_a_link)
{
    TempFolder folder = temp_folder_make();
    const char *link = temp_path(&folder, "link");
    assert_int_equal(symlink(KODAMA, link), 0);
    assert_suggests(link, &folder, "did you mean \"cedar\"?");
    temp_folder_remove(&folder);
}

TEST(an_installed_copy_uses_its_own_assets)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "木 霊/share/kodama/assets/themes/forest/decorations.csv", "name\ncider\n");
    const char *copy = temp_path(&folder, "木 霊/bin/kodama");
    const char *link = temp_path(&folder, "link");
    assert_int_equal(folder_make(temp_path(&folder, "木 霊/bin")), 0);
    Outcome copied = kodama_run(0, (Program){.words = WORDS("cp", KODAMA, copy)});
    outcome_free(&copied);
    assert_int_equal(symlink(copy, link), 0);
    assert_suggests(link, &folder, "did you mean \"cider\"?");
    temp_folder_remove(&folder);
}

TEST(a_comma_locale_changes_no_result)
{
    TempFolder folder = temp_folder_make();
    use_comma_locale(&folder);
    Outcome german = RUN(0, "sim", STAGE, "--input", INPUT);
    setenv("LC_ALL", "C", 1);
    setlocale(LC_NUMERIC, "C");
    assert_prints(RUN(0, "sim", STAGE, "--input", INPUT), german.out);
    outcome_free(&german);
    temp_folder_remove(&folder);
}

TEST(check_refuses_a_stage_whose_image_cannot_be_loaded)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "bad.png", "hello");
    const char *stage = temp_write(&folder, "a.csv", "P,G\nX,X\n[layer],image,bad.png\n");
    assert_says(RUN(1, "check", stage), "1 error",
                "a.csv:3:1: error: the image \"bad.png\" cannot be loaded: not a PNG image");
    assert_says(RUN(1, "check", "--json", stage), "the image \\\"bad.png\\\" cannot be loaded", "");
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_are_results),
        cmocka_unit_test(wrong_usage_exits_2_and_says_what_is_wrong),
        cmocka_unit_test(sim_says_which_exit_was_taken),
        cmocka_unit_test(a_file_with_errors_exits_1_and_one_that_will_not_open_exits_2),
        cmocka_unit_test(results_that_cannot_be_written_exit_2),
        cmocka_unit_test(check_counts_tiles_and_characters),
        cmocka_unit_test(any_name_and_path_stay_text_in_json),
        cmocka_unit_test(sim_prints_the_state_in_the_agreed_form),
        cmocka_unit_test(sim_runs_as_long_as_its_input_unless_told),
        cmocka_unit_test(assets_are_found_from_any_folder_and_through_a_link),
        cmocka_unit_test(an_installed_copy_uses_its_own_assets),
        cmocka_unit_test(a_comma_locale_changes_no_result),
        cmocka_unit_test(check_refuses_a_stage_whose_image_cannot_be_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
