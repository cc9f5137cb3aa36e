#include <kodama/os/path.h>

#include <kodama/os/memory.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

char *path_join(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    bool needs_slash = length > 0 && folder[length - 1] != '/' && name[0] != '\0';
    return string_format("%s%s%s", folder, needs_slash ? "/" : "", name);
}

char *path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash) {
        return string_copy(".");
    }
    return strndup(path, slash == path ? 1 : (size_t)(slash - path));
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? strndup(name, (size_t)(dot - name)) : string_copy(name);
}

bool path_has_suffix(const char *path, const char *suffix)
{
    size_t length = strlen(path);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(path + length - suffix_length, suffix) == 0;
}

char *path_resolve(const char *path)
{
    return realpath(path, NULL);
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

bool path_is_inside(const char *path, const char *folder)
{
    char *inner = path_resolve(path);
    char *outer = path_resolve(folder);
    bool inside = false;
    if (inner && outer) {
        size_t length = strcmp(outer, "/") == 0 ? 0 : strlen(outer);
        inside = strncmp(inner, outer, length) == 0 && inner[length] == '/';
    }
    free(inner);
    free(outer);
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
