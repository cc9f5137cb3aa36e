#include "support/program.h"
#include "support/unit.h"

#include <kodama/os/clock.h>
#include <kodama/os/game_folders.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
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

enum { OWNER = 1234, GROUP = 2345, STRANGER = 3456 };

static struct stat status_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status;
}

/* Saves over a file of OWNER and GROUP, as a user who is in one group besides their own. */
static struct stat save_as(uid_t user, gid_t other_group, mode_t mode)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write(&folder, "stage.csv", "old");
    assert_int_equal(chown(path, OWNER, GROUP) | chmod(path, mode) | chmod(folder.path, 0777), 0);
    pid_t child = fork();
    if (child == 0) {
        _exit(setgroups(1, &other_group) || setgid(user) || setuid(user) ||
              file_write(path, "new", 3));
    }
    int code = -1;
    waitpid(child, &code, 0);
    assert_int_equal(code, 0);
    assert_file_holds(path, "new");
    struct stat status = status_of(path);
    temp_folder_remove(&folder);
    return status;
}

TEST(a_write_keeps_the_owner_and_group_as_far_as_the_writer_may)
{
    if (geteuid() != 0) {
        skip(); /* only root can make another user's file */
    }
    struct stat by_root = save_as(0, 0, 0640);
    assert_true(by_root.st_uid == OWNER && by_root.st_gid == GROUP);
    assert_int_equal(by_root.st_mode & 0777, 0640);

    struct stat by_member = save_as(STRANGER, GROUP, 0660);
    assert_true(by_member.st_uid == STRANGER && by_member.st_gid == GROUP);
    assert_int_equal(by_member.st_mode & 0777, 0660);

    /* The group is lost, and the one that takes its place must gain nothing. */
    struct stat by_outsider = save_as(OWNER, OWNER, 0664);
    assert_true(by_outsider.st_uid == OWNER && by_outsider.st_gid == OWNER);
    assert_int_equal(by_outsider.st_mode & 0777, 0644);
}

TEST(a_write_to_a_descriptor_by_any_name_adds_to_the_file_behind_it)
{
    TempFolder folder = temp_folder_make();
    const char *log = temp_write(&folder, "log", "");
    const char *link = temp_path(&folder, "link");
    assert_int_equal(symlink("/dev/stdout", link), 0);
    const struct {
        const char *path;
        int descriptor;
    } NAMES[] = {
        {"/dev/stdout", 1},       {"/dev/stderr", 2}, {"/dev/fd/1", 1},
        {"/dev/./fd//2", 2},      {link, 1},          {"/dev/fd/40", 40},
#ifdef __linux__
        {"/proc/self/fd/40", 40},
#endif
    };
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        temp_write(&folder, "log", "old ");
        fflush(NULL);
        pid_t child = fork();
        if (child == 0) {
            dup2(open(log, O_WRONLY | O_APPEND), NAMES[i].descriptor);
            _exit(!file_is_stream(NAMES[i].path) || file_write(NAMES[i].path, "new ", 4) ||
                  write(NAMES[i].descriptor, "last", 4) != 4);
        }
        int code = -1;
        waitpid(child, &code, 0);
        assert_int_equal(code, 0);
        assert_file_holds(log, "old new last");
    }
    assert_false(file_is_stream(log));
    temp_folder_remove(&folder);
}

TEST(a_descriptor_that_is_open_for_reading_is_not_written)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write(&folder, "input", "old");
    int descriptor = open(path, O_RDONLY);
    char *name = string_format("/dev/fd/%d", descriptor);
    assert_int_equal(file_write(name, "new", 3), EBADF);
    assert_file_holds(path, "old");
    close(descriptor);
    free(name);
    temp_folder_remove(&folder);
}

TEST(a_check_foretells_the_error_of_a_write_and_makes_no_file)
{
    TempFolder folder = temp_folder_make();
    temp_write(&folder, "old", "old");
    assert_int_equal(file_check_write(temp_path(&folder, "new")), 0);
    assert_int_equal(file_check_write(temp_path(&folder, "old")), 0);
    assert_int_equal(file_check_write("/dev/null"), 0);
    const char *const REFUSED[] = {folder.path, temp_path(&folder, "none/a"),
                                   temp_path(&folder, "old/a")};
    const int ERRORS[] = {EISDIR, ENOENT, ENOTDIR};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(file_check_write(REFUSED[i]), ERRORS[i]);
        assert_int_equal(file_write(REFUSED[i], "", 0), ERRORS[i]);
    }
    assert_int_equal(temp_folder_count(&folder), 1);
    temp_folder_remove(&folder);
}

TEST(a_hard_link_is_the_same_file_and_a_copy_is_not)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_write(&folder, "a", "text");
    assert_int_equal(link(path, temp_path(&folder, "b")), 0);
    assert_true(path_same_file(path, temp_path(&folder, "b")));
    assert_false(path_same_file(path, temp_write(&folder, "c", "text")));
    assert_false(path_same_file(temp_path(&folder, "none"), temp_path(&folder, "none")));
    temp_folder_remove(&folder);
}

TEST(a_lock_has_one_holder_until_it_is_given_back)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "lock");
    FileLock *first = NULL;
    FileLock *second = NULL;
    assert_int_equal(file_lock(path, 0, &first), 0);
    assert_int_equal(file_lock(path, 10, &second), EBUSY);
    assert_null(second);
    file_unlock(first);
    assert_int_equal(file_lock(path, 0, &second), 0);
    file_unlock(second);
    assert_int_equal(file_lock(temp_path(&folder, "none/lock"), 0, &first), ENOENT);
    temp_folder_remove(&folder);
}

TEST(a_lock_is_freed_when_its_program_is_killed)
{
    TempFolder folder = temp_folder_make();
    const char *path = temp_path(&folder, "lock");
    FileLock *lock = NULL;
    pid_t child = fork();
    if (child == 0) {
        file_lock(path, 0, &lock);
        raise(SIGSTOP);
        _exit(0);
    }
    waitpid(child, NULL, WUNTRACED);
    FileError while_it_lives = file_lock(path, 0, &lock);
    kill(child, SIGKILL);
    assert_int_equal(while_it_lives, EBUSY);
    assert_int_equal(file_lock(path, 30000, &lock), 0);
    waitpid(child, NULL, 0);
    file_unlock(lock);
    temp_folder_remove(&folder);
}

TEST(a_pipe_is_left_out_of_a_listing_but_is_read_when_it_is_named)
{
    TempFolder folder = temp_folder_make();
    const char *pipe = temp_path(&folder, "pipe.csv");
    const char *stage = temp_write(&folder, "stage.csv", "");
    assert_int_equal(mkfifo(pipe, 0600) | symlink(pipe, temp_path(&folder, "to-pipe.csv")) |
                         symlink("/dev/zero", temp_path(&folder, "to-device.csv")) |
                         symlink(stage, temp_path(&folder, "to-stage.csv")),
                     0);
    PathList list;
    assert_int_equal(folder_list(folder.path, ".csv", &list), 0);
    assert_int_equal(list.count, 2);
    assert_string_equal(list.paths[0], stage);
    assert_string_equal(path_name(list.paths[1]), "to-stage.csv");
    path_list_free(&list);

    pid_t child = fork();
    if (child == 0) {
        _exit(file_write(pipe, "piped", 5));
    }
    assert_true(file_exists(pipe));
    assert_file_holds(pipe, "piped");
    waitpid(child, NULL, 0);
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
    folder_list_tree(folder.path, &list);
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

TEST(a_link_that_leads_to_no_place_is_not_inside_its_folder)
{
    TempFolder folder = temp_folder_make();
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char *name = string_format("/dev/fd/%d", ends[0]);
    assert_int_equal(symlink(name, temp_path(&folder, "a.png")), 0);
    assert_false(path_is_inside(temp_path(&folder, "a.png"), folder.path));
    close(ends[0]);
    close(ends[1]);
    free(name);
    temp_folder_remove(&folder);
}

TEST(the_users_folder_is_kodama_home_or_the_systems_or_none)
{
    setenv("KODAMA_HOME", "/own", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("HOME", "/someone", 1);
    assert_text_and_free(game_folders_player("stages"), "/own/stages");
    unsetenv("KODAMA_HOME");
    assert_text_and_free(game_folders_player(""), "/data/kodama");
    unsetenv("XDG_DATA_HOME");
    char *usual = game_folders_player("");
    assert_contains(usual, "/someone/");
    free(usual);
    unsetenv("HOME");
    assert_null(game_folders_player(""));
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
        cmocka_unit_test(a_write_keeps_the_owner_and_group_as_far_as_the_writer_may),
        cmocka_unit_test(a_write_to_a_descriptor_by_any_name_adds_to_the_file_behind_it),
        cmocka_unit_test(a_descriptor_that_is_open_for_reading_is_not_written),
        cmocka_unit_test(a_check_foretells_the_error_of_a_write_and_makes_no_file),
        cmocka_unit_test(a_hard_link_is_the_same_file_and_a_copy_is_not),
        cmocka_unit_test(a_lock_has_one_holder_until_it_is_given_back),
        cmocka_unit_test(a_lock_is_freed_when_its_program_is_killed),
        cmocka_unit_test(a_pipe_is_left_out_of_a_listing_but_is_read_when_it_is_named),
        cmocka_unit_test(a_stamp_changes_with_a_save_of_the_same_size),
        cmocka_unit_test(a_listing_is_in_natural_order_with_no_lock_files),
        cmocka_unit_test(a_tree_lists_each_folder_once_whatever_links_lead_back_up),
        cmocka_unit_test(a_path_comes_apart_into_folder_name_and_stem),
        cmocka_unit_test(a_sibling_with_a_longer_name_is_not_inside_a_folder),
        cmocka_unit_test(a_link_that_leads_to_no_place_is_not_inside_its_folder),
        cmocka_unit_test(the_users_folder_is_kodama_home_or_the_systems_or_none),
        cmocka_unit_test(the_clock_has_moved_on_after_a_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
