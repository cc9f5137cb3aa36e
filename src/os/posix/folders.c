#include "system.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>

static const char USER_FOLDER_IN_HOME[] = "Library/Application Support/Kodama";

char *system_executable_path(void)
{
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? path_resolve(path) : NULL;
}
#else
static const char USER_FOLDER_IN_HOME[] = ".local/share/kodama";

char *system_executable_path(void)
{
    return path_resolve("/proc/self/exe");
}
#endif

enum { NEW_FOLDER_MODE = 0777 };

char *system_user_folder(void)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/') {
        return path_join(data_home, "kodama");
    }
    const char *home = getenv("HOME");
    return home && home[0] ? path_join(home, USER_FOLDER_IN_HOME) : NULL;
}

char *system_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? string_copy(value) : NULL;
}

size_t system_root_length(const char *path)
{
    return path[0] == '/';
}

bool system_is_separator(char letter)
{
    return letter == '/';
}

char *path_resolve(const char *path)
{
    return realpath(path, NULL);
}

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

FileError system_make_folder(const char *path)
{
    return mkdir(path, NEW_FOLDER_MODE) == 0 ? 0 : errno;
}

FileError system_visit_folder(const char *folder, EntryVisit *visit, void *context)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return errno;
    }
    FileError error = 0;
    for (const struct dirent *entry = readdir(entries); entry && !error; entry = readdir(entries)) {
        error = visit(context, entry->d_name);
    }
    closedir(entries);
    return error;
}
