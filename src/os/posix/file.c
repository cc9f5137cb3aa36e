#include <kodama/os/file.h>

#include "file_read.h"

#include <kodama/os/clock.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { NEW_FILE_MODE = 0666, MODE_BITS = 0777 };

static FileError read_some(void *descriptor, char *data, size_t size, size_t *count)
{
    ssize_t got = 0;
    do {
        got = read(*(int *)descriptor, data, size);
    } while (got < 0 && errno == EINTR);
    *count = got > 0 ? (size_t)got : 0;
    return got < 0 ? errno : 0;
}

FileError file_read(const char *path, size_t limit, Bytes *bytes)
{
    *bytes = (Bytes){0};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    struct stat status;
    size_t expected =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    FileError error = file_read_all(read_some, &descriptor, expected, limit, bytes);
    close(descriptor);
    return error;
}

static FileError write_all(int descriptor, const char *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, data + done, size - done);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

/* A device or a pipe, such as /dev/stdout, must not be renamed over. */
static FileError write_in_place(const char *path, const void *data, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    FileError error = write_all(descriptor, data, size);
    close(descriptor);
    return error;
}

static FileError write_new(const char *path, const struct stat *like, const void *data, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (descriptor < 0) {
        return errno;
    }
    if (like) {
        fchmod(descriptor, like->st_mode & MODE_BITS);
    }
    FileError error = write_all(descriptor, data, size);
    if (!error && fsync(descriptor) != 0) {
        error = errno;
    }
    if (close(descriptor) != 0 && !error) {
        error = errno;
    }
    return error;
}

static FileError replace(const char *path, const struct stat *old, const void *data, size_t size)
{
    int folder_length = (int)(path_name(path) - path);
    char *beside = string_format("%.*s.kodama-%ld-%lld.tmp", folder_length, path, (long)getpid(),
                                 (long long)clock_now_ns());
    if (!beside) {
        return ENOMEM;
    }
    FileError error = write_new(beside, old, data, size);
    if (!error && rename(beside, path) != 0) {
        error = errno;
    }
    if (error) {
        unlink(beside);
    }
    free(beside);
    return error;
}

FileError file_write(const char *path, const void *data, size_t size)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return replace(path, NULL, data, size);
    }
    if (!S_ISREG(old.st_mode)) {
        return write_in_place(path, data, size);
    }
    /* Renaming would get round a read-only file, and would replace a link rather than its file. */
    char *target = access(path, W_OK) == 0 ? path_resolve(path) : NULL;
    FileError error = target ? replace(target, &old, data, size) : errno;
    free(target);
    return error;
}

FileError file_remove(const char *path)
{
    return remove(path) == 0 || errno == ENOENT ? 0 : errno;
}

FileError file_rename(const char *path, const char *new_path)
{
    return rename(path, new_path) == 0 ? 0 : errno;
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

FileStamp file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileStamp){0};
    }
    /* The time of the last change, unlike that of modification, cannot be set back by a copy. */
    return (FileStamp){.changed_ns = status.st_ctim.tv_sec * NS_PER_SECOND + status.st_ctim.tv_nsec,
                       .size = status.st_size,
                       .identity = status.st_ino};
}
