#include "support/program.h"
#include "support/unit.h"

#include <kodama/os/clock.h>
#include <kodama/os/folders.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_text_and_free(char *text, const char *expected)
{
    assert_string_equal(text, expected);
    free(text);
}

static void assert_file_holds(const char *path, const char *expected)
{
    Bytes bytes;
    assert_int_equal(file_read(path, 100, &bytes), 0);
    assert_text_and_free(bytes.data, expected);
}

TEST(a_file_is_read_up_to_its_limit_and_no_further)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write(&folder, "苔 の/five", "12345");
    Bytes bytes;
    assert_int_equal(file_read(path, 4, &bytes), EFBIG);
    assert_int_equal(file_read(folder.path, 5, &bytes), EISDIR);
    assert_int_equal(file_read(temp_path(&folder, "missing"), 5, &bytes), ENOENT);
    assert_int_equal(file_read("/dev/zero", 100000, &bytes), EFBIG);
    assert_int_equal(file_read(path, 5, &bytes), 0);
    assert_int_equal(bytes.size, 5);
    assert_text_and_free(bytes.data, "12345");
    temp_folder_remove(&folder);
}

TEST(a_write_that_fails_leaves_the_old_file_and_no_other)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write(&folder, "save/slot", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    FileError error = file_write(path, "much too long", 13);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(error, EFBIG);
    assert_file_holds(path, "old");
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(temp_path(&folder, "save")), 0);
    temp_folder_remove(&folder);
}

TEST(a_write_keeps_a_link_and_the_mode_of_its_file)
{
    TempFolder folder = temp_folder_make();
    const char *real = temp_write(&folder, "real", "old");
    const char *link = temp_path(&folder, "link");
    assert_int_equal(chmod(real, 0640), 0);
    assert_int_equal(symlink(real, link), 0);
    assert_int_equal(file_write(link, "new", 3), 0);
    assert_file_holds(real, "new");
    struct stat status;
    assert_int_equal(stat(real, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    temp_folder_remove(&folder);
}

TEST(a_stamp_changes_with_a_save_of_the_same_size)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write(&folder, "stage.csv", "one");
    FileStamp before = file_stamp(path);
    assert_true(file_stamp_equal(before, file_stamp(path)));
    temp_write(&folder, "stage.csv", "two");
    assert_false(file_stamp_equal(before, file_stamp(path)));
    assert_true(file_stamp_equal((FileStamp){0}, file_stamp(temp_path(&folder, "missing"))));
    temp_folder_remove(&folder);
}

TEST(a_listing_is_in_natural_order_with_no_lock_files)
{
    static const char *const NAMES[] = {"1-10.csv", "b.CSV",   "1-2.csv",     "A.csv",
                                        "~$b.csv",  "._b.csv", "x.csv/y.csv", "notes.txt"};
    static const char *const LISTED[] = {"1-2.csv", "1-10.csv", "A.csv", "b.CSV"};
    TempFolder folder = temp_folder_make();
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        temp_write(&folder, NAMES[i], "");
    }
    PathList list;
    assert_int_equal(folder_list(folder.path, ".csv", &list), 0);
    assert_int_equal(list.count, 4);
    for (int i = 0; i < 4; i++) {
        assert_string_equal(list.paths[i], temp_path(&folder, LISTED[i]));
    }
    path_list_free(&list);
    assert_int_equal(folder_list(temp_path(&folder, "missing"), ".csv", &list), ENOENT);
    assert_int_equal(folder_make(temp_path(&folder, "A.csv/under")), ENOTDIR);
    temp_folder_remove(&folder);
}

TEST(a_tree_lists_each_folder_once_whatever_links_lead_back_up)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "w10/a.csv", "");
    temp_write(&folder, "w2/deep/b.csv", "");
    assert_int_equal(symlink("../..", temp_path(&folder, "w2/deep/up")), 0);
    assert_int_equal(symlink(".", temp_path(&folder, "w2/self")), 0);
    PathList list;
    assert_int_equal(folder_list_tree(folder.path, &list), 0);
    assert_int_equal(list.count, 4);
    assert_string_equal(list.paths[0], folder.path);
    assert_string_equal(list.paths[2], temp_path(&folder, "w2/deep"));
    assert_string_equal(list.paths[3], temp_path(&folder, "w10"));
    path_list_free(&list);
    temp_folder_remove(&folder);
}

TEST(a_path_comes_apart_into_folder_name_and_stem)
{
    assert_text_and_free(path_folder("a.b/c.d.csv"), "a.b");
    assert_text_and_free(path_folder("c.csv"), ".");
    assert_text_and_free(path_folder("/c.csv"), "/");
    assert_text_and_free(path_stem("a.b/c.d.csv"), "c.d");
    assert_text_and_free(path_stem("a.b/c"), "c");
    assert_text_and_free(path_join("a/", "b"), "a/b");
    assert_string_equal(path_name("a/b.csv"), "b.csv");
}

TEST(a_sibling_with_a_longer_name_is_not_inside_a_folder)
{
    TempFolder folder = temp_folder_make();
    const char *stages = temp_path(&folder, "stages");
    assert_true(path_is_inside(temp_write(&folder, "stages/art/a.png", ""), stages));
    assert_false(path_is_inside(temp_write(&folder, "stages2/a.png", ""), stages));
    assert_false(path_is_inside(temp_path(&folder, "stages/../stages2/a.png"), stages));
    temp_folder_remove(&folder);
}

TEST(the_users_folder_is_kodama_home_or_the_systems_or_none)
{
    setenv("KODAMA_HOME", "/own", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("HOME", "/someone", 1);
    assert_text_and_free(folders_user("stages"), "/own/stages");
    unsetenv("KODAMA_HOME");
    assert_text_and_free(folders_user(""), "/data/kodama");
    unsetenv("XDG_DATA_HOME");
    char *usual = folders_user("");
    assert_contains(usual, "/someone/");
    free(usual);
    unsetenv("HOME");
    assert_null(folders_user(""));
}

TEST(the_clock_has_moved_on_after_a_sleep)
{
    int64_t before = clock_now_ns();
    clock_sleep_ns(1000);
    assert_true(clock_now_ns() - before >= 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_read_up_to_its_limit_and_no_further),
        cmocka_unit_test(a_write_that_fails_leaves_the_old_file_and_no_other),
        cmocka_unit_test(a_write_keeps_a_link_and_the_mode_of_its_file),
        cmocka_unit_test(a_stamp_changes_with_a_save_of_the_same_size),
        cmocka_unit_test(a_listing_is_in_natural_order_with_no_lock_files),
        cmocka_unit_test(a_tree_lists_each_folder_once_whatever_links_lead_back_up),
        cmocka_unit_test(a_path_comes_apart_into_folder_name_and_stem),
        cmocka_unit_test(a_sibling_with_a_longer_name_is_not_inside_a_folder),
        cmocka_unit_test(the_users_folder_is_kodama_home_or_the_systems_or_none),
        cmocka_unit_test(the_clock_has_moved_on_after_a_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
