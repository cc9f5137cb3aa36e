/* Notices that a file has been saved. Editors empty a file and fill it, or take it away and put
 * another in its place, so a change counts only once the file has stayed the same for a moment. */
#pragma once

#include <kodama/os/file.h>

typedef struct {
    FileStamp known; /* as last reported */
    FileStamp seen;  /* as last looked at */
    int ticks;       /* since `seen` changed, for as long as that matters */
} FileWatch;

/* Call it before reading the file, so that a save during the read is noticed. */
FileWatch file_watch_start(const char *path);

/* True once for each save. A pipe or a device that takes the file's place is no save. */
bool file_watch_tick(FileWatch *watch, const char *path);
