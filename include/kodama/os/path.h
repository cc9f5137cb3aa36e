/* Paths as text, in UTF-8. Their parts are divided by `/`, and on Windows by `\` too. The caller
 * frees each `char *` result. */
#pragma once

#include <stdbool.h>

char *path_join(const char *folder, const char *name);

/* Of "stages/1-1.csv": "stages" ("." if there is none), "1-1.csv" and "1-1". */
char *path_folder(const char *path);
const char *path_name(const char *path);
char *path_stem(const char *path);

bool path_is_absolute(const char *path);
bool path_has_suffix(const char *path, const char *suffix); /* in either letter case */

/* As strcmp, in the order of folder_list: 1-2 comes before 1-10. */
int path_compare(const char *path, const char *other);

/* A spelling that is the same whatever the letter case, and however accents are composed. */
char *path_fold(const char *path);

/* Absolute, divided by `/`, with every link followed. NULL if it does not exist. */
char *path_resolve(const char *path);

/* Whether both exist and are one file, whatever symbolic or hard links lead to it. */
bool path_same_file(const char *path, const char *other);

/* Whether writing to each would write one file, which need not exist yet. */
bool path_same_target(const char *path, const char *other);

/* Whether both exist and, with links followed, the path lies under the folder. */
bool path_is_inside(const char *path, const char *folder);

/* The way from the folder to the path, if it is inside, and otherwise NULL. */
char *path_under(const char *path, const char *folder);

/* The first of STEM, STEM-2 and so on, with the suffix, that nothing in the folder has in any
 * letter case. */
char *path_unused(const char *folder, const char *stem, const char *suffix);

/* The path of a file that a stage names, with either slash between its parts, and in any letter
 * case. NULL unless it is there, and no link or `..` leads out of the folder. */
char *path_find_under(const char *folder, const char *name);
