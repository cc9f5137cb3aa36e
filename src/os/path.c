#include <kodama/os/path.h>

#include "system.h"

#include <kodama/os/file.h>
#include <kodama/os/memory.h>

#include <ctype.h>
#include <stdlib.h>

static bool is_separator(char letter)
{
    return letter != '\0' && strchr(SEPARATORS, letter);
}

char *path_join(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    bool needs_slash = length > 0 && !is_separator(folder[length - 1]) && name[0] != '\0';
    return string_format("%s%s%s", folder, needs_slash ? "/" : "", name);
}

char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    length -= length > system_root_length(path); /* the last separator, unless it is the root */
    return length > 0 ? string_format("%.*s", (int)length, path) : string_copy(".");
}

const char *path_name(const char *path)
{
    const char *name = path + system_root_length(path);
    for (const char *next = name; *next; next++) {
        name = is_separator(*next) ? next + 1 : name;
    }
    return name;
}

char *path_stem(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? string_format("%.*s", (int)(dot - name), name) : string_copy(name);
}

bool path_is_absolute(const char *path)
{
    return system_root_length(path) > 0;
}

bool path_has_suffix(const char *path, const char *suffix)
{
    size_t length = strlen(path);
    size_t suffix_length = strlen(suffix);
    bool same = length >= suffix_length;
    for (size_t i = 0; same && i < suffix_length; i++) {
        same = tolower((unsigned char)path[length - suffix_length + i]) ==
               tolower((unsigned char)suffix[i]);
    }
    return same;
}

char *path_use_slashes(char *path)
{
    for (char *next = strpbrk(path, SEPARATORS); next; next = strpbrk(next + 1, SEPARATORS)) {
        *next = '/';
    }
    return path;
}

char *path_resolve(const char *path)
{
    uv_fs_t request;
    bool is_found = uv_fs_realpath(NULL, &request, SYSTEM_PATH(path), NULL) == 0;
    char *resolved = is_found ? string_copy(request.ptr) : NULL;
    uv_fs_req_cleanup(&request);
#ifdef _WIN32 /* where some RAM disks and virtual drives cannot say where a file is */
    resolved = !resolved && file_status(path).st_mode ? windows_full_path(path) : resolved;
#endif
    return resolved ? path_use_slashes(resolved) : NULL;
}

/* Where a chain of links ends, even if no file is there yet. */
static char *follow_links(const char *path)
{
    enum { MAX_LINKS = 40 };
    char *end = string_copy(path);
    bool is_link = true;
    for (int i = 0; is_link && i < MAX_LINKS; i++) {
        uv_fs_t request;
        is_link = uv_fs_readlink(NULL, &request, SYSTEM_PATH(end), NULL) == 0;
        if (is_link) {
            char *folder = path_is_absolute(request.ptr) ? string_copy("") : path_folder(end);
            free(end);
            end = path_join(folder, request.ptr);
            free(folder);
        }
        uv_fs_req_cleanup(&request);
    }
    return end;
}

static bool same_name_in_same_folder(const char *path, const char *other)
{
    char *first = path_folder(path);
    char *second = path_folder(other);
    bool same = path_same_file(first, second) && strcmp(path_name(path), path_name(other)) == 0;
    free(first);
    free(second);
    return same;
}

bool path_same_target(const char *path, const char *other)
{
    char *first = follow_links(path);
    char *second = follow_links(other);
    bool same = same_name_in_same_folder(first, second) || path_same_file(path, other);
    free(first);
    free(second);
    return same;
}

char *path_under(const char *path, const char *folder)
{
    char *whole = path_resolve(path);
    char *outer = path_resolve(folder);
    char *inner = NULL;
    if (whole && outer) {
        size_t length = strlen(outer);
        length -= outer[length - 1] == '/'; /* a root */
        if (strncmp(whole, outer, length) == 0 && whole[length] == '/') {
            inner = string_copy(whole + length + 1);
        }
    }
    free(whole);
    free(outer);
    return inner;
}

bool path_is_inside(const char *path, const char *folder)
{
    char *inner = path_under(path, folder);
    bool inside = inner != NULL;
    free(inner);
    return inside;
}

char *path_find_under(const char *folder, const char *name)
{
    char *relative = string_copy(name);
    for (char *slash = strchr(relative, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    char *path = path_join(folder, relative);
    if (path_is_absolute(relative) || !file_exists(path) || !path_is_inside(path, folder)) {
        free(path);
        path = NULL;
    }
    free(relative);
    return path;
}
