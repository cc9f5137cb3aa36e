#include "reading.h"

#include <kodama/store/input_file.h>

#include <stdlib.h>
#include <string.h>

static const char SAMPLE[] = PROJECT_DIR "/tests/stage/format1/input.csv";

static void assert_waits_then_jumps(const char *text)
{
    Problems problems = {0};
    Input input;
    input_file_parse(&input, "input.csv", text, strlen(text), &problems);
    char *found = take_problems(&problems);
    assert_string_equal(found, "");
    assert_int_equal(input_ticks(&input), 5);
    assert_int_equal(input_held(&input, 1), 0);
    assert_int_equal(input_held(&input, 2), BUTTON_RIGHT | BUTTON_JUMP);
    free(found);
    input_free(&input);
}

static void assert_problem(const char *text, const char *expected)
{
    Problems problems = {0};
    Input input;
    input_file_parse(&input, "input.csv", text, strlen(text), &problems);
    char *found = take_problems(&problems);
    assert_contains(found, expected);
    free(found);
    input_free(&input);
}

TEST(each_row_holds_its_buttons_for_its_ticks_and_then_nothing_is_held)
{
    Problems problems = {0};
    Input input;
    assert_true(input_file_load(&input, SAMPLE, &problems));
    assert_int_equal(input_ticks(&input), 76);
    assert_int_equal(input_held(&input, 19), 0);
    assert_int_equal(input_held(&input, 20), BUTTON_RIGHT);
    assert_int_equal(input_held(&input, 74), BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(input_held(&input, 75) | BUTTON_RIGHT | BUTTON_JUMP, BUTTON_NO_DAMAGE - 1);
    assert_int_equal(input_held(&input, 76), 0);
    input_free(&input);
}

TEST(an_input_reads_in_every_spelling)
{
    assert_waits_then_jumps("2\n3,right jump");
    assert_waits_then_jumps("A jump\r\nTicks;Buttons\r\n2.0;\r\n0;left\r\n3;Right;JUMP\r\n");
    assert_waits_then_jumps("buttons,notes,ticks\n,wait,2\nright+jump,go right,3\n");
    assert_waits_then_jumps("[replay]\nformat,1\n[input]\nticks,buttons\n2,\n3,\"right, jump\"\n");
}

TEST(a_row_that_cannot_be_read_is_an_error)
{
    assert_problem("2,rihgt\n",
                   "1:2: error: cell B1: unknown button \"rihgt\"; did you mean \"right\"?");
    assert_problem("30 right\n5,left\n", "1:1: error");
    assert_problem("right\n5,left\n", "1:1: error");
    assert_problem("wait a bit\n5,left\n", "1:1: warning");
    assert_problem("", "warning: the file has no rows");
    assert_problem("-2,left\n", "not a number of ticks");
    assert_problem(",left\n", "not a number of ticks");
    assert_problem("ticks,keys\n5,left\n", "no column \"buttons\"");
    assert_problem("999999999,\n2,left\n", "2:1: error: cell A2: the input is past the limit");
    assert_problem("[replay]\nformat,1\n", "no [input]");
    assert_problem("[tiles]\n.,P\n", "unknown section");
}

TEST(a_stray_quote_swallows_no_buttons_in_silence)
{
    assert_problem("# a,\"b\n20,right\n# c\"\n5,jump\n", "look like rows");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_holds_its_buttons_for_its_ticks_and_then_nothing_is_held),
        cmocka_unit_test(an_input_reads_in_every_spelling),
        cmocka_unit_test(a_row_that_cannot_be_read_is_an_error),
        cmocka_unit_test(a_stray_quote_swallows_no_buttons_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
