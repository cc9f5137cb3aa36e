/* src/os, and the conversion of text, on Windows. It works in a folder that it makes under the
 * working one. */

#include <csv/decode.h>

#include <kodama/os/clock.h>
#include <kodama/os/file.h>
#include <kodama/os/game_folders.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/os/team.h>

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define CHECK(fact) check(fact, #fact, __func__, __LINE__)

static void check(bool holds, const char *fact, const char *test, int line)
{
    if (!holds) {
        fprintf(stderr, "%s, line %d: %s\n", test, line, fact);
        exit(EXIT_FAILURE);
    }
}

static bool is_text(char *text, const char *expected)
{
    bool same = text && strcmp(text, expected) == 0;
    free(text);
    return same;
}

static bool holds(const char *path, const char *expected)
{
    Bytes bytes;
    return file_read(path, 100, &bytes) == 0 && is_text(bytes.data, expected);
}

static void a_path_comes_apart_at_either_slash_and_keeps_its_root(void)
{
    CHECK(is_text(path_folder("C:\\a/b\\c.csv"), "C:\\a/b"));
    CHECK(is_text(path_folder("C:\\c.csv"), "C:\\"));
    CHECK(is_text(path_folder("\\\\server\\share\\c.csv"), "\\\\server\\share\\"));
    CHECK(is_text(path_stem("a.b\\c"), "c"));
    CHECK(is_text(path_stem("C:c.csv"), "c"));
    CHECK(is_text(path_join("a\\", "b"), "a\\b"));
    CHECK(path_is_absolute("c:/a") && path_is_absolute("\\a") && !path_is_absolute("a\\b"));
}

static void a_japanese_path_of_400_letters_is_written_listed_and_read(void)
{
    char *folder = string_format("work\\苔 %0200d/木霊%0200d", 1, 2);
    char *path = path_join(folder, "道.csv");
    CHECK(folder_make(folder) == 0);
    CHECK(file_write(path, "a\r\n\x1A\n", 5) == 0 && holds(path, "a\r\n\x1A\n"));
    PathList list;
    CHECK(folder_list(folder, ".CSV", &list) == 0 && list.count == 1);
    CHECK(strcmp(list.paths[0], path) == 0 && path_is_inside(path, "WORK"));
    path_list_free(&list);
    CHECK(file_remove(path) == 0 && !file_exists(path) && file_remove(path) == 0);
    free(folder);
    free(path);
}

static void a_save_replaces_the_file_and_changes_its_stamp(void)
{
    CHECK(file_write("work/slot", "one", 3) == 0);
    FileStamp before = file_stamp("work/slot");
    CHECK(before.size == 3 && file_stamp_equal(before, file_stamp("work\\SLOT")));
    CHECK(file_write("work/slot", "two", 3) == 0 && holds("work/slot", "two"));
    CHECK(!file_stamp_equal(before, file_stamp("work/slot")));
    CHECK(path_same_file("work/slot", "work\\..\\work/slot"));
}

static void a_file_that_a_spreadsheet_has_open_is_read_but_not_replaced(void)
{
    CHECK(file_write("work/sheet", "old", 3) == 0);
    HANDLE lock = CreateFileW(L"work/sheet", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL,
                              OPEN_EXISTING, 0, NULL);
    CHECK(file_write("work/sheet", "new", 3) == EBUSY && holds("work/sheet", "old"));
    CloseHandle(lock);
}

static void errors_are_those_of_other_systems(void)
{
    Bytes bytes;
    PathList list;
    CHECK(file_write("work/five", "12345", 5) == 0);
    CHECK(file_read("work/five", 4, &bytes) == EFBIG);
    CHECK(file_read("work", 5, &bytes) == EISDIR && file_write("work", "", 0) == EISDIR);
    CHECK(file_read("work/none", 5, &bytes) == ENOENT && file_write("none/a", "", 0) == ENOENT);
    CHECK(folder_list("none", "", &list) == ENOENT && folder_make("work/five/a") == ENOTDIR);
    CHECK(file_write("NUL", "a", 1) == 0 && file_check_write("NUL") == 0);
    CHECK(file_check_write("work/new") == 0 && file_check_write("none/a") == ENOENT);
    SetFileAttributesW(L"work/five", FILE_ATTRIBUTE_READONLY);
    FileError foretold = file_check_write("work/five");
    SetFileAttributesW(L"work/five", FILE_ATTRIBUTE_NORMAL);
    CHECK(foretold == EACCES);
}

static void the_users_folder_is_kodama_home_or_under_appdata(void)
{
    _wputenv(L"KODAMA_HOME=C:\\\x82D4");
    CHECK(is_text(game_folders_player("saves"), "C:\\苔/saves"));
    _wputenv(L"KODAMA_HOME=");
    char *usual = game_folders_player("");
    CHECK(usual && path_has_suffix(usual, "/AppData/Roaming/Kodama"));
    free(usual);
}

#define DECODES(bytes, text) CHECK(decodes(bytes, sizeof(bytes) - 1, text))

/* `expected` is NULL for bytes that must be refused. */
static bool decodes(const char *bytes, size_t size, const char *expected)
{
    Problems problems = {0};
    char *text = decode_text("a.csv", bytes, size, &problems);
    problems_free(&problems);
    return expected ? is_text(text, expected) : !text;
}

static bool encodes(const char *text, const char *encoding, Bytes expected)
{
    Bytes bytes = encode_text(text, strlen(text), encoding);
    bool same = !bytes.data == !expected.data && bytes_equal(bytes, expected);
    free(bytes.data);
    return same;
}

static void text_is_read_and_refused_as_on_other_systems(void)
{
    DECODES("\x91\xDB,\x87\x40\xB1", "苔,①ｱ");
    DECODES("a\x90\x58", "a森"); /* Windows-1252 has no 0x90 */
    DECODES("a\x91", "a‘");
    DECODES("a\xA0", "a\xC2\xA0");
    DECODES("a\x80\xE9", "a€é");
    DECODES("a\x81", NULL);
    DECODES("\xFF\xFE"
            "a\0\x3C\xD8\x32\xDF",
            "a🌲");
    DECODES("\xFE\xFF\0a\xD8\x3C\0b", NULL);
    DECODES("\0\0\xFE\xFF\0\x01\xF3\x32", "🌲");
    DECODES("\xFF\xFE\0\0a\0\0\0\0\0\x11\0", NULL);
}

static void text_is_written_only_in_an_encoding_that_has_all_its_letters(void)
{
    CHECK(encodes("苔", "CP932", (Bytes){"\x91\xDB", 2}));
    CHECK(encodes("é", "WINDOWS-1252", (Bytes){"\xE9", 1}));
    CHECK(encodes("a🌲", "UTF-16LE", (Bytes){"a\0\x3C\xD8\x32\xDF", 6}));
    CHECK(encodes("a", "UTF-32BE", (Bytes){"\0\0\0a", 4}));
    CHECK(encodes("é", "CP932", (Bytes){0}) && encodes("ō", "WINDOWS-1252", (Bytes){0}));
}

static void a_lock_has_one_holder_until_it_is_given_back(void)
{
    FileLock *first = NULL;
    FileLock *second = NULL;
    CHECK(file_lock("work/錠", 0, &first) == 0 && file_lock("work/錠", 10, &second) == EBUSY);
    file_unlock(first);
    CHECK(file_lock("work/錠", 0, &second) == 0);
    file_unlock(second);
}

static void a_hidden_file_is_not_listed(void)
{
    CHECK(file_write("work/hidden.txt", "", 0) == 0 && file_write("work/shown.txt", "", 0) == 0);
    /* Wine keeps the attribute only on file systems that have extended attributes. */
    SetFileAttributesW(L"work/hidden.txt", FILE_ATTRIBUTE_HIDDEN);
    bool is_hidden = GetFileAttributesW(L"work/hidden.txt") & FILE_ATTRIBUTE_HIDDEN;
    PathList list;
    CHECK(folder_list("work", ".txt", &list) == 0 && list.count == (is_hidden ? 1 : 2));
    path_list_free(&list);
}

static void count_call(void *context, int32_t member, int32_t index)
{
    (void)member;
    ((atomic_int *)context)[index]++;
}

static void a_team_does_each_job_once(void)
{
    enum { JOBS = 500, ROUNDS = 50 };
    atomic_int calls[JOBS] = {0};
    Team *team = team_create(4);
    for (int i = 0; i < ROUNDS; i++) {
        team_run(team, count_call, calls, JOBS);
    }
    team_destroy(team);
    for (int i = 0; i < JOBS; i++) {
        CHECK(calls[i] == ROUNDS);
    }
}

static void the_clock_has_moved_on_after_a_sleep(void)
{
    int64_t before = clock_now_ns();
    clock_sleep_ns(NS_PER_SECOND / 50);
    CHECK(clock_now_ns() - before >= NS_PER_SECOND / 100);
}

int main(void)
{
    CHECK(folder_make("work") == 0);
    a_path_comes_apart_at_either_slash_and_keeps_its_root();
    a_japanese_path_of_400_letters_is_written_listed_and_read();
    a_save_replaces_the_file_and_changes_its_stamp();
    a_file_that_a_spreadsheet_has_open_is_read_but_not_replaced();
    errors_are_those_of_other_systems();
    the_users_folder_is_kodama_home_or_under_appdata();
    text_is_read_and_refused_as_on_other_systems();
    text_is_written_only_in_an_encoding_that_has_all_its_letters();
    a_lock_has_one_holder_until_it_is_given_back();
    a_hidden_file_is_not_listed();
    a_team_does_each_job_once();
    the_clock_has_moved_on_after_a_sleep();
    puts("src/os works");
    return EXIT_SUCCESS;
}
