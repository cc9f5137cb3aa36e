#include <kodama/store/folder_lock.h>

#include <kodama/os/path.h>

#include <stdlib.h>

enum { WAIT_MS = 1000 };

FileLock *folder_lock(const char *folder)
{
    char *path = path_join(folder, ".lock");
    FileLock *lock = NULL;
    file_lock(path, WAIT_MS, &lock);
    free(path);
    return lock;
}

FileLock *folder_lock_for(const char *path)
{
    char *folder = path_folder(path);
    FileLock *lock = folder_lock(folder);
    free(folder);
    return lock;
}
