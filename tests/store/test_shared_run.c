/* What is believed of a stranger's run, and how one's own is written for a friend. */
#include "stage/reading.h"
#include "support/temp_folder.h"

#include <kodama/os/path.h>
#include <kodama/store/shared_run.h>

#include <stdlib.h>
#include <string.h>

#define FIELD "[tiles]\n.,.,.,.,.,.\n.,P,.,L,.,G\nX,X,X,X,X,X\n"
#define RUN_RIGHT "[input]\n600,right\n"

static Replay parse(const char *text)
{
    Problems problems = {0};
    Replay run;
    assert_true(replay_file_parse(&run, "run.csv", text, strlen(text), &problems));
    problems_free(&problems);
    return run;
}

static Replay verified(const char *text)
{
    StageFile file = read_stage(FIELD);
    Replay run = parse(text);
    assert_int_equal(shared_run_verify(&run, &file.stage, NULL), SHARED_RUN_VERIFIED);
    stage_file_free(&file);
    return run;
}

TEST(a_run_is_raced_only_if_the_rules_bear_out_all_that_it_claims)
{
    static const struct {
        const char *text;
        SharedRunVerdict verdict;
    } CASES[] = {
        {RUN_RIGHT, SHARED_RUN_VERIFIED},
        {"[replay]\nrules,1\nequipment,cape\n" RUN_RIGHT, SHARED_RUN_VERIFIED},
        {"[replay]\nstage,0123456789abcdef\n" RUN_RIGHT, SHARED_RUN_OTHER_STAGE},
        {"[replay]\nlantern,1,3,1\n" RUN_RIGHT, SHARED_RUN_NOT_WHOLE},
        {"[replay]\nabilities,dash\n" RUN_RIGHT, SHARED_RUN_NOT_WHOLE},
        {"[replay]\nwithout,walker\n" RUN_RIGHT, SHARED_RUN_NOT_WHOLE},
        {"[replay]\nresult,cleared\n[input]\n999999999,left\n", SHARED_RUN_TOO_LONG},
        {"[replay]\nresult,cleared\ntime,3\n" RUN_RIGHT, SHARED_RUN_FALSE},
        {"[replay]\nresult,cleared\n[input]\n9,right\n", SHARED_RUN_FALSE},
        {"[replay]\nrules,1\ntime,3\n" RUN_RIGHT, SHARED_RUN_OTHER_RULES},
    };
    StageFile file = read_stage(FIELD);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Replay run = parse(CASES[i].text);
        assert_int_equal(shared_run_verify(&run, &file.stage, NULL), CASES[i].verdict);
        assert_true(CASES[i].verdict == SHARED_RUN_VERIFIED ||
                    shared_run_refusal(CASES[i].verdict));
        replay_free(&run);
    }
    stage_file_free(&file);
}

TEST(a_run_that_could_not_be_hurt_is_assisted_whatever_it_says)
{
    static const char *const TEXTS[] = {RUN_RIGHT, "[input]\n1,no_damage\n600,right\n",
                                        ("[replay]\nassists,no_damage\n" RUN_RIGHT)};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Replay run = verified(TEXTS[i]);
        assert_int_equal(run.helps, i == 0 ? 0 : HELP_NO_DAMAGE);
        assert_int_equal(input_ticks(&run.input), run.result.time);
        replay_free(&run);
    }
}

TEST(a_name_is_one_short_line_of_visible_letters)
{
    static const char *const CASES[][2] = {
        {"  Aki \t\n Mori ", "Aki Mori"},
        {"\x1b[31mred\x07", "[31mred"},
        {"\xEF\xB7\x90Z\xEF\xB7\x92", "Z"},
        {"a\xE2\x80\xAEz\xE2\x80\xAC\xFF\xC2\x9B", "az"},
        {"{jump}{1}", "{jump}{1}"},
        {"あいうえおかきくけこさしす", "あいうえおかきくけこさし"},
        {"elevenchars x", "elevenchars"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(plain_name(CASES[i][0], PLAYER_NAME_LETTERS).text, CASES[i][1]);
    }
}

TEST(a_note_that_was_stored_under_a_new_key_does_not_spoil_the_replay)
{
    Replay run = verified("[replay]\nplayer,me,first try\nplayer,\"A\nB\"\ncave,dark\n" RUN_RIGHT);
    assert_string_equal(run.player.text, "A B");
    assert_int_equal(run.cave.floor, 0);
    replay_free(&run);
}

static char *export_as(const char *folder, const char *stage_name, const char *player)
{
    Problems problems = {0};
    Replay run = verified(RUN_RIGHT);
    run.rules_version = RULES_VERSION;
    run.result.time = 67 * TICKS_PER_SECOND + TICKS_PER_SECOND / 4;
    run.stage_name = plain_name(stage_name, STAGE_NAME_LETTERS);
    run.player = plain_name(player, PLAYER_NAME_LETTERS);
    char *path = shared_run_export(&run, folder, &problems);
    Replay read;
    assert_true(path && shared_run_is_file(path) && replay_file_load(&read, path, &problems));
    assert_int_equal(problems.count, 0);
    assert_string_equal(read.player.text, run.player.text);
    assert_string_equal(read.stage_name.text, run.stage_name.text);
    replay_free(&read);
    replay_free(&run);
    return path;
}

TEST(an_export_has_a_name_that_any_system_takes_and_replaces_no_file)
{
    static const char *const CASES[][3] = {
        {"Cedar Gate", "Aki", "Cedar Gate - Aki - 1m07s25.csv"},
        {"Cedar Gate", "Aki", "Cedar Gate - Aki - 1m07s25 (2).csv"},
        {"../up", "..\\C:*?", "___up - ___C___ - 1m07s25.csv"},
        {"NUL.x", "<\"a\"|,>", "NUL_x - __a__,_ - 1m07s25.csv"},
        {"-rf", "=1+1", "_rf - =1+1 - 1m07s25.csv"},
        {"[input]", "#1;2;3", "[input] - #1;2;3 - 1m07s25.csv"},
        {"杉の門", "'あき", "杉の門 - 'あき - 1m07s25.csv"},
    };
    TempFolder folder = temp_folder_make();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *path = export_as(folder.path, CASES[i][0], CASES[i][1]);
        assert_string_equal(path_name(path), CASES[i][2]);
        free(path);
    }
    assert_int_equal(temp_folder_count(&folder), COUNT_OF(CASES));
    temp_folder_remove(&folder);
}

TEST(a_run_is_told_from_a_stage_however_a_spreadsheet_saved_it)
{
    TempFolder folder = temp_folder_make();
    assert_true(shared_run_is_file(temp_write(
        &folder, "a.csv", "\xEF\xBB\xBF# mine;;\r\n;;\r\n\"[Replay]\";;\r\nformat;1;\r\n")));
    assert_true(shared_run_is_file(PROJECT_DIR "/tests/released/0.1.0/gates.replay.csv"));
    assert_false(shared_run_is_file(temp_write(&folder, "b.csv", FIELD)));
    assert_false(shared_run_is_file(folder.path));
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_raced_only_if_the_rules_bear_out_all_that_it_claims),
        cmocka_unit_test(a_run_that_could_not_be_hurt_is_assisted_whatever_it_says),
        cmocka_unit_test(a_name_is_one_short_line_of_visible_letters),
        cmocka_unit_test(a_note_that_was_stored_under_a_new_key_does_not_spoil_the_replay),
        cmocka_unit_test(an_export_has_a_name_that_any_system_takes_and_replaces_no_file),
        cmocka_unit_test(a_run_is_told_from_a_stage_however_a_spreadsheet_saved_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
