/* Packs that are folders, and their pack.csv. */
#include "pack_test.h"

#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <sys/stat.h>
#include <unistd.h>

#define MAP                                                                      \
    "[map]\ncolumns,3\nrows,1\n[tiles]\ncode,shape,art,speed\np,path,wind,6\n"   \
    "[places]\nplace,kind,x,y,art\nb.csv,stage,0,0,gate\na.csv,stage,2,0,gate\n" \
    "[layer]\np,p,p\n"

static const char *write_pack(TempFolder *folder, const char *manifest)
{
    temp_write(folder, "a.csv", STAGE);
    temp_write(folder, "b.csv", STAGE);
    temp_write(folder, "pack.csv", manifest);
    return folder->path;
}

FOLDER_TEST(a_heap_of_stages_is_a_pack_in_the_order_of_their_names)
{
    temp_write(folder, "heap/10.csv", STAGE);
    temp_write(folder, "heap/9.CSV", "what is this");
    temp_write(folder, "heap/world/1.csv", STAGE);
    temp_write(folder, "heap/story/told.csv", STAGE);
    temp_write(folder, "heap/themes/dunes/air.csv", "what,count\n");
    temp_write(folder, "heap/run.csv", "# mine\n[replay]\nformat,1\n");
    temp_write(folder, "heap/notes.txt", STAGE);
    temp_write(folder, "heap/other/pack.csv", "title,Other\n");
    temp_write(folder, "heap/other/1.csv", STAGE);
    assert_stages(temp_path(folder, "heap"), "9.CSV 10.csv story/told.csv world/1.csv ");
    Pack *pack = open_sound(temp_path(folder, "heap/"));
    assert_string_equal(pack->title, "heap");
    pack_close(pack);
}

FOLDER_TEST(a_stage_that_is_called_pack_csv_is_still_a_stage)
{
    assert_stages(write_pack(folder, STAGE), "a.csv b.csv pack.csv ");
}

FOLDER_TEST(pack_csv_gives_the_order_however_it_is_typed)
{
    static const char *const SPELLINGS[] = {
        "[pack]\ntitle,\"Up, up\"\n[stages]\nstage\nb.csv\na.csv\n",
        "title,Up, up\n[stages]\nb\nA.CSV\n",
        ("\xEF\xBB\xBF[Pack];\r\nTitle;Up, "
         "up\r\n;\r\n[stages];\r\nbells;Stage\r\n;./b.csv\r\n;a.csv"),
        "# A comment\n[stages]\nb.csv\na.csv\n[story]\n[pack]\nname,\"Up, up\",# its title\n",
    };
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        assert_stages(write_pack(folder, SPELLINGS[i]), "b.csv a.csv ");
        Pack *pack = open_sound(folder->path);
        assert_string_equal(pack->title, "Up, up");
        pack_close(pack);
    }
}

FOLDER_TEST(a_sentence_needs_no_quotes_however_many_commas_it_has)
{
    Pack *pack = open_sound(write_pack(folder, "about,One, two, three\n"));
    assert_string_equal(pack->manifest.fields[PACK_ABOUT], "One, two, three");
    pack_close(pack);
}

FOLDER_TEST(a_map_gives_the_order_and_is_found_by_itself)
{
    temp_write(folder, "island.csv", MAP);
    assert_stages(write_pack(folder, ""), "b.csv a.csv ");
    temp_write(folder, "other.csv", MAP);
    assert_refused(folder->path, 0, "are both maps");
    assert_stages(write_pack(folder, "map,other.csv\n"), "b.csv a.csv ");
    assert_stages(write_pack(folder, "map,none\n"), "a.csv b.csv ");
}

FOLDER_TEST(each_fault_in_pack_csv_is_named_with_its_line)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } CASES[] = {
        {"titel,A\n", 1, "did you mean \"title\""},
        {"title,A\ntitle,B\n", 2, "already given on line 1"},
        {"[pack]\nformat,2\nhats,3\n", 2, "format 2 is newer"},
        {"[pack]\ncover,../cover.png\n", 2, "no file \"../cover.png\""},
        {"[pack]\nmap,/etc/passwd\n", 2, "no file \"/etc/passwd\""},
        {"[stages]\na.csv\nc.csv\n", 3, "no file \"c.csv\""},
        {"[stages]\na.csv\nA.csv\n", 3, "a second stage"},
        {"[stages]\na.csv,b.csv\n", 2, "B2"},
        {"[story]\nwhen,text\nafter,Hello\n", 3, "name under \"place\" the stage"},
        {"[story]\nwhen,place,text\nafter,c.csv,Hello\n", 3, "no stage \"c.csv\""},
        {"[story]\nwhen,place,text\nvisit,a.csv,Hello\n", 3, "no site on its map"},
        {"[story]\nwhen,text,picture\nstart,Well, hello\n", 3, "needs double quotes"},
        {"[story]\nwhen,text\nstart\n", 3, "a text, a picture or both"},
        {"[stroy]\n", 1, "[story]"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(write_pack(folder, CASES[i].text), CASES[i].line, CASES[i].cause);
    }
}

TEST(the_sample_of_format_1_opens_whole_and_is_written_back_the_same)
{
    const char *sample = PROJECT_DIR "/tests/store/saves/pack-format-1.csv";
    Manifest manifest;
    assert_true(manifest_load(&manifest, sample, &(Problems){0}));
    assert_string_equal(manifest.fields[PACK_TITLE], "=Up, \"up\"");
    CsvWriter writer = {0};
    manifest_write(&manifest, &writer);
    char *text = read_text(sample);
    assert_string_equal(writer.text, text);
    free(text);
    csv_writer_free(&writer);
    manifest_free(&manifest);
}

static char *save_folder_of(const char *path)
{
    Pack *pack = open_sound(path);
    char *saves = pack_save_folder(pack, "saves");
    pack_close(pack);
    return saves;
}

FOLDER_TEST(the_names_that_saves_are_filed_under_never_change_and_never_lead_out)
{
    static const char *const CASES[][2] = {
        {"title,The Lantern Road\nauthor,Aki\nversion,2\n",
         "saves/packs/the-lantern-road-by-aki-b7fab9f3"},
        {"title,Another\nid,../../slot-1\n", "saves/packs/slot-1-0c94e5fc"},
        {"title,灯籠の道\n", "saves/packs/灯籠の道-1ceffc29"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *saves = save_folder_of(write_pack(folder, CASES[i][0]));
        assert_string_equal(saves, CASES[i][1]);
        free(saves);
    }
    Pack *pack = open_sound(write_pack(folder, "[stages]\nstage,place\na.csv,../../x\n"));
    assert_string_equal(pack->campaign->places[0].id, "x-20ab5cb9");
    pack_close(pack);
}

FOLDER_TEST(a_link_that_leads_out_and_a_pipe_are_refused)
{
    temp_write(folder, "in/a.csv", STAGE);
    const char *link = temp_path(folder, "in/b.csv");
    assert_int_equal(symlink("a.csv", link), 0);
    assert_stages(temp_path(folder, "in"), "a.csv b.csv ");
    const char *const targets[] = {temp_write(folder, "out.csv", STAGE), "..", "missing"};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        assert_true(unlink(link) == 0 && symlink(targets[i], link) == 0);
        assert_refused(temp_path(folder, "in"), 0, "leads out of the pack");
    }
    assert_true(unlink(link) == 0 && mkfifo(link, 0600) == 0);
    assert_refused(temp_path(folder, "in"), 0, "not an ordinary file");
}

FOLDER_TEST(a_stage_belongs_to_the_nearest_folder_with_a_pack_csv)
{
    temp_write(folder, "outer/pack.csv", "");
    const char *const cases[][2] = {
        {temp_write(folder, "outer/world/a.csv", STAGE), temp_path(folder, "outer")},
        {temp_write(folder, "loose/a.csv", STAGE), temp_path(folder, "loose")},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *found = pack_folder_of(cases[i][0]);
        assert_true(path_same_file(found, cases[i][1]));
        free(found);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heap_of_stages_is_a_pack_in_the_order_of_their_names),
        cmocka_unit_test(a_stage_that_is_called_pack_csv_is_still_a_stage),
        cmocka_unit_test(pack_csv_gives_the_order_however_it_is_typed),
        cmocka_unit_test(a_sentence_needs_no_quotes_however_many_commas_it_has),
        cmocka_unit_test(a_map_gives_the_order_and_is_found_by_itself),
        cmocka_unit_test(each_fault_in_pack_csv_is_named_with_its_line),
        cmocka_unit_test(the_sample_of_format_1_opens_whole_and_is_written_back_the_same),
        cmocka_unit_test(the_names_that_saves_are_filed_under_never_change_and_never_lead_out),
        cmocka_unit_test(a_link_that_leads_out_and_a_pipe_are_refused),
        cmocka_unit_test(a_stage_belongs_to_the_nearest_folder_with_a_pack_csv),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
