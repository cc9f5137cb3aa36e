#include "font_list.h"

#include <kodama/os/file.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/sim/geometry.h>

#include <stdlib.h>
#include <string.h>

/* This is limited because every font is opened in the search for a letter that none has. */
enum { MAX_FONTS = 200 };

static const struct {
    const char *variable; /* of the environment, which the path is under; or NULL */
    const char *path;
} FOLDERS[] = {
    {NULL, "/usr/share/fonts"},      {NULL, "/usr/local/share/fonts"},
    {"HOME", "/.local/share/fonts"}, {"HOME", "/.fonts"},
    {NULL, "/System/Library/Fonts"}, {NULL, "/Library/Fonts"},
    {"HOME", "/Library/Fonts"},      {"WINDIR", "/Fonts"},
};
static const char *const SUFFIXES[] = {".ttf", ".ttc", ".otf"};

/* These start the file names of plain fonts with many letters, on Linux, macOS and Windows. */
static const char *const FAVOURITES[] = {
    "DejaVuSans.", "NotoSansCJK-Regular", "Arial Unicode", "tahoma.", "msgothic.", "msyh.",
    "malgun.",
};
static const char *const STYLES[] = {"Bold", "Italic", "Oblique", "Light", "Thin", "Serif", "Mono"};

struct FontList {
    PathList files;
};

static int rank(const char *path)
{
    const char *name = path_name(path);
    for (int i = 0; i < COUNT_OF(FAVOURITES); i++) {
        if (strncmp(name, FAVOURITES[i], strlen(FAVOURITES[i])) == 0) {
            return i;
        }
    }
    int place = COUNT_OF(FAVOURITES);
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        place += strstr(name, STYLES[i]) != NULL;
    }
    return place;
}

static int compare_paths(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    return rank(a) != rank(b) ? rank(a) - rank(b) : strcmp(a, b);
}

/* Moves the paths from `found` to `files`. */
static void take_paths(PathList *files, PathList *found)
{
    files->paths = (char **)array_reserve((void *)files->paths, &files->capacity,
                                          files->count + found->count, sizeof *files->paths);
    while (found->count > 0) {
        files->paths[files->count++] = found->paths[--found->count];
    }
    path_list_free(found);
}

static void add_tree(PathList *files, const char *root)
{
    PathList folders = {0};
    folder_list_tree(root, &folders);
    for (int i = 0; i < folders.count; i++) {
        for (int j = 0; j < COUNT_OF(SUFFIXES); j++) {
            PathList found = {0};
            (void)folder_list(folders.paths[i], SUFFIXES[j], &found);
            take_paths(files, &found);
        }
    }
    path_list_free(&folders);
}

FontList *font_list_create(void)
{
    FontList *list = memory_alloc(sizeof *list);
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        const char *base = FOLDERS[i].variable ? getenv(FOLDERS[i].variable) : "";
        char *root = base ? string_format("%s%s", base, FOLDERS[i].path) : NULL;
        if (root) {
            add_tree(&list->files, root);
        }
        free(root);
    }
    if (list->files.count > 0) {
        qsort((void *)list->files.paths, (size_t)list->files.count, sizeof(char *), compare_paths);
    }
    return list;
}

void font_list_destroy(FontList *list)
{
    path_list_free(&list->files);
    free(list);
}

int font_list_count(const FontList *list)
{
    return int_min(list->files.count, MAX_FONTS);
}

bool font_list_offer(const FontList *list, int index, uint32_t letter, FontFile *file)
{
    (void)letter;
    *file = (FontFile){.path = list->files.paths[index]};
    return true;
}
