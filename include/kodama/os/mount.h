/* Archives that are read in place. While one is mounted, its files have paths under its own, such
 * as "packs/a.kodama/1.csv", and file.h and path.h read and list them from any thread. Their names
 * match as path_fold does, and no `..` leads out. Nothing can be written there.
 *
 * The table of mounts is the program's one mutable global. Like the system's own, it is part of
 * what a path means, so no reader needs to know of archives. */
#pragma once

#include <kodama/os/file.h>

typedef struct {
    char *name; /* from the archive's root, divided by `/`; the mount frees it */
    size_t size;
    void *entry; /* for the source */
} MountedFile;

typedef struct {
    void *context;
    /* Reads the first `size` bytes of the entry. Only one thread calls it at a time. */
    FileError (*read)(void *context, const MountedFile *file, char *bytes, size_t size);
    void (*close)(void *context);
} MountSource;

typedef struct Mount Mount;

/* Takes over the source and the array. Of two mounts at one path, the later is seen. */
Mount *mount_add(const char *path, MountedFile *files, int count, MountSource source);
void mount_remove(Mount *mount); /* NULL is fine; a read that is under way finishes */

/* The start of the path that names a mounted archive, on the heap; or NULL. */
char *mount_root_of(const char *path);
