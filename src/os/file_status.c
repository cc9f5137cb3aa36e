#include "mounted.h"

#include <kodama/os/clock.h>
#include <kodama/os/path.h>

uv_stat_t file_status(const char *path)
{
    uv_fs_t request;
    if (mounted_status(path, &request.statbuf)) {
        return request.statbuf;
    }
    return FS(&request, stat, SYSTEM_PATH(path)) ? (uv_stat_t){0} : request.statbuf;
}

bool file_exists(const char *path)
{
    uint64_t type = file_status(path).st_mode & S_IFMT;
    return type != 0 && type != S_IFDIR;
}

bool file_is_regular(const char *path)
{
    return (file_status(path).st_mode & S_IFMT) == S_IFREG;
}

bool folder_exists(const char *path)
{
    return (file_status(path).st_mode & S_IFMT) == S_IFDIR;
}

FileStamp file_stamp(const char *path)
{
    uv_stat_t status = file_status(path);
    /* A copy cannot set back the time of the last change, but FAT keeps only that of writing. */
    uv_timespec_t time =
        status.st_ctim.tv_sec >= status.st_mtim.tv_sec ? status.st_ctim : status.st_mtim;
    return (FileStamp){(int64_t)((uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec),
                       (int64_t)status.st_size, status.st_ino};
}

bool path_same_file(const char *path, const char *other)
{
    uv_stat_t a = file_status(path);
    uv_stat_t b = file_status(other);
    /* Some network drives give every file the number 0. */
    return a.st_mode != 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino &&
           (a.st_ino != 0 || strcmp(path, other) == 0);
}
