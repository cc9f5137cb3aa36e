#include "wide.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

static const wchar_t LONG_PREFIX[] = L"\\\\?\\";
static const wchar_t LONG_SHARE_PREFIX[] = L"\\\\?\\UNC";

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) {
        SetLastError(ERROR_NOT_ENOUGH_MEMORY);
    }
    return memory;
}

wchar_t *wide_from_text(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    wchar_t *wide = count > 0 ? allocate((size_t)count, sizeof *wide) : NULL;
    if (wide) {
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    }
    return wide;
}

char *wide_to_text(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = size > 0 ? allocate((size_t)size, 1) : NULL;
    if (text) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    }
    return text;
}

static wchar_t *full_path(const wchar_t *path)
{
    DWORD count = GetFullPathNameW(path, 0, NULL, NULL);
    wchar_t *full = count > 0 ? allocate(count, sizeof *full) : NULL;
    if (full) {
        GetFullPathNameW(path, count, full, NULL);
    }
    return full;
}

static wchar_t *with_long_prefix(const wchar_t *full)
{
    const wchar_t *prefix = LONG_PREFIX;
    if (full[0] == L'\\' && full[1] == L'\\') {
        bool has_one = (full[2] == L'?' || full[2] == L'.') && full[3] == L'\\';
        prefix = has_one ? L"" : LONG_SHARE_PREFIX;
        full += !has_one;
    }
    wchar_t *path = allocate(wcslen(prefix) + wcslen(full) + 1, sizeof *path);
    return path ? wcscat(wcscpy(path, prefix), full) : NULL;
}

/* After the prefix Windows takes `/` and `..` literally, so they are dealt with first. */
wchar_t *wide_from_path(const char *path)
{
    wchar_t *wide = wide_from_text(path);
    wchar_t *full = wide ? full_path(wide) : NULL;
    wchar_t *prefixed = full ? with_long_prefix(full) : NULL;
    DWORD error = GetLastError();
    free(wide);
    free(full);
    SetLastError(error);
    return prefixed;
}

FileError last_file_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return EINVAL;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
        return EPIPE;
    default:
        return EIO;
    }
}

HANDLE open_shared(const char *path, DWORD access, DWORD disposition)
{
    wchar_t *wide = wide_from_path(path);
    if (!wide) {
        return INVALID_HANDLE_VALUE;
    }
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, disposition, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    DWORD error = GetLastError();
    free(wide);
    SetLastError(error);
    return file;
}

DWORD attributes_of(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    free(wide);
    return attributes;
}
