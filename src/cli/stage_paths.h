/* The stages that a command's arguments name: each is a stage's file, or a pack of them. */
#pragma once

#include "command.h"

#include <kodama/store/pack.h>

typedef struct {
    PathList stages;
    Pack *pack; /* NULL unless it is one; the paths last while it is open */
} StagePaths;

/* A pack that cannot be opened, is damaged or is empty gives errors and no path. */
StagePaths stage_paths_open(const char *argument, Problems *problems);
void stage_paths_close(StagePaths *paths);

/* Mounts the zip that a path such as a.kodama/1.csv leads into. NULL if there is none. */
Mount *mount_zip_above(const char *path, Problems *problems);
