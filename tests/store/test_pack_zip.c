/* Zips as people really make them, and those that are damaged or hostile. */
#include "pack_test.h"

#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <unistd.h>

#define ZIP(...) RAW_ZIP(folder, "a.zip", __VA_ARGS__)

FOLDER_TEST(a_folder_inside_and_what_macos_and_windows_add_change_nothing)
{
    const char *zip =
        ZIP({"Hills/", ""}, {"Hills/2.csv", STAGE}, {"Hills/1.csv", STAGE},
            {"Hills/.DS_Store", "x"}, {"Hills/Thumbs.db", "x"}, {"Hills/~$1.csv", "x"},
            {"__MACOSX/Hills/._1.csv", "x"}, {"read me.txt", "x"});
    assert_stages(zip, "1.csv 2.csv ");
    Pack *pack = open_sound(zip);
    assert_string_equal(pack->title, "Hills");
    pack_close(pack);
    assert_stages(ZIP({"a\\b\\PACK.CSV", "[stages]\nworld/1.csv\n"}, {"a\\b\\World\\1.CSV", STAGE},
                      {"a\\old.csv", STAGE}),
                  "World/1.CSV ");
    assert_stages(ZIP({"./", ""}, {"./1.csv", STAGE}), "1.csv ");
}

FOLDER_TEST(a_second_download_is_the_same_pack)
{
    Pack *pack = open_sound(RAW_ZIP(folder, "Hills (2).kodama", {"1.csv", STAGE}));
    assert_string_equal(pack->id, "Hills");
    pack_close(pack);
}

FOLDER_TEST(names_in_any_script_match_those_in_pack_csv)
{
    assert_stages(ZIP({"pack.csv", "[stages]\nソラの表.csv\n"},
                      {"\x83\x5C\x83\x89\x82\xCC\x95\x5C.csv", STAGE}),
                  "ソラの表.csv ");
    assert_stages(ZIP({"pack.csv", "[stages]\nHöhle.csv\n"}, {"H\x94hle.csv", STAGE}),
                  "Höhle.csv ");
    assert_stages(ZIP({"pack.csv", "[stages]\nHÖHLE.csv\n"}, {"Ho\xCC\x88hle.csv", STAGE}),
                  "Ho\xCC\x88hle.csv ");
    assert_stages(ZIP({"pack.csv", "[stages]\nлес.csv\n"},
                      {"\xAB\xA5\xE1.csv", STAGE, .unicode_name = "лес.csv"}),
                  "лес.csv ");
}

FOLDER_TEST(each_hostile_entry_is_named)
{
    static const struct {
        RawEntry entry;
        const char *cause;
    } CASES[] = {
        {{"../out.csv", STAGE}, "\"../out.csv\" is not a plain name"},
        {{"a/../../out.csv", STAGE}, "not a plain name"},
        {{"a\\..\\..\\out.csv", STAGE}, "not a plain name"},
        {{"/tmp/out.csv", STAGE}, "not a plain name"},
        {{"C:/out.csv", STAGE}, "not a plain name"},
        {{"ok.csv", STAGE, .unicode_name = "../out.csv"}, "not a plain name"},
        {{"a\x1B[2J.csv", STAGE}, "not a plain name"},
        {{"b.csv", "/etc/passwd", .attributes = RAW_ZIP_LINK}, "is a link"},
        {{"b.csv", STAGE, .flags = RAW_ZIP_ENCRYPTED}, "has a password"},
        {{"b.csv", STAGE, .method = RAW_ZIP_LZMA}, "use Deflate"},
        {{"b.png", "x", .claimed_size = 4000000000U}, "past the 64 MB"},
        {{"b.png", "x", .claimed_size = 1000}, "\"b.png\" is damaged"},
        {{"b.png", "xy", .claimed_size = 1}, "\"b.png\" is damaged"},
        {{"A.csv", STAGE}, "are one file on Windows"},
        {{"a.csv", STAGE}, "are one file on Windows"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(ZIP({"a.csv", STAGE}, CASES[i].entry), 0, CASES[i].cause);
    }
    assert_refused(ZIP({"a/pack.csv", ""}, {"b/pack.csv", ""}), 0, "holds two packs");
    assert_refused(ZIP({"photo.jpg", "x"}), 0, "there is no stage in it");
    assert_int_equal(temp_folder_count(folder), 1);
}

static const char *write_many(TempFolder *folder, int count, const char *suffix, uint32_t size)
{
    RawEntry *entries = memory_array((size_t)count + 1, sizeof *entries);
    for (int i = 0; i < count; i++) {
        entries[i] = (RawEntry){string_format("%d%s", i, suffix), STAGE, .claimed_size = size};
    }
    const char *path = raw_zip_write(folder, "many.zip", entries);
    for (int i = 0; i < count; i++) {
        free((void *)entries[i].name);
    }
    free(entries);
    return path;
}

FOLDER_TEST(each_limit_is_stated_and_the_last_stage_under_it_opens)
{
    assert_refused(write_many(folder, PACK_MAX_ENTRIES + 1, ".png", 0), 0, "10000 files");
    assert_refused(write_many(folder, 9, ".png", PACK_MAX_FILE_BYTES), 0, "512 MB unpacked");
    assert_refused(write_many(folder, 9, ".csv", 8 << 20), 0, "CSV files 64 MB");
    assert_refused(write_many(folder, PACK_MAX_STAGES + 1, ".csv", 0), 0, "500 stages");
    const char *path = write_many(folder, PACK_MAX_STAGES, ".csv", 0);
    Pack *pack = open_sound(path);
    assert_int_equal(pack_stage_count(pack), PACK_MAX_STAGES);
    pack_close(pack);
    assert_int_equal(truncate(path, PACK_MAX_ZIP_BYTES + 1), 0);
    assert_refused(path, 0, "256 MB");
}

FOLDER_TEST(a_zip_that_is_cut_or_changed_anywhere_is_refused_or_reads_as_before)
{
    ZipWriter *writer = zip_writer_create();
    zip_writer_add(writer, "1.csv", (Bytes){STAGE, strlen(STAGE)});
    Bytes zip = zip_writer_finish(writer);
    const char *path = temp_path(folder, "a.zip");
    int refused = 0;
    for (size_t i = 0; i < 2 * zip.size; i++) {
        bool is_cut = i >= zip.size;
        size_t at = is_cut ? i - zip.size : i;
        zip.data[at] ^= is_cut ? 0 : 0x10;
        FILE *file = fopen(path, "wb");
        fwrite(zip.data, 1, is_cut ? at : zip.size, file);
        fclose(file);
        zip.data[at] ^= is_cut ? 0 : 0x10;
        Problems problems = {0};
        Pack *pack = pack_open(path, &problems);
        if (pack && pack_verify(pack, &problems)) {
            char *text = read_text(pack->places[0].path);
            assert_string_equal(text, STAGE);
            free(text);
        }
        refused += problems.error_count > 0;
        pack_close(pack);
        problems_free(&problems);
    }
    assert_true(refused > (int)zip.size);
    free(zip.data);
}

FOLDER_TEST(no_path_leads_out_of_an_open_zip_and_none_can_be_written)
{
    temp_write(folder, "secret.png", "x");
    Pack *pack = open_sound(ZIP({"w/1.csv", STAGE}, {"Art/Sky.png", "x"}, {"pack.csv", ""}));
    char *found = path_find_under(pack->path, "w/../art\\SKY.png");
    assert_true(found && path_same_file(found, pack_find(pack, "art/sky.png")));
    assert_false(path_same_file(found, pack->places[0].path));
    assert_null(path_find_under(pack->path, "../secret.png"));
    assert_false(file_exists(temp_path(folder, "a.zip/w/../../secret.png")));
    assert_true(folder_exists(temp_path(folder, "a.zip/art")));
    assert_int_not_equal(file_write(temp_path(folder, "a.zip/new.csv"), "x", 1), 0);
    char *root = pack_folder_of(pack->places[0].path);
    assert_string_equal(root, pack->path);
    pack_close(pack);
    assert_false(file_exists(found));
    free(root);
    free(found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_inside_and_what_macos_and_windows_add_change_nothing),
        cmocka_unit_test(a_second_download_is_the_same_pack),
        cmocka_unit_test(names_in_any_script_match_those_in_pack_csv),
        cmocka_unit_test(each_hostile_entry_is_named),
        cmocka_unit_test(each_limit_is_stated_and_the_last_stage_under_it_opens),
        cmocka_unit_test(a_zip_that_is_cut_or_changed_anywhere_is_refused_or_reads_as_before),
        cmocka_unit_test(no_path_leads_out_of_an_open_zip_and_none_can_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
