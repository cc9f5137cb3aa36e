#include <kodama/os/file.h>

#include "file_read.h"
#include "wide.h"

#include <kodama/os/clock.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { LARGEST_PIECE = 1 << 24 };

/* A virus scanner or an indexer holds a new file open for a moment, and no rename works then. */
enum { RENAME_TRIES = 10, RENAME_PAUSE_MS = 20 };

/* File times are in tenths of a microsecond, from 1601. */
enum { NS_PER_FILE_TIME = 100 };
static const int64_t FILE_TIME_OF_1970 = INT64_C(116444736000000000);

static DWORD piece_of(size_t size)
{
    return size < LARGEST_PIECE ? (DWORD)size : LARGEST_PIECE;
}

static FileError read_some(HANDLE file, char *data, size_t size, size_t *count)
{
    DWORD got = 0;
    if (!ReadFile(file, data, piece_of(size), &got, NULL) && GetLastError() != ERROR_BROKEN_PIPE) {
        return last_file_error();
    }
    *count = got;
    return 0;
}

FileError file_read(const char *path, size_t limit, Bytes *bytes)
{
    *bytes = (Bytes){0};
    if (folder_exists(path)) {
        return EISDIR;
    }
    HANDLE file = open_shared(path, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return last_file_error();
    }
    LARGE_INTEGER size;
    uint64_t expected = GetFileSizeEx(file, &size) ? (uint64_t)size.QuadPart : 0;
    FileError error = file_read_all(read_some, file, expected, limit, bytes);
    CloseHandle(file);
    return error;
}

static FileError write_all(HANDLE file, const char *data, size_t size)
{
    DWORD count = 0;
    for (size_t done = 0; done < size; done += count) {
        if (!WriteFile(file, data + done, piece_of(size - done), &count, NULL)) {
            return last_file_error();
        }
    }
    return 0;
}

static FileError write_new(const char *path, const void *data, size_t size)
{
    HANDLE file = open_shared(path, GENERIC_WRITE, CREATE_NEW);
    if (file == INVALID_HANDLE_VALUE) {
        return last_file_error();
    }
    FileError error = write_all(file, data, size);
    if (!error && !FlushFileBuffers(file)) {
        error = last_file_error();
    }
    if (!CloseHandle(file) && !error) {
        error = last_file_error();
    }
    return error;
}

static FileError replace(const char *path, const void *data, size_t size)
{
    int folder_length = (int)(path_name(path) - path);
    char *beside = string_format("%.*s.kodama-%lu-%" PRId64 ".tmp", folder_length, path,
                                 GetCurrentProcessId(), clock_now_ns());
    if (!beside) {
        return ENOMEM;
    }
    FileError error = write_new(beside, data, size);
    error = error ? error : file_rename(beside, path);
    if (error) {
        file_remove(beside);
    }
    free(beside);
    return error;
}

FileError file_write(const char *path, const void *data, size_t size)
{
    if (folder_exists(path)) {
        return EISDIR;
    }
    /* This fails for a read-only file, and for one that a spreadsheet has locked. */
    HANDLE old = open_shared(path, GENERIC_WRITE, OPEN_EXISTING);
    if (old == INVALID_HANDLE_VALUE) {
        FileError error = last_file_error();
        return error == ENOENT ? replace(path, data, size) : error;
    }
    /* A device or a pipe, such as NUL, must not be renamed over. */
    if (GetFileType(old) != FILE_TYPE_DISK) {
        FileError error = write_all(old, data, size);
        CloseHandle(old);
        return error;
    }
    CloseHandle(old);
    /* Renaming would replace a link rather than its file. */
    char *target = path_resolve(path);
    FileError error = replace(target ? target : path, data, size);
    free(target);
    return error;
}

FileError file_remove(const char *path)
{
    bool is_folder = folder_exists(path);
    wchar_t *wide = wide_from_path(path);
    bool removed = wide && (is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    FileError error = removed ? 0 : last_file_error();
    free(wide);
    return error == ENOENT ? 0 : error;
}

static FileError move(const wchar_t *from, const wchar_t *to)
{
    for (int tries = 1;; tries++) {
        if (MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return 0;
        }
        FileError error = last_file_error();
        if (tries == RENAME_TRIES || (error != EBUSY && error != EACCES)) {
            return error;
        }
        Sleep(RENAME_PAUSE_MS);
    }
}

FileError file_rename(const char *path, const char *new_path)
{
    wchar_t *from = wide_from_path(path);
    wchar_t *to = from ? wide_from_path(new_path) : NULL;
    FileError error = to ? move(from, to) : last_file_error();
    free(from);
    free(to);
    return error;
}

bool file_exists(const char *path)
{
    DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && !(attributes & FILE_ATTRIBUTE_DIRECTORY);
}

static uint64_t from_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FileStamp file_stamp(const char *path)
{
    HANDLE file = open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileStamp){0};
    }
    FileStamp stamp = {0};
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times;
    if (GetFileInformationByHandle(file, &facts) &&
        GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) {
        /* The time of the last change cannot be set back by a copy, but FAT does not keep it. */
        int64_t changed = max(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart);
        uint64_t changed_ns = (uint64_t)(changed - FILE_TIME_OF_1970) * NS_PER_FILE_TIME;
        stamp = (FileStamp){.changed_ns = (int64_t)changed_ns,
                            .size = (int64_t)from_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                            .identity = from_halves(facts.nFileIndexHigh, facts.nFileIndexLow)};
    }
    CloseHandle(file);
    return stamp;
}
