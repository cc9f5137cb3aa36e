/* Whole files and folders. Paths are UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* An errno value; 0 is success. */
typedef int FileError;

const char *file_error_text(FileError error);

/* Memory or open files ran out, or the disk misread. The file may be sound, and open next time. */
bool file_error_is_the_machines(FileError error);

typedef struct {
    char *data; /* from malloc, with a zero after the last byte */
    size_t size;
} Bytes;

static inline bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* EFBIG if the file holds more than `limit` bytes. */
FileError file_read(const char *path, size_t limit, Bytes *bytes);

/* Writes beside the file and renames over it, so that after a failure the old file is whole. */
FileError file_write(const char *path, const void *data, size_t size);

FileError file_remove(const char *path); /* fine if it is not there */
FileError file_rename(const char *path, const char *new_path);

bool file_exists(const char *path); /* and is not a folder */

/* Differs after any save, whether by rewriting or by renaming. All zero for a missing file. */
typedef struct {
    int64_t changed_ns, size;
    uint64_t identity;
} FileStamp;

FileStamp file_stamp(const char *path);
bool file_stamp_equal(FileStamp a, FileStamp b);

bool folder_exists(const char *path);
FileError folder_make(const char *path); /* with its parents; fine if it is there */

typedef struct {
    char **paths; /* each starts with the folder */
    int count, capacity;
} PathList;

/* The folder's files whose names end with `suffix` (such as ".csv", in either case), sorted so
 * that 1-2 comes before 1-10. Hidden files and spreadsheets' lock files are left out. */
FileError folder_list(const char *folder, const char *suffix, PathList *list);

/* The folder and those under it, in the same order, and not much past a thousand. One that cannot
 * be read counts as empty. */
FileError folder_list_tree(const char *folder, PathList *list);

void path_list_free(PathList *list);
