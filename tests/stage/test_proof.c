#include "reading.h"

#include <kodama/stage/proof.h>
#include <kodama/store/input_file.h>

#include <stdlib.h>
#include <string.h>

#define TILES "[tiles]\n.,.,.,.\nP,.,.,G\nX,X,X,X\n"
#define ROWS "ticks,buttons\n2,\n2000,right up\n"

/* What becomes of a file when ROWS are embedded in it, from malloc. */
static Bytes embed(Bytes before, const char *refusal)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write_bytes(&folder, "stage.csv", before.data, before.size);
    Problems problems = {0};
    Input proof;
    assert_true(input_file_parse(&proof, "proof", ROWS, strlen(ROWS), &problems));
    bool embedded = proof_embed(path, &proof, NULL, &problems);
    char *told = take_problems(&problems);
    assert_contains(told, refusal ? refusal : "");
    assert_int_equal(embedded, !refusal);
    Bytes after;
    assert_int_equal(file_read(path, SIZE_MAX, &after), 0);
    free(told);
    input_free(&proof);
    temp_folder_remove(&folder);
    return after;
}

static void assert_becomes(const char *before, const char *expected, const char *refusal)
{
    Bytes after = embed((Bytes){(char *)before, strlen(before)}, refusal);
    assert_string_equal(after.data, expected);
    free(after.data);
}

static Bytes spell(const char *text, const char *separator, const char *line_end,
                   const char *encoding)
{
    char *separated = replace_all(text, ",", separator);
    char *ended = replace_all(separated, "\n", line_end);
    char *marked = string_format("%s%s", strstr(encoding, "UTF") ? "\xEF\xBB\xBF" : "", ended);
    Bytes bytes = encode(marked, encoding);
    free(separated);
    free(ended);
    free(marked);
    return bytes;
}

TEST(a_proof_takes_the_files_own_encoding_separator_and_line_ends)
{
    /* The last of these letters has a line feed's byte in UTF-16. */
#define HEAD "# もりの上\n[stage]\nname,\"こだま\nもり\"\n"
    static const char *const ENCODINGS[] = {"UTF-8",    "UTF-16LE", "UTF-16BE",
                                            "UTF-32LE", "UTF-32BE", "CP932"};
    static const char *const SEPARATORS[] = {",", ";", "\t"};
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r", "\r\r\n"};
    static const char *const FILES[][2] = {
        {HEAD TILES, HEAD TILES "[proof]\n" ROWS},
        {HEAD "[proof]\n9,left\n" TILES, HEAD "[proof]\n" ROWS TILES},
    };
    for (int i = 0; i < COUNT_OF(ENCODINGS) * COUNT_OF(LINE_ENDS) * COUNT_OF(FILES); i++) {
        const char *const *file = FILES[i % COUNT_OF(FILES)];
        const char *line_end = LINE_ENDS[i / COUNT_OF(FILES) % COUNT_OF(LINE_ENDS)];
        const char *encoding = ENCODINGS[i / COUNT_OF(FILES) / COUNT_OF(LINE_ENDS)];
        const char *separator = SEPARATORS[i % COUNT_OF(SEPARATORS)];
        Bytes before = spell(file[0], separator, line_end, encoding);
        Bytes expected = spell(file[1], separator, line_end, encoding);
        Bytes after = embed(before, NULL);
        assert_int_equal(after.size, expected.size);
        assert_memory_equal(after.data, expected.data, expected.size);
        free(before.data);
        free(expected.data);
        free(after.data);
    }
}

TEST(comments_and_blank_rows_in_an_old_proof_stay)
{
    assert_becomes("[Proof],,\n# mine\nticks,buttons\n5,left\n# then\n6,jump\n,,\n" TILES,
                   "[Proof],,\n# mine\n" ROWS "# then\n,,\n" TILES, NULL);
}

TEST(a_proof_goes_in_however_the_file_ends)
{
    assert_becomes("P,G\nX,X", "P,G\nX,X\n[proof]\n" ROWS, NULL);
    assert_becomes(TILES "[proof]", TILES "[proof]\n" ROWS, NULL);
    assert_becomes(TILES "[proof]\n1,left", TILES "[proof]\n" ROWS, NULL);
    assert_becomes(TILES "\x1A", TILES "[proof]\n" ROWS "\x1A", NULL);
    assert_becomes("```csv\n" TILES "```\n", "```csv\n" TILES "[proof]\n" ROWS "```\n", NULL);
}

TEST(a_bare_list_gets_the_heading_that_it_now_needs)
{
    assert_becomes("# list\ncoin,3,5,-1\n", "# list\n[characters]\ncoin,3,5,-1\n[proof]\n" ROWS,
                   NULL);
}

TEST(buttons_that_do_not_clear_the_file_as_it_is_saved_leave_it_alone)
{
    assert_becomes("G,P,.\nX,X,X\n", "G,P,.\nX,X,X\n", "does not clear the stage");
    assert_becomes("P,wlaker,G\nX,X,X\n", "P,wlaker,G\nX,X,X\n", "has errors");
}

static void assert_check_says(const char *text, const char *expected)
{
    StageFile file = read_stage(text);
    Problems problems = {0};
    proof_check(&file, NULL, &problems);
    assert_int_equal(problems.warning_count, expected[0] != '\0');
    char *told = take_problems(&problems);
    assert_contains(told, expected);
    free(told);
    stage_file_free(&file);
}

TEST(a_proof_that_no_longer_clears_is_a_warning_at_its_heading)
{
    assert_check_says(TILES, "");
    assert_check_says(TILES "[proof]\n" ROWS, "");
    assert_check_says(TILES "[proof]\n3,right\n", "5:1: warning: the proof no longer clears");
    assert_check_says("P,.,.,.,.,.,G\nX,.,.,.,.,.,X\n[proof]\n" ROWS, "the hero dies");
    assert_check_says(TILES "[proof]\n1000000000,left\n", "not in its first hour");
}

TEST(a_typed_grid_takes_a_proof_and_stays_as_it_is)
{
    assert_becomes("....\nP..G\nXXXX\n", "....\nP..G\nXXXX\n[proof]\n" ROWS, NULL);
    assert_becomes("P . . G\nX X X X\n", "P . . G\nX X X X\n[proof]\n" ROWS, NULL);
}

TEST(a_cancelled_proof_stops_playing_and_is_not_called_stale)
{
    StageFile file = read_stage(TILES "[proof]\n1000000,left\n");
    const atomic_bool cancel = true;
    Problems problems = {0};
    assert_int_equal(proof_play(&file.stage, &file.proof, &cancel).ticks, 0);
    proof_check(&file, &cancel, &problems);
    assert_int_equal(problems.count, 0);
    stage_file_free(&file);
}

TEST(a_proof_that_is_cancelled_is_not_written)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write(&folder, "stage.csv", TILES);
    FileStamp before = file_stamp(path);
    Input proof = {0};
    input_append(&proof, BUTTON_RIGHT, 200);
    const atomic_bool cancel = true;
    Problems problems = {0};
    assert_false(proof_embed(path, &proof, &cancel, &problems));
    assert_true(file_stamp_equal(before, file_stamp(path)));
    char *told = take_problems(&problems);
    assert_contains(told, "interrupted");
    free(told);
    input_free(&proof);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proof_takes_the_files_own_encoding_separator_and_line_ends),
        cmocka_unit_test(comments_and_blank_rows_in_an_old_proof_stay),
        cmocka_unit_test(a_proof_goes_in_however_the_file_ends),
        cmocka_unit_test(a_bare_list_gets_the_heading_that_it_now_needs),
        cmocka_unit_test(buttons_that_do_not_clear_the_file_as_it_is_saved_leave_it_alone),
        cmocka_unit_test(a_proof_that_no_longer_clears_is_a_warning_at_its_heading),
        cmocka_unit_test(a_typed_grid_takes_a_proof_and_stays_as_it_is),
        cmocka_unit_test(a_cancelled_proof_stops_playing_and_is_not_called_stale),
        cmocka_unit_test(a_proof_that_is_cancelled_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
