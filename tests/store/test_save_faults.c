/* Saving on a machine that fails. The linker sends the calls that write a file through here,
 * and each in turn fails or is the last thing that the process does. */
#include <support/temp_folder.h>
#include <support/unit.h>

#include <kodama/store/save_file.h>

#include <uv.h>

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OLD_TIME = 500, NEW_TIME = 400, BYTES_AT_A_TIME = 8, NOBODY = 65534 };
enum { CHILD_SAVED, CHILD_REFUSED, CHILD_CONFUSED };

static struct {
    int calls_left; /* 0 while there is to be no fault */
    bool kills;
} fault;

static ino_t last_synced_folder;
static bool renamed_since_that_sync;

static bool strikes(void)
{
    if (fault.calls_left == 0 || --fault.calls_left > 0) {
        return false;
    }
    if (fault.kills) {
        raise(SIGKILL);
    }
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(uv_fs_write) __real_uv_fs_write;
__typeof__(uv_fs_fsync) __real_uv_fs_fsync;
__typeof__(uv_fs_rename) __real_uv_fs_rename;

static int disk_is_full(uv_fs_t *request)
{
    *request = (uv_fs_t){.result = UV_ENOSPC};
    return UV_ENOSPC;
}

int __wrap_uv_fs_write(uv_loop_t *loop, uv_fs_t *request, uv_file file, const uv_buf_t *pieces,
                       unsigned count, int64_t offset, uv_fs_cb done)
{
    assert_int_equal(count, 1);
    uv_buf_t piece = pieces[0];
    if (fault.calls_left > 0 && piece.len > BYTES_AT_A_TIME) {
        piece.len = BYTES_AT_A_TIME;
    }
    return strikes() ? disk_is_full(request)
                     : __real_uv_fs_write(loop, request, file, &piece, 1, offset, done);
}

/* The folder is synced once the new save is in place, which is past the point of failing. */
int __wrap_uv_fs_fsync(uv_loop_t *loop, uv_fs_t *request, uv_file file, uv_fs_cb done)
{
    struct stat status;
    bool is_folder = fstat(file, &status) == 0 && S_ISDIR(status.st_mode);
    if (is_folder) {
        last_synced_folder = status.st_ino;
        renamed_since_that_sync = false;
    }
    return !is_folder && strikes() ? disk_is_full(request)
                                   : __real_uv_fs_fsync(loop, request, file, done);
}

int __wrap_uv_fs_rename(uv_loop_t *loop, uv_fs_t *request, const char *from, const char *to,
                        uv_fs_cb done)
{
    renamed_since_that_sync = true;
    return strikes() ? disk_is_full(request) : __real_uv_fs_rename(loop, request, from, to, done);
}
// NOLINTEND(bugprone-reserved-identifier)

/* `cause` is what a refusal must say. */
static int write_best(const char *path, int32_t time, int cause)
{
    Save save = {0};
    Problems problems = {0};
    save_edit_record(&save, "1-1.csv")->best = time;
    int result = CHILD_SAVED;
    if (!save_file_write(&save, path, &problems)) {
        result =
            strstr(problems.items[0].message, strerror(cause)) ? CHILD_REFUSED : CHILD_CONFUSED;
    }
    problems_free(&problems);
    save_free(&save);
    return result;
}

static int32_t saved_best(const char *path)
{
    Save save;
    Problems problems = {0};
    assert_int_equal(save_file_load(&save, path, &problems), SAVE_VALID);
    int32_t best = save_record(&save, "1-1.csv").best;
    save_free(&save);
    return best;
}

static const char *old_save(TempFolder *folder)
{
    const char *path = temp_path(folder, "slot.csv");
    assert_int_equal(write_best(path, OLD_TIME, 0), CHILD_SAVED);
    return path;
}

static int wait_for(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_save_ends_by_syncing_its_folder)
{
    TempFolder folder = temp_folder_make();
    last_synced_folder = 0;
    old_save(&folder);
    struct stat status;
    assert_int_equal(stat(folder.path, &status), 0);
    assert_int_equal(last_synced_folder, status.st_ino);
    assert_false(renamed_since_that_sync);
    temp_folder_remove(&folder);
}

TEST(a_kill_at_any_point_of_a_save_leaves_the_last_one_whole)
{
    TempFolder folder = temp_folder_make();
    const char *path = old_save(&folder);
    int call = 1;
    for (;; call++) {
        pid_t child = fork();
        if (child == 0) {
            fault.calls_left = call;
            fault.kills = true;
            _exit(write_best(path, NEW_TIME, 0));
        }
        if (!WIFSIGNALED(wait_for(child))) {
            break;
        }
        assert_int_equal(saved_best(path), OLD_TIME);
    }
    assert_true(call > 10);
    assert_int_equal(saved_best(path), NEW_TIME);
    temp_folder_remove(&folder);
}

TEST(a_disk_that_fills_at_any_point_is_reported_and_leaves_only_the_last_save)
{
    TempFolder folder = temp_folder_make();
    const char *path = old_save(&folder);
    int call = 1;
    for (;; call++) {
        fault.calls_left = call;
        int result = write_best(path, NEW_TIME, ENOSPC);
        fault.calls_left = 0;
        if (result == CHILD_SAVED) {
            break;
        }
        assert_int_equal(result, CHILD_REFUSED);
        assert_int_equal(saved_best(path), OLD_TIME);
    }
    assert_true(call > 10);
    assert_int_equal(saved_best(path), NEW_TIME);
    assert_int_equal(file_remove(path), 0);
    assert_int_equal(file_remove(temp_path(&folder, ".lock")), 0);
    assert_int_equal(rmdir(folder.path), 0); /* so nothing else was in it */
    assert_int_equal(folder_make(folder.path), 0);
    temp_folder_remove(&folder);
}

TEST(the_systems_own_limit_on_a_files_size_leaves_the_last_save_whole)
{
    TempFolder folder = temp_folder_make();
    const char *path = old_save(&folder);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){40, 40});
        _exit(write_best(path, NEW_TIME, EFBIG));
    }
    int status = wait_for(child);
    assert_int_equal(WEXITSTATUS(status), CHILD_REFUSED);
    assert_int_equal(saved_best(path), OLD_TIME);
    temp_folder_remove(&folder);
}

TEST(a_read_only_folder_is_reported_and_leaves_the_last_save_whole)
{
    TempFolder folder = temp_folder_make();
    const char *path = old_save(&folder);
    assert_int_equal(chmod(path, 0666) | chmod(folder.path, 0555), 0);
    pid_t child = fork();
    if (child == 0) {
        /* No folder is read-only to root. */
        bool is_bound = chdir(folder.path) == 0 && (geteuid() != 0 || setuid(NOBODY) == 0);
        _exit(is_bound ? write_best("slot.csv", NEW_TIME, EACCES) : CHILD_CONFUSED);
    }
    int status = wait_for(child);
    assert_int_equal(chmod(folder.path, 0700), 0);
    assert_int_equal(WEXITSTATUS(status), CHILD_REFUSED);
    assert_int_equal(saved_best(path), OLD_TIME);
    temp_folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_ends_by_syncing_its_folder),
        cmocka_unit_test(a_kill_at_any_point_of_a_save_leaves_the_last_one_whole),
        cmocka_unit_test(a_disk_that_fills_at_any_point_is_reported_and_leaves_only_the_last_save),
        cmocka_unit_test(the_systems_own_limit_on_a_files_size_leaves_the_last_save_whole),
        cmocka_unit_test(a_read_only_folder_is_reported_and_leaves_the_last_save_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
