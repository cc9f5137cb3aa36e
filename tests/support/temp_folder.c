#include "temp_folder.h"

#include "unit.h"

#include <kodama/os/path.h>

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OPEN_FOLDERS = 16 };

TempFolder temp_folder_make(void)
{
    const char *parent = getenv("TMPDIR");
    char *pattern = path_join(parent && parent[0] ? parent : "/tmp", "kodama-test-XXXXXX");
    assert_non_null(pattern);
    assert_non_null(mkdtemp(pattern));
    TempFolder folder = {.path = path_resolve(pattern)};
    free(pattern);
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void temp_folder_remove(TempFolder *folder)
{
    assert_int_equal(nftw(folder->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
    for (int i = 0; i < folder->given_count; i++) {
        free(folder->given[i]);
    }
    free(folder->path);
    *folder = (TempFolder){0};
}

int temp_folder_count(const TempFolder *folder)
{
    DIR *entries = opendir(folder->path);
    assert_non_null(entries);
    int count = 0;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(entries);
    return count;
}

const char *temp_path(TempFolder *folder, const char *name)
{
    char *path = path_join(folder->path, name);
    assert_non_null(path);
    for (int i = 0; i < folder->given_count; i++) {
        if (strcmp(folder->given[i], path) == 0) {
            free(path);
            return folder->given[i];
        }
    }
    assert_true(folder->given_count < MAX_TEMP_PATHS);
    folder->given[folder->given_count++] = path;
    return path;
}

const char *temp_write_bytes(TempFolder *folder, const char *name, const void *data, size_t size)
{
    const char *path = temp_path(folder, name);
    char *parent = path_folder(path);
    assert_int_equal(folder_make(parent), 0);
    free(parent);
    assert_int_equal(file_write(path, data, size), 0);
    return path;
}

const char *temp_write(TempFolder *folder, const char *name, const char *text)
{
    return temp_write_bytes(folder, name, text, strlen(text));
}

char *read_text(const char *path)
{
    Bytes bytes;
    assert_int_equal(file_read(path, SIZE_MAX, &bytes), 0);
    return bytes.data;
}
