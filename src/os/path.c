#include <kodama/os/path.h>

#include "system.h"

#include <kodama/os/memory.h>

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char *copy_start(const char *text, size_t length)
{
    return string_format("%.*s", (int)length, text);
}

char *path_join(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    bool needs_slash = length > 0 && !system_is_separator(folder[length - 1]) && name[0] != '\0';
    return string_format("%s%s%s", folder, needs_slash ? "/" : "", name);
}

char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0) {
        return string_copy(".");
    }
    return copy_start(path, length > system_root_length(path) ? length - 1 : length);
}

const char *path_name(const char *path)
{
    const char *name = path + system_root_length(path);
    for (const char *next = name; *next; next++) {
        name = system_is_separator(*next) ? next + 1 : name;
    }
    return name;
}

char *path_stem(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? copy_start(name, (size_t)(dot - name)) : string_copy(name);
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

bool path_same_target(const char *path, const char *other)
{
    char *first = path_folder(path);
    char *second = path_folder(other);
    bool same_folder = first && second && path_same_file(first, second);
    free(first);
    free(second);
    return (same_folder && strcmp(path_name(path), path_name(other)) == 0) ||
           path_same_file(path, other);
}

/* NULL if it does not exist, and also for want of memory, which sets the flag. */
static char *resolve_or_flag(const char *path, bool *no_memory)
{
    errno = 0;
    char *resolved = path_resolve(path);
    *no_memory |= !resolved && errno == ENOMEM;
    return resolved;
}

bool path_under(const char *path, const char *folder, char **inner)
{
    bool no_memory = false;
    char *whole = resolve_or_flag(path, &no_memory);
    char *outer = resolve_or_flag(folder, &no_memory);
    *inner = NULL;
    if (whole && outer) {
        size_t length = strlen(outer);
        length -= outer[length - 1] == '/'; /* a root */
        if (strncmp(whole, outer, length) == 0 && whole[length] == '/') {
            *inner = memmove(whole, whole + length + 1, strlen(whole + length));
        }
    }
    free(*inner ? NULL : whole);
    free(outer);
    return !no_memory;
}

bool path_is_inside(const char *path, const char *folder)
{
    char *inner = NULL;
    bool inside = path_under(path, folder, &inner) && inner;
    free(inner);
    return inside;
}

bool path_same_file(const char *path, const char *other)
{
    char *first = path_resolve(path);
    char *second = path_resolve(other);
    bool same = first && second && strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}
