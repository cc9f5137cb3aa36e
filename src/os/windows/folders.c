#include "system.h"
#include "wide.h"

#include <kodama/os/path.h>

#include <shlobj.h>

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATH = 32768 };

static const char SEPARATORS[] = "/\\";

bool system_is_separator(char letter)
{
    return letter == '/' || letter == '\\';
}

/* Past one part of a path, and the separator after it. */
static size_t skip_part(const char *path, size_t at)
{
    at += strcspn(path + at, SEPARATORS);
    return at + (path[at] != '\0');
}

size_t system_root_length(const char *path)
{
    if (isalpha((unsigned char)path[0]) && path[1] == ':') {
        return system_is_separator(path[2]) ? 3 : 2;
    }
    if (!system_is_separator(path[0])) {
        return 0;
    }
    /* Two parts follow in \\server\share\, and in \\?\C:\ too. */
    return system_is_separator(path[1]) ? skip_part(path, skip_part(path, 2)) : 1;
}

/* As the rest of the program spells a path: with `/`, and without the prefix for long ones. */
static char *plain_path(const wchar_t *wide)
{
    char *path = wide_to_text(wide);
    if (!path) {
        return NULL;
    }
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    char *start = path;
    if (strncmp(path, "//?/UNC/", strlen("//?/UNC/")) == 0) {
        start += strlen("//?/UN");
        *start = '/';
    } else if (strncmp(path, "//?/", strlen("//?/")) == 0) {
        start += strlen("//?/");
    }
    return memmove(path, start, strlen(start) + 1);
}

static char *final_path(HANDLE file)
{
    wchar_t *wide = calloc(LONGEST_PATH, sizeof *wide);
    DWORD length = wide ? GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, 0) : 0;
    char *path = length > 0 && length < LONGEST_PATH ? plain_path(wide) : NULL;
    free(wide);
    return path;
}

char *path_resolve(const char *path)
{
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        errno = last_file_error();
        return NULL;
    }
    char *resolved = final_path(file);
    CloseHandle(file);
    /* Some RAM disks and virtual drives cannot say where a file is. */
    wchar_t *full = resolved ? NULL : wide_from_path(path);
    resolved = full ? plain_path(full) : resolved;
    free(full);
    return resolved;
}

char *system_executable_path(void)
{
    wchar_t *wide = calloc(LONGEST_PATH, sizeof *wide);
    char *path = wide && GetModuleFileNameW(NULL, wide, LONGEST_PATH) > 0 ? plain_path(wide) : NULL;
    char *resolved = path ? path_resolve(path) : NULL;
    free(wide);
    free(path);
    return resolved;
}

char *system_user_folder(void)
{
    wchar_t wide[MAX_PATH];
    HRESULT result = SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, wide);
    char *roaming = result == S_OK ? plain_path(wide) : NULL;
    char *folder = roaming ? path_join(roaming, "Kodama") : NULL;
    free(roaming);
    return folder;
}

char *system_variable(const char *name)
{
    wchar_t *wide_name = wide_from_text(name);
    const wchar_t *value = wide_name ? _wgetenv(wide_name) : NULL;
    free(wide_name);
    return value && value[0] ? wide_to_text(value) : NULL;
}

bool folder_exists(const char *path)
{
    DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

FileError system_make_folder(const char *path)
{
    wchar_t *wide = wide_from_path(path);
    FileError error = wide && CreateDirectoryW(wide, NULL) ? 0 : last_file_error();
    free(wide);
    return error;
}

static FileError visit_entry(const WIN32_FIND_DATAW *entry, EntryVisit *visit, void *context)
{
    if (entry->dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) {
        return 0;
    }
    char *name = wide_to_text(entry->cFileName);
    FileError error = name ? visit(context, name) : last_file_error();
    free(name);
    return error;
}

FileError system_visit_folder(const char *folder, EntryVisit *visit, void *context)
{
    char *pattern = path_join(folder, "*");
    if (!pattern) {
        return ENOMEM;
    }
    wchar_t *wide = wide_from_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = wide ? FindFirstFileW(wide, &entry) : INVALID_HANDLE_VALUE;
    FileError error = search == INVALID_HANDLE_VALUE ? last_file_error() : 0;
    free(pattern);
    free(wide);
    if (error) {
        /* The root of an empty drive has not even `.` in it. */
        return error == ENOENT && folder_exists(folder) ? 0 : error;
    }
    do {
        error = visit_entry(&entry, visit, context);
    } while (!error && FindNextFileW(search, &entry));
    FindClose(search);
    return error;
}
