/* Whole files and folders, on the disk or in an archive of mount.h. Paths are UTF-8. */
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* An errno value; 0 is success. */
typedef int FileError;

static inline const char *file_error_text(FileError error)
{
    return error == EBADMSG ? "it is damaged" : strerror(error);
}

/* The system ran short of something, or the disk misread. The file may be fine, and open next
 * time. */
static inline bool file_error_is_transient(FileError error)
{
    return error == ENOMEM || error == EMFILE || error == ENFILE || error == EIO;
}

typedef struct {
    char *data; /* on the heap, with a zero after the last byte */
    size_t size;
} Bytes;

static inline bool bytes_equal(Bytes a, Bytes b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

/* EFBIG if the file holds more than `limit` bytes. */
FileError file_read(const char *path, size_t limit, Bytes *bytes);

/* No more than the first `most` bytes. */
FileError file_read_start(const char *path, size_t most, Bytes *bytes);

/* For a library that reads a file on the disk in parts. NULL, with errno set, on failure. */
FILE *file_open_stream(const char *path);

/* Writes beside the file and renames over it, so that after a failure or a power cut one whole file
 * is there. The file keeps its mode, and its owner and group as far as the system allows. A stream
 * is added to instead. */
FileError file_write(const char *path, const void *data, size_t size);

/* A device, a pipe, or a name for an open descriptor, such as /dev/stdout or /dev/fd/3. */
bool file_is_stream(const char *path);

/* The error that file_write would meet for want of a folder or of permission. It changes nothing.
 */
FileError file_check_write(const char *path);

FileError file_remove(const char *path); /* fine if it is not there */
FileError file_rename(const char *path, const char *new_path);

bool file_exists(const char *path);     /* and is not a folder */
bool file_is_regular(const char *path); /* not a pipe or a device, so reading it cannot hang */

static inline bool file_is_special(const char *path)
{
    return file_exists(path) && !file_is_regular(path);
}

/* Only one holder at a time has the lock of a path, in this program or any other. The system frees
 * it if the program dies. Give it a file of its own, which is made if need be and is never written,
 * replaced or removed. EBUSY if another still holds it after `wait_ms`. */
typedef struct FileLock FileLock;

FileError file_lock(const char *path, int wait_ms, FileLock **lock); /* NULL after an error */
void file_unlock(FileLock *lock);                                    /* fine for NULL */

/* Differs after any save, whether by rewriting or by renaming. All zero for a missing file. */
typedef struct {
    int64_t changed_ns, size;
    uint64_t identity;
} FileStamp;

FileStamp file_stamp(const char *path);

static inline bool file_stamp_equal(FileStamp a, FileStamp b)
{
    return a.changed_ns == b.changed_ns && a.size == b.size && a.identity == b.identity;
}

bool folder_exists(const char *path);
FileError folder_make(const char *path);   /* with its parents; fine if it is there */
FileError folder_remove(const char *path); /* only if it is empty */

typedef struct {
    char **paths; /* each starts with the folder */
    int count, capacity;
} PathList;

/* The folder's regular files whose names end with `suffix` (such as ".csv", in either case), sorted
 * so that 1-2 comes before 1-10. Hidden files and spreadsheets' lock files are left out. */
FileError folder_list(const char *folder, const char *suffix, PathList *list);

/* The folders directly in it, in the same order. */
FileError folder_list_folders(const char *folder, PathList *list);

/* The folder and those under it, in the same order, and not much past a thousand. One that cannot
 * be read counts as empty. */
void folder_list_tree(const char *folder, PathList *list);

/* Everything under the folder but folders and what is hidden, in the same order. Links are listed,
 * and not followed. E2BIG if there are more than `limit`, with the folders counted. */
FileError folder_list_deep(const char *folder, int limit, PathList *list);

void path_list_add(PathList *list, const char *path); /* a copy of it */
void path_list_free(PathList *list);
