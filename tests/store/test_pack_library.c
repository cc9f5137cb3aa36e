/* Adding packs to the player's, and removing them. */
#include "pack_test.h"

#include <kodama/os/path.h>
#include <kodama/store/pack_library.h>

#define VERSION(number) \
    RAW_ZIP(folder, "got.zip", {"pack.csv", "title,Hills\nversion," number}, {"1.csv", STAGE})

/* Returns the name, under the folder, of the file to play. */
static const char *add(TempFolder *folder, const char *path)
{
    Pack *pack = open_sound(path);
    Problems problems = {0};
    char *added = pack_library_add(temp_path(folder, "home"), pack, &problems);
    const char *name =
        temp_path(folder, added + strlen(folder->path) + 1) + strlen(folder->path) + 1;
    assert_int_equal(problems.count, 0);
    free(added);
    pack_close(pack);
    return name;
}

static int count_listed(TempFolder *folder)
{
    PathList list = pack_library_list(temp_path(folder, "home"), folder->path);
    int count = list.count;
    path_list_free(&list);
    return count;
}

static void assert_version(const char *path, const char *version)
{
    Pack *pack = open_sound(path);
    assert_string_equal(pack->manifest.fields[PACK_VERSION], version);
    pack_close(pack);
}

FOLDER_TEST(a_newer_version_takes_the_place_of_the_old_and_an_older_does_not)
{
    assert_string_equal(add(folder, VERSION("1.9")), "home/packs/hills.kodama");
    assert_string_equal(add(folder, VERSION("1.10")), "home/packs/hills.kodama");
    assert_string_equal(add(folder, VERSION("1.2")), "got.zip");
    assert_version(temp_path(folder, "home/packs/hills.kodama"), "1.10");
    assert_version(temp_path(folder, "home/packs/hills.kodama.old"), "1.9");
    assert_int_equal(count_listed(folder), 1);
}

FOLDER_TEST(two_heaps_of_one_name_are_both_kept_and_one_is_not_kept_twice)
{
    assert_string_equal(add(folder, RAW_ZIP(folder, "x.zip", {"1.csv", STAGE})),
                        "home/packs/x.kodama");
    assert_string_equal(add(folder, RAW_ZIP(folder, "x.zip", {"2.csv", STAGE})),
                        "home/packs/x-2.kodama");
    assert_string_equal(add(folder, RAW_ZIP(folder, "y.zip", {"2.csv", STAGE})),
                        "home/packs/x-2.kodama");
    assert_string_equal(add(folder, temp_path(folder, "home/packs/x.kodama")),
                        "home/packs/x.kodama");
    assert_int_equal(count_listed(folder), 2);
}

FOLDER_TEST(packs_are_found_wherever_people_put_them)
{
    temp_write(folder, "home/a.kodama", "");
    temp_write(folder, "home/packs/b.ZIP", "");
    temp_write(folder, "home/packs/c/1.csv", STAGE);
    temp_write(folder, "home/packs/__MACOSX/c/._1.csv", "");
    temp_write(folder, "home/stages/d.zip", "");
    temp_write(folder, "home/stages/e/1.csv", STAGE);
    temp_write(folder, "home/stages/pictures/1.png", "");
    temp_write(folder, "examples/f/pack.csv", "");
    assert_int_equal(count_listed(folder), 6);
}

FOLDER_TEST(removing_a_folder_loses_nothing)
{
    temp_write(folder, "home/removed/c/1.csv", "earlier");
    temp_write(folder, "home/packs/c/1.csv", STAGE);
    assert_true(pack_library_remove(temp_path(folder, "home"), temp_path(folder, "home/packs/c"),
                                    &(Problems){0}));
    assert_int_equal(count_listed(folder), 0);
    assert_true(file_exists(temp_path(folder, "home/removed/c/1.csv")));
    assert_true(file_exists(temp_path(folder, "home/removed/c-2/1.csv")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newer_version_takes_the_place_of_the_old_and_an_older_does_not),
        cmocka_unit_test(two_heaps_of_one_name_are_both_kept_and_one_is_not_kept_twice),
        cmocka_unit_test(packs_are_found_wherever_people_put_them),
        cmocka_unit_test(removing_a_folder_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
