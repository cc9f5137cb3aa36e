/* A word that a stored stage was free to use for a note or a title stays free, whatever later
 * releases come to name by it. */
#include "reading.h"

#include <kodama/stage/codes.h>
#include <kodama/stage/document.h>

#include <stdlib.h>
#include <string.h>

#define GRID ".,.,.,.\n.,.,.,.\nP,.,.,G\nX,X,X,X\n"
#define TYPED "....\n....\nP..G\nXXXX\n"
#define LIST "[tiles]\n" GRID "[characters]\n"

/* The only options that a column's bare name stood for in release 0.1.0. */
static const char BARE[] = " delay depth every grants height mode mount range rise sends speed "
                           "stay text to_x to_y width ";

static uint64_t hash_of(const char *text)
{
    StageFile file = read_stage(text);
    uint64_t hash = file.stage.hash;
    stage_file_free(&file);
    return hash;
}

static void assert_same_stage(const char *before, const char *word, const char *after,
                              const char *plain)
{
    char *text = string_format("%s%s%s", before, word, after);
    if (hash_of(text) != hash_of(plain)) {
        fail_msg("this is another stage:\n%s", text);
    }
    free(text);
}

TEST(a_column_named_like_a_later_option_holds_notes_even_if_they_would_do_as_values)
{
    int tried = 0;
    for (int kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        for (int i = 0; i < option_count((Kind)kind); i++) {
            const char *key = option_spec((Kind)kind, i).key;
            char *word = string_format(" %s ", key);
            if (!strstr(BARE, word)) {
                assert_same_stage(LIST "kind,x,y,id,", key,
                                  "\nswitch,1,2,a,a high jump\ncoin,1,1,,a\ncoin,2,1,,any\n"
                                  "goal,3,0,,secret\nplatform,1,0,,3\n",
                                  LIST
                                  "switch,1,2,,id=a\ncoin,1,1\ncoin,2,1\ngoal,3,0\nplatform,1,0\n");
                tried++;
            }
            free(word);
        }
    }
    assert_true(tried > 0);
}

TEST(such_a_column_has_a_warning_that_says_how_to_make_it_the_option)
{
    assert_only_problem(LIST "kind,x,y,Needs\ncoin,2,1,a high jump\n",
                        "\"Needs\" was taken for notes; if it holds that option, head it needs=");
}

TEST(an_equals_sign_makes_a_column_that_of_any_option)
{
    const char *const headings[] = {"on=,speed", "ON = ,speed=", "ｏｎ＝,Speed"};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        assert_same_stage(LIST "kind,x,y,id,", headings[i], "\nswitch,1,2,a\nplatform,1,0,,a,3\n",
                          LIST "switch,1,2,,id=a\nplatform,1,0,,on=a,speed=3\n");
    }
}

static void assert_free(const char *word)
{
    assert_same_stage("# A note\n", word, "\n" GRID, GRID);
    assert_same_stage("# A note\n", word, "\n[tiles]\n" GRID, GRID);
    assert_same_stage("[stage]\n", word, ",strong,east\n[tiles]\n" GRID, GRID);
    assert_same_stage("#,", word, "\n" GRID, GRID);
}

TEST(a_later_name_or_code_may_be_a_title_an_unknown_key_or_a_comment)
{
    for (Meaning meaning = TILE_LADDER; meaning < TILE_COUNT; meaning++) {
        assert_free(meaning_name(meaning));
        assert_free(meaning_code(meaning) ? meaning_code(meaning) : meaning_name(meaning));
    }
    for (int kind = KIND_MARKER; kind < KIND_COUNT; kind++) {
        assert_free(kind_name((Kind)kind));
    }
}

TEST(a_title_may_be_spelt_with_later_codes)
{
    const char *const titles[] = {"____", "____________________", "Zzz", "Zzz...", "$$$", "Z Z",
                                  "{Ice}"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        assert_free(titles[i]);
    }
}

TEST(later_codes_are_still_cells_in_the_top_row_of_a_grid)
{
    assert_same_stage("", ".$", "\n" TYPED, ".,$\n" GRID);
    assert_same_stage("", "____", "\n" TYPED, "_,_,_,_\n" GRID);
    assert_same_stage("", "X__X", "\n" TYPED, "X,_,_,X\n" GRID);
    assert_same_stage("[legend]\nZ,solid\n[tiles]\n", "ZZZZ", "\n" TYPED, "X,X,X,X\n" GRID);
}

TEST(the_editor_never_saves_a_top_row_that_would_be_read_as_a_title)
{
    const char *const grids[] = {".\n,.\nP,,,G\nX,X,X,X\n", TYPED};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        Bytes bytes = {(char *)grids[i], strlen(grids[i])};
        Document *document = document_open("mine.csv", bytes, ASSETS, &(Problems){0});
        for (int x = 0; x < (i == 0 ? 1 : 4); x++) {
            design_set_cell(document_design(document), PLANE_TILES, (Cell){x, 0}, TILE_SECRET);
        }
        assert_true(document_commit(document));
        Written written = document_write(document, WRITE_CAREFULLY);
        StageFile file = read_stage(written.bytes.data);
        assert_int_equal(stage_tile(&file.stage, (Cell){0, 0}), TILE_SECRET);
        stage_file_free(&file);
        written_free(&written);
        document_close(document);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_column_named_like_a_later_option_holds_notes_even_if_they_would_do_as_values),
        cmocka_unit_test(such_a_column_has_a_warning_that_says_how_to_make_it_the_option),
        cmocka_unit_test(an_equals_sign_makes_a_column_that_of_any_option),
        cmocka_unit_test(a_later_name_or_code_may_be_a_title_an_unknown_key_or_a_comment),
        cmocka_unit_test(a_title_may_be_spelt_with_later_codes),
        cmocka_unit_test(later_codes_are_still_cells_in_the_top_row_of_a_grid),
        cmocka_unit_test(the_editor_never_saves_a_top_row_that_would_be_read_as_a_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
