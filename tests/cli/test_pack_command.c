/* `kodama pack`, and the other commands on a pack. */
#include "kodama.h"

#include <store/pack_test.h>

#define WALLED "[tiles]\nX,X,X,X,X\n.,.,X,.,.\nP,.,X,.,G\nX,X,X,X,X\n"
#define TUNE PROJECT_DIR "/assets/music/jingles/clear.ogg"

static void copy_in(TempFolder *folder, const char *name, const char *path)
{
    Bytes bytes;
    assert_int_equal(file_read(path, SIZE_MAX, &bytes), 0);
    temp_write_bytes(folder, name, bytes.data, bytes.size);
    free(bytes.data);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

FOLDER_TEST(a_pack_has_a_proof_of_each_stage_and_every_file_that_it_uses_and_no_other)
{
    temp_write(folder, "in/pack.csv", "cover,Cover.png\nmusic,menu.ogg\n");
    const char *first = temp_write(folder, "in/1.csv", STAGE);
    temp_write(folder, "in/w/2.csv",
               "[stage]\nmusic,music/tune.ogg\ntheme,dunes\n" STAGE "[layer],image=sky.png\n");
    temp_write(folder, "in/themes/dunes/theme.csv", "base,caves\n");
    temp_write(folder, "in/themes/unused/theme.csv", "base,caves\n");
    temp_write(folder, "in/text/ja.csv", "key,text\n");
    temp_write(folder, "in/LICENSE", "");
    temp_write(folder, "in/2.tmx", "");
    copy_in(folder, "in/cover.png", PROJECT_DIR "/assets/icon.png");
    copy_in(folder, "in/w/sky.png", PROJECT_DIR "/assets/icon.png");
    copy_in(folder, "in/menu.ogg", TUNE);
    copy_in(folder, "in/music/tune.ogg", TUNE);
    copy_in(folder, "in/music/tune.ride.ogg", TUNE);
    const char *zip = temp_path(folder, "out.kodama");
    assert_says(RUN(0, "pack", temp_path(folder, "in"), "-o", zip), "2.tmx: left out", "");
    Pack *pack = open_sound(zip);
    static const char *const NAMES[] = {"pack.csv",
                                        "1.csv",
                                        "w/2.csv",
                                        "themes/dunes/theme.csv",
                                        "text/ja.csv",
                                        "LICENSE",
                                        "cover.png",
                                        "w/sky.png",
                                        "menu.ogg",
                                        "music/tune.ogg",
                                        "music/tune.ride.ogg"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_contains(pack_find(pack, NAMES[i]) ? NAMES[i] : "", NAMES[i]);
    }
    assert_int_equal(pack->files.list.count, COUNT_OF(NAMES));
    assert_string_equal(pack->id, "in");
    assert_int_equal(pack->places[1].difficulty, 0);
    pack_close(pack);
    char *text = read_text(first);
    assert_string_equal(text, STAGE);
    free(text);
    Outcome again = RUN(0, "pack", zip, "-o", temp_path(folder, "again.zip"));
    assert_int_equal(count_of(again.out, "its proof holds"), 2);
    assert_string_equal(again.err, "");
    outcome_free(&again);
}

FOLDER_TEST(nothing_is_written_unless_every_stage_is_proved)
{
    const char *in = temp_path(folder, "in");
    const char *zip = temp_path(folder, "out.kodama");
    copy_in(folder, "in/1.csv", PROJECT_DIR "/stages/examples/walker.csv");
    assert_says(RUN(3, "pack", in, "-o", zip, "--ticks", "1"), "unknown",
                "keep the run as its proof");
    temp_write(folder, "in/2.csv", WALLED);
    assert_says(RUN(1, "pack", in, "-o", zip), "2.csv: impossible",
                "2.csv: error: this stage cannot be beaten");
    temp_write(folder, "in/2.csv", "[tiles]\nP,wlaker,G\n");
    assert_says(RUN(1, "pack", in, "-o", zip), "", "2.csv:2:2");
    temp_write(folder, "in/2.csv", STAGE);
    temp_write(folder, "in/pack.csv", "[stages]\nstage,bells\n1.csv\n2.csv,9\n");
    assert_says(RUN(1, "pack", in, "-o", zip), "", "opens with 9 bells, but");
    assert_int_equal(temp_folder_count(folder), 1);
}

FOLDER_TEST(a_file_is_replaced_only_with_force_and_the_pack_itself_never)
{
    temp_write(folder, "1.csv", STAGE);
    const char *zip = temp_write(folder, "out.zip", "my photos");
    assert_says(RUN(2, "pack", folder->path, "-o", zip), "", "add --force");
    assert_says(RUN(0, "pack", folder->path, "-o", zip, "--force"), "1 stage,", "");
    assert_says(RUN(2, "pack", zip, "-o", zip, "--force"), "", "never written over");
    assert_says(RUN(2, "pack", folder->path, "-o", temp_path(folder, "1.csv"), "--force"), "",
                ".kodama or .zip");
    assert_stages(zip, "1.csv ");
}

FOLDER_TEST(check_solve_and_review_print_a_line_for_each_stage_with_its_file)
{
    const char *zip = RAW_ZIP(folder, "a.kodama", {"p/1.csv", STAGE}, {"p/2.csv", WALLED});
    const char *const commands[] = {"check", "solve", "review"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Outcome outcome = RUN(i > 0, commands[i], zip, "--json");
        assert_int_equal(count_of(outcome.out, "\n"), 2);
        assert_contains(json_at(outcome.out, "file"), "a.kodama/1.csv\"");
        assert_contains(json_at(strchr(outcome.out, '\n'), "file"), "a.kodama/2.csv\"");
        outcome_free(&outcome);
    }
    assert_says(RUN(0, "sim", temp_path(folder, "a.kodama/1.csv"), "--ticks", "1"), "player", "");
    assert_says(RUN(2, "solve", zip, "--embed"), "", "cannot write in a zip");
    assert_int_equal(temp_folder_count(folder), 1);
}

FOLDER_TEST(a_pattern_that_takes_in_pack_csv_and_the_map_still_gives_only_stages)
{
    const char *stage = temp_write(folder, "1.csv", STAGE);
    const char *manifest = temp_write(folder, "pack.csv", "title,A\n");
    const char *map = PROJECT_DIR "/stages/map.csv";
    const char *const commands[] = {"check", "review"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Outcome outcome = RUN(0, commands[i], stage, manifest, map, "--json");
        assert_int_equal(count_of(outcome.out, "\n"), 1);
        outcome_free(&outcome);
    }
}

FOLDER_TEST(a_stage_in_a_zip_reaches_no_file_beside_the_zip)
{
    copy_in(folder, "sky.png", PROJECT_DIR "/assets/icon.png");
    temp_write(folder, "themes/dunes/theme.csv", "base,caves\n");
    assert_says(
        RUN(1, "check", RAW_ZIP(folder, "a.zip", {"1.csv", STAGE "[layer],image=../sky.png\n"})),
        "1 error", "sky.png");
    assert_says(
        RUN(1, "check", RAW_ZIP(folder, "a.zip", {"1.csv", "[stage]\ntheme,dunes\n" STAGE})),
        "1 error", "dunes");
}

static void write_story(TempFolder *folder, const char *column, const char *pattern, int count)
{
    char *text = string_format("[story]\nwhen,%s\n", column);
    for (int i = 0; i < count; i++) {
        char *longer =
            string_format("%sstart,%.0d%s\n", text, strstr(pattern, ".png") ? i + 1 : 0, pattern);
        free(text);
        text = longer;
    }
    temp_write(folder, "pack.csv", text);
    free(text);
}

FOLDER_TEST(a_story_that_is_small_on_the_disk_and_huge_to_read_is_refused_unread)
{
    /* Only the header of a picture of 4096 x 4096, so decoding it would give another error. */
    static const char HEADER[] =
        "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x10\x00\x00\x00"
        "\x10\x00\x01\x00\x00\x00\x00\xDA\xD8\x19\xBA\x00\x00\x00\x00\x49\x44\x41\x54";
    enum { PICTURES = 17 };
    temp_write(folder, "1.csv", STAGE);
    for (int i = 1; i <= PICTURES; i++) {
        char *name = string_format("%d.png", i);
        temp_write_bytes(folder, name, HEADER, sizeof HEADER - 1);
        free(name);
    }
    write_story(folder, "picture", ".png", PICTURES);
    assert_says(RUN(1, "check", folder->path), "1 error", "pixels in all at most");
    copy_in(folder, "story/a.csv", PROJECT_DIR "/stages/story/ending.csv");
    write_story(folder, "file", "story/a.csv", PACK_MAX_PAGES);
    assert_says(RUN(1, "check", folder->path), "1 error", "4 MB in all at most");
}

TEST(the_games_own_pack_has_no_problem)
{
    Outcome outcome = RUN(0, "check", PROJECT_DIR "/stages/pack.csv");
    assert_string_equal(outcome.err, "");
    outcome_free(&outcome);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_has_a_proof_of_each_stage_and_every_file_that_it_uses_and_no_other),
        cmocka_unit_test(nothing_is_written_unless_every_stage_is_proved),
        cmocka_unit_test(a_file_is_replaced_only_with_force_and_the_pack_itself_never),
        cmocka_unit_test(check_solve_and_review_print_a_line_for_each_stage_with_its_file),
        cmocka_unit_test(a_pattern_that_takes_in_pack_csv_and_the_map_still_gives_only_stages),
        cmocka_unit_test(a_stage_in_a_zip_reaches_no_file_beside_the_zip),
        cmocka_unit_test(a_story_that_is_small_on_the_disk_and_huge_to_read_is_refused_unread),
        cmocka_unit_test(the_games_own_pack_has_no_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
