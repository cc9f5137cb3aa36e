#include <kodama/os/file.h>

#include "system.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TREE_FOLDERS = 1000 };

static const char DIGITS[] = "0123456789";

static FileError make_one(const char *path)
{
    FileError error = system_make_folder(path);
    if (folder_exists(path)) {
        return 0;
    }
    return error == EEXIST ? ENOTDIR : error;
}

FileError folder_make(const char *path)
{
    char *partial = string_copy(path);
    FileError error = partial ? 0 : ENOMEM;
    for (size_t i = system_root_length(path); !error && partial[i]; i++) {
        if (system_is_separator(partial[i])) {
            partial[i] = '\0';
            error = make_one(partial);
            partial[i] = path[i];
        }
    }
    free(partial);
    return error ? error : make_one(path);
}

/* Compares the numbers that both texts start with, and moves past them. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_digits = strspn(*a, DIGITS);
    size_t b_digits = strspn(*b, DIGITS);
    int order = a_digits == b_digits ? strncmp(*a, *b, a_digits) : a_digits < b_digits ? -1 : 1;
    *a += a_digits;
    *b += b_digits;
    return order;
}

static int compare_naturally(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    int order = 0;
    while (order == 0 && *a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            order = compare_numbers(&a, &b);
        } else {
            order = tolower((unsigned char)*a++) - tolower((unsigned char)*b++);
        }
    }
    if (order == 0) {
        order = (*a != '\0') - (*b != '\0');
    }
    return order != 0 ? order : strcmp(*(char *const *)first, *(char *const *)second);
}

/* Takes the path over; it may be NULL for want of memory. */
static FileError append(PathList *list, char *path)
{
    char **paths =
        path ? array_reserve(list->paths, &list->capacity, list->count + 1, sizeof *paths) : NULL;
    if (!paths) {
        free(path);
        return ENOMEM;
    }
    list->paths = paths;
    paths[list->count++] = path;
    return 0;
}

typedef bool (*PathTest)(const char *path);

typedef struct {
    PathList *list;
    const char *folder, *suffix;
    PathTest wanted;
} Listing;

static FileError add_if_wanted(void *context, const char *name)
{
    const Listing *listing = context;
    if (name[0] == '.' || strncmp(name, "~$", 2) == 0 || !path_has_suffix(name, listing->suffix)) {
        return 0;
    }
    char *path = path_join(listing->folder, name);
    if (path && !listing->wanted(path)) {
        free(path);
        return 0;
    }
    return append(listing->list, path);
}

static FileError add_entries(PathList *list, const char *folder, const char *suffix,
                             PathTest wanted)
{
    return system_visit_folder(folder, add_if_wanted, &(Listing){list, folder, suffix, wanted});
}

static FileError finish(PathList *list, FileError error)
{
    if (error) {
        path_list_free(list);
    } else if (list->count > 0) {
        qsort(list->paths, (size_t)list->count, sizeof *list->paths, compare_naturally);
    }
    return error;
}

FileError folder_list(const char *folder, const char *suffix, PathList *list)
{
    *list = (PathList){0};
    return finish(list, add_entries(list, folder, suffix, file_exists));
}

/* A link to a folder that holds the link would make the tree endless. */
static bool leads_downward(const char *path)
{
    char *parent = folder_exists(path) ? path_folder(path) : NULL;
    bool downward = parent && !path_is_inside(parent, path) &&
                    !file_stamp_equal(file_stamp(parent), file_stamp(path));
    free(parent);
    return downward;
}

FileError folder_list_tree(const char *folder, PathList *list)
{
    *list = (PathList){0};
    FileError error = append(list, string_copy(folder));
    for (int i = 0; error != ENOMEM && i < list->count && list->count < MAX_TREE_FOLDERS; i++) {
        error = add_entries(list, list->paths[i], "", leads_downward);
    }
    return finish(list, error == ENOMEM ? error : 0);
}

void path_list_free(PathList *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (PathList){0};
}
