#include <kodama/os/path.h>

#include "mounted.h"

#include <kodama/os/file.h>
#include <kodama/os/memory.h>

#include <utf8proc.h>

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

char *path_fold(const char *path)
{
    const utf8proc_option_t options =
        UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD;
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)path;
    utf8proc_ssize_t length = utf8proc_decompose(bytes, 0, NULL, 0, options);
    if (length < 0) {
        return string_copy(path); /* it is not UTF-8 */
    }
    utf8proc_int32_t *letters = memory_array((size_t)length + 1, sizeof *letters);
    utf8proc_decompose(bytes, 0, letters, length, options);
    utf8proc_reencode(letters, length, options); /* in place */
    return (char *)letters;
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
    char *resolved = NULL;
    if (mounted_resolve(path, &resolved)) {
        return resolved;
    }
    uv_fs_t request;
    bool is_found = uv_fs_realpath(NULL, &request, SYSTEM_PATH(path), NULL) == 0;
    resolved = is_found ? string_copy(request.ptr) : NULL;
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

/* The folder's entry with this name, or else one whose name folds to the same. */
static char *find_entry(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    if (file_status(path).st_mode) {
        return path;
    }
    char *wanted = path_fold(name);
    uv_fs_t request;
    int count = uv_fs_scandir(NULL, &request, SYSTEM_PATH(folder), 0, NULL);
    for (uv_dirent_t entry; count > 0 && uv_fs_scandir_next(&request, &entry) == 0;) {
        char *folded = path_fold(entry.name);
        if (strcmp(folded, wanted) == 0) {
            free(path);
            path = path_join(folder, entry.name);
        }
        free(folded);
    }
    uv_fs_req_cleanup(&request);
    free(wanted);
    return path;
}

char *path_unused(const char *folder, const char *stem, const char *suffix)
{
    for (int number = 1;; number++) {
        char *name = number > 1 ? string_format("%s-%d%s", stem, number, suffix)
                                : string_format("%s%s", stem, suffix);
        char *path = find_entry(folder, name);
        free(name);
        if (!file_status(path).st_mode) {
            return path;
        }
        free(path);
    }
}

char *path_find_under(const char *folder, const char *name)
{
    if (path_is_absolute(name) || name[0] == '\\') {
        return NULL;
    }
    char *path = string_copy(folder);
    for (size_t length = 0; *(name += strspn(name, "/\\")); name += length) {
        length = strcspn(name, "/\\");
        char *part = string_format("%.*s", (int)length, name);
        char *inner = find_entry(path, part);
        free(part);
        free(path);
        path = inner;
        if (!file_status(path).st_mode) {
            break;
        }
    }
    if (!file_exists(path) || !path_is_inside(path, folder)) {
        free(path);
        path = NULL;
    }
    return path;
}
