/* A folder for one test's files. Anything that goes wrong here fails the test. */
#pragma once

#include <kodama/os/file.h>

enum { MAX_TEMP_PATHS = 64 };

typedef struct {
    char *path;
    char *given[MAX_TEMP_PATHS];
    int given_count;
} TempFolder;

TempFolder temp_folder_make(void);
void temp_folder_remove(TempFolder *folder);     /* with all that is in it */
int temp_folder_count(const TempFolder *folder); /* of what is directly in it, hidden or not */

char *read_text(const char *path); /* all of any file, from malloc */

/* Each returns a path that lasts until the folder is removed. The name may have folders in it. */
const char *temp_path(TempFolder *folder, const char *name);
const char *temp_write(TempFolder *folder, const char *name, const char *text);
const char *temp_write_bytes(TempFolder *folder, const char *name, const void *data, size_t size);
