/* How the rest of this folder reaches the files of a mount. Each function is false or NULL if the
 * path is not under one, and then the disk is to be asked. */
#pragma once

#include "system.h"

bool mounted_status(const char *path, uv_stat_t *status);

/* With `whole`, a file of more than `most` bytes is EFBIG; without it, its start is read. */
bool mounted_read(const char *path, size_t most, bool whole, Bytes *bytes, FileError *error);

/* `*resolved` is NULL if the archive has no such file or folder. */
bool mounted_resolve(const char *path, char **resolved);

/* Adds the files in the folder, which may be the archive itself, or with `deep` all under it. */
bool mounted_list(const char *folder, bool deep, PathList *list);
