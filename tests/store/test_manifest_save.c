/* Changes to a pack.csv that was written by hand. */

#include <support/program.h>
#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/packing/pack_create.h>
#include <kodama/packing/pack_edit.h>
#include <kodama/packing/pack_release.h>
#include <kodama/sim/splitmix.h>

#include <stdlib.h>

#define STAGE "[tiles]\nP,.,G\nX,X,X\n"

typedef struct {
    TempFolder temp;
    const char *folder, *path;
    Problems problems;
} Maker;

/* Defines a test with a pack of three stages, whose pack.csv has this text or is missing. */
#define PACK_TEST(name, text)           \
    static void name##_(Maker *maker);  \
    TEST(name)                          \
    {                                   \
        Maker maker = open_maker(text); \
        name##_(&maker);                \
        close_maker(&maker);            \
    }                                   \
    static void name##_(Maker *maker)

static Maker open_maker(const char *text)
{
    Maker maker = {.temp = temp_folder_make()};
    maker.folder = temp_path(&maker.temp, "hills");
    maker.path = temp_path(&maker.temp, "hills/pack.csv");
    assert_int_equal(folder_make(maker.folder), 0);
    temp_write(&maker.temp, "hills/a.csv", STAGE);
    temp_write(&maker.temp, "hills/b.csv", STAGE);
    temp_write(&maker.temp, "hills/c.csv", STAGE);
    if (text) {
        temp_write(&maker.temp, "hills/pack.csv", text);
    }
    return maker;
}

static void close_maker(Maker *maker)
{
    problems_free(&maker->problems);
    temp_folder_remove(&maker->temp);
}

static void assert_text(const Maker *maker, const char *expected)
{
    char *text = read_text(maker->path);
    assert_string_equal(text, expected);
    free(text);
}

/* `expected` has the first letter of each stage's file. */
static void assert_order(Maker *maker, const char *expected)
{
    char order[WORD_SIZE] = "";
    Pack *pack = pack_open(maker->folder, &maker->problems);
    assert_non_null(pack);
    for (int i = 0; i < pack->campaign->place_count; i++) {
        order[i] = *pack_files_name(&pack->files, pack->places[i].path);
    }
    pack_close(pack);
    assert_string_equal(order, expected);
}

PACK_TEST(a_change_keeps_the_comments_the_separator_and_the_line_ends,
          "# Mine\r\n[pack]\r\nid;x\r\nName;Hills;# so far\r\n\r\n[stages]\r\nnotes;stage\r\n"
          "easy;a\r\n# The hard one\r\nhard;b.csv\r\n;c.csv\r\n# The end\r\n")
{
    assert_true(pack_set_field(maker->folder, PACK_TITLE, "Dales; and more", &maker->problems));
    assert_true(pack_set_in_order(maker->folder, true, &maker->problems));
    assert_true(pack_move_stage(maker->folder, "b.csv", 1, &maker->problems));
    assert_text(maker, "# Mine\r\n[pack]\r\nid;x\r\nName;\"Dales; and more\";# so far\r\n"
                       "open;in_order\r\n\r\n[stages]\r\nnotes;stage\r\neasy;a\r\n;c.csv\r\n"
                       "# The hard one\r\nhard;b.csv\r\n# The end\r\n");
}

PACK_TEST(a_sentence_without_quotes_is_replaced_whole, "[pack]\nid,x\nabout,One, two\n")
{
    assert_true(pack_set_field(maker->folder, PACK_ABOUT, "Four", &maker->problems));
    assert_text(maker, "[pack]\nid,x\nabout,Four,\n");
}

PACK_TEST(a_heap_of_stages_keeps_its_id_when_it_gets_a_title, NULL)
{
    assert_true(pack_set_field(maker->folder, PACK_TITLE, "Dales", &maker->problems));
    assert_true(pack_set_field(maker->folder, PACK_AUTHOR, "=Aki", &maker->problems));
    assert_true(pack_move_stage(maker->folder, "c.csv", -1, &maker->problems));
    assert_text(maker, "[pack]\ntitle,Dales\nid,hills\nauthor,'=Aki\n\n"
                       "[stages]\nstage\na.csv\nc.csv\nb.csv\n");
}

PACK_TEST(a_page_gets_the_columns_that_it_needs, "[story]\ntext,when\nHello,start,my note")
{
    ManifestPage page = {TOLD_AFTER, "b.csv", "So, \"far\"", .picture = "dusk.gate"};
    assert_int_equal(pack_put_page(maker->folder, NULL, &page, &maker->problems), 1);
    assert_text(maker, "[story]\ntext,when,,place,picture\nHello,start,my note\n"
                       "\"So, \"\"far\"\"\",after,,b.csv,dusk.gate");
}

PACK_TEST(taking_out_every_stage_leaves_none_and_deletes_no_file,
          "cover,b.csv\n[stages]\na\nb\nc\n[story]\nwhen,place,text\nafter,b,Gone\nend,,Stays\n")
{
    assert_true(pack_take_out_stage(maker->folder, "b.csv", &maker->problems));
    assert_text(maker, "cover,\n[stages]\na\nc\n[story]\nwhen,place,text\nend,,Stays\n");
    assert_true(pack_take_out_stage(maker->folder, "a.csv", &maker->problems));
    assert_true(pack_take_out_stage(maker->folder, "c.csv", &maker->problems));
    assert_order(maker, "");
    assert_true(pack_append_stage(maker->folder, "b.csv", &maker->problems));
    assert_order(maker, "b");
}

PACK_TEST(a_file_that_was_saved_since_it_was_loaded_is_left_alone, "title,Old\n")
{
    FileStamp stamp = file_stamp(maker->path);
    Manifest manifest;
    assert_true(manifest_load(&manifest, maker->path, &maker->problems));
    manifest.in_order = true;
    temp_write(&maker->temp, "hills/pack.csv", "title,Somebody else's\n");
    assert_false(manifest_save(&manifest, maker->path, stamp, &maker->problems));
    assert_text(maker, "title,Somebody else's\n");
    manifest_free(&manifest);
}

PACK_TEST(a_file_with_errors_is_left_alone, "titel,Old\n")
{
    assert_false(pack_set_field(maker->folder, PACK_TITLE, "New", &maker->problems));
    assert_text(maker, "titel,Old\n");
}

static void change_at_random(Maker *maker, uint64_t bits, char *order, ManifestPage *page)
{
    static const char *const TEXTS[] = {"1-2", "# no", "a,b;c", "[story]", "\"", "木霊", "x\ny"};
    char name[] = "a.csv";
    name[0] = (char)('a' + splitmix_between(splitmix(bits, 1), 0, 2));
    char *text = (char *)TEXTS[splitmix_between(splitmix(bits, 2), 0, COUNT_OF(TEXTS) - 1)];
    char *at = strchr(order, name[0]);
    int choice = splitmix_between(bits, 0, 3);
    if (choice == 0) {
        ManifestPage old = *page;
        page->text = text;
        assert_true(pack_set_field(maker->folder, PACK_ABOUT, text, &maker->problems));
        assert_int_equal(pack_put_page(maker->folder, &old, page, &maker->problems), 0);
    } else if (!at) {
        assert_true(pack_append_stage(maker->folder, name, &maker->problems));
        order[strlen(order)] = name[0];
    } else if (choice == 1) {
        assert_true(pack_take_out_stage(maker->folder, name, &maker->problems));
        memmove(at, at + 1, strlen(at + 1) + 1);
    } else if (at[1]) {
        assert_true(pack_move_stage(maker->folder, name, 1, &maker->problems));
        at[0] = at[1];
        at[1] = name[0];
    }
}

TEST(any_changes_in_any_spelling_read_back_and_keep_the_comment)
{
    static const char *const FILES[] = {
        "# kept\n",
        "\xEF\xBB\xBF[pack]\ntitle\tHills\n# kept\n[stages]\na\nb\nc",
        "sep=;\n\"[pack]\";\"\"\n\"title\";\"Hills\"\n[stages];\n\"stage\";\"bells\"\na;\n# "
        "kept;\nb;2\nc;\n;\n",
        "```csv\n[story]\n# kept\n[stages]\nstage, bells\na, 1\n\nb\nc\n[pack]\n```\n",
        "title,Gr\xF6\xDF"
        "e\r# kept\r",
    };
    for (int file = 0; file < COUNT_OF(FILES); file++) {
        Maker maker = open_maker(FILES[file]);
        char order[WORD_SIZE] = "abc";
        ManifestPage page = {.when = TOLD_AT_END};
        for (int step = 0; step < 30; step++) {
            change_at_random(&maker, splitmix((uint64_t)file, step * 100), order, &page);
            assert_order(&maker, order);
        }
        char *text = read_text(maker.path);
        assert_contains(text, "# kept");
        free(text);
        close_maker(&maker);
    }
}

PACK_TEST(a_stage_is_copied_in_with_its_files_unless_the_pack_has_others_of_their_names, "id,x\n")
{
    assert_int_equal(folder_make(temp_path(&maker->temp, "own/art")), 0);
    const char *stage = temp_write(&maker->temp, "own/A.csv", STAGE "[layer],image,art/sky.png\n");
    temp_write(&maker->temp, "own/art/sky.png", "blue");
    assert_true(pack_take_in_stage(maker->folder, stage, NULL, &maker->problems));
    assert_true(file_exists(temp_path(&maker->temp, "hills/A-2.csv")));
    assert_true(file_exists(temp_path(&maker->temp, "hills/art/sky.png")));
    assert_order(maker, "abcA");
    temp_write(&maker->temp, "own/art/sky.png", "grey");
    assert_false(pack_take_in_stage(maker->folder, stage, NULL, &maker->problems));
    assert_contains(problems_find_error(&maker->problems, 0)->message, "art/sky.png");
    assert_false(file_exists(temp_path(&maker->temp, "hills/A-3.csv")));
}

TEST(the_next_version_is_always_a_later_one)
{
    static const char *const VERSIONS[][2] = {
        {NULL, "1"},
        {"9", "10"},
        {"1.9", "1.10"},
        {"1.09", "1.10"},
        {"v2 beta", "v3 beta"},
        {"beta", "beta 2"},
        {"99999999999999999999", "100000000000000000000"},
    };
    for (int i = 0; i < COUNT_OF(VERSIONS); i++) {
        char *next = pack_next_version(VERSIONS[i][0]);
        assert_string_equal(next, VERSIONS[i][1]);
        assert_true(manifest_compare_versions(next, VERSIONS[i][0]) > 0);
        free(next);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_keeps_the_comments_the_separator_and_the_line_ends),
        cmocka_unit_test(a_sentence_without_quotes_is_replaced_whole),
        cmocka_unit_test(a_heap_of_stages_keeps_its_id_when_it_gets_a_title),
        cmocka_unit_test(a_page_gets_the_columns_that_it_needs),
        cmocka_unit_test(taking_out_every_stage_leaves_none_and_deletes_no_file),
        cmocka_unit_test(a_file_that_was_saved_since_it_was_loaded_is_left_alone),
        cmocka_unit_test(a_file_with_errors_is_left_alone),
        cmocka_unit_test(any_changes_in_any_spelling_read_back_and_keep_the_comment),
        cmocka_unit_test(
            a_stage_is_copied_in_with_its_files_unless_the_pack_has_others_of_their_names),
        cmocka_unit_test(the_next_version_is_always_a_later_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
