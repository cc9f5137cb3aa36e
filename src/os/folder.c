#include "mounted.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

enum { NEW_FOLDER_MODE = 0777, MAX_TREE_FOLDERS = 1000 };

static const char DIGITS[] = "0123456789";

FileError folder_make(const char *path)
{
    FileError error = 0;
    for (size_t end = system_root_length(path); !error && path[end];) {
        end += strcspn(path + end, SEPARATORS);
        char *part = string_format("%.*s", (int)end, path);
        uv_fs_t request;
        error = FS(&request, mkdir, SYSTEM_PATH(part), NEW_FOLDER_MODE);
        error = folder_exists(part) ? 0 : error;
        free(part);
        end += strspn(path + end, SEPARATORS);
    }
    return error == EEXIST ? ENOTDIR : error;
}

FileError folder_remove(const char *path)
{
    uv_fs_t request;
    return FS(&request, rmdir, SYSTEM_PATH(path));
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

int path_compare(const char *path, const char *other)
{
    const char *a = path;
    const char *b = other;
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
    return order != 0 ? order : strcmp(path, other);
}

static int compare_naturally(const void *first, const void *second)
{
    return path_compare(*(char *const *)first, *(char *const *)second);
}

static void sort(PathList *list)
{
    if (list->count > 0) {
        qsort(list->paths, (size_t)list->count, sizeof *list->paths, compare_naturally);
    }
}

void path_list_add(PathList *list, const char *path)
{
    list->paths = array_reserve(list->paths, &list->capacity, list->count + 1, sizeof *list->paths);
    list->paths[list->count++] = string_copy(path);
}

static FileError list_disk(const char *folder, PathList *list)
{
    uv_fs_t request;
    int result = uv_fs_scandir(NULL, &request, SYSTEM_PATH(folder), 0, NULL);
    for (uv_dirent_t entry; result > 0 && uv_fs_scandir_next(&request, &entry) == 0;) {
        char *path = path_join(folder, entry.name);
        if (strncmp(entry.name, "~$", 2) != 0 && !system_hides(path)) {
            path_list_add(list, path);
        }
        free(path);
    }
    return fs_finish(&request, result);
}

static FileError add_entries(PathList *list, const char *folder, const char *suffix,
                             bool (*is_wanted)(const char *path))
{
    PathList all = {0};
    FileError error = mounted_list(folder, false, &all) ? 0 : list_disk(folder, &all);
    for (int i = 0; i < all.count; i++) {
        if (path_has_suffix(all.paths[i], suffix) && is_wanted(all.paths[i])) {
            path_list_add(list, all.paths[i]);
        }
    }
    path_list_free(&all);
    return error;
}

FileError folder_list(const char *folder, const char *suffix, PathList *list)
{
    *list = (PathList){0};
    FileError error = add_entries(list, folder, suffix, file_is_regular);
    sort(list);
    return error;
}

FileError folder_list_folders(const char *folder, PathList *list)
{
    *list = (PathList){0};
    PathList files = {0};
    FileError error =
        mounted_list(folder, true, &files) ? 0 : add_entries(list, folder, "", folder_exists);
    /* An archive's folders show only in the names of its files, which come folder by folder. */
    for (int i = 0; i < files.count; i++) {
        char *slash = strchr(files.paths[i] + strlen(folder) + 1, '/');
        if (slash) {
            *slash = '\0';
        }
        if (slash &&
            (list->count == 0 || strcmp(list->paths[list->count - 1], files.paths[i]) != 0)) {
            path_list_add(list, files.paths[i]);
        }
    }
    path_list_free(&files);
    sort(list);
    return error;
}

static FileError list_disk_deep(const char *folder, int limit, PathList *list)
{
    PathList found = {0};
    FileError error = list_disk(folder, &found);
    for (int i = 0; !error && i < found.count; i++) {
        uv_fs_t request;
        error = found.count > limit ? E2BIG : FS(&request, lstat, SYSTEM_PATH(found.paths[i]));
        if (!error && (request.statbuf.st_mode & S_IFMT) == S_IFDIR) {
            error = list_disk(found.paths[i], &found);
        } else if (!error) {
            path_list_add(list, found.paths[i]);
        }
        error = error == ENOENT ? 0 : error; /* an editor's own files come and go */
    }
    path_list_free(&found);
    return error;
}

FileError folder_list_deep(const char *folder, int limit, PathList *list)
{
    *list = (PathList){0};
    FileError error = mounted_list(folder, true, list) ? 0 : list_disk_deep(folder, limit, list);
    sort(list);
    return error;
}

/* A link to a folder that holds the link would make the tree endless. */
static bool is_subfolder(const char *path)
{
    char *parent = path_folder(path);
    bool is_below =
        folder_exists(path) && !path_is_inside(parent, path) && !path_same_file(parent, path);
    free(parent);
    return is_below;
}

void folder_list_tree(const char *folder, PathList *list)
{
    *list = (PathList){0};
    path_list_add(list, folder);
    for (int i = 0; i < list->count && list->count < MAX_TREE_FOLDERS; i++) {
        add_entries(list, list->paths[i], "", is_subfolder);
    }
    sort(list);
}

void path_list_free(PathList *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (PathList){0};
}
