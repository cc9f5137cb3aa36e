#include <kodama/os/folders.h>

#include <kodama/os/file.h>
#include <kodama/os/memory.h>
#include <kodama/os/path.h>

#include <stdlib.h>

#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>

static const char USER_FOLDER_IN_HOME[] = "Library/Application Support/Kodama";

static char *executable_path(void)
{
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? path_resolve(path) : NULL;
}
#else
static const char USER_FOLDER_IN_HOME[] = ".local/share/kodama";

static char *executable_path(void)
{
    return path_resolve("/proc/self/exe");
}
#endif

/* Where the data may be, from the executable's folder, best first. */
static const char *const DATA_PLACES[] = {".", "../share/kodama", "..", "../.."};

/* Other programs have folders named assets too, so look for one that only this game's has. */
static char *data_folder_at(const char *base, const char *place)
{
    char *mark = string_format("%s/%s/assets/themes/forest", base, place);
    char *folder = mark && folder_exists(mark) ? path_join(base, place) : NULL;
    char *resolved = folder ? path_resolve(folder) : NULL;
    free(mark);
    free(folder);
    return resolved;
}

static char *data_folder(void)
{
    char *executable = executable_path();
    char *base = executable ? path_folder(executable) : NULL;
    char *found = NULL;
    for (size_t i = 0; base && !found && i < sizeof DATA_PLACES / sizeof *DATA_PLACES; i++) {
        found = data_folder_at(base, DATA_PLACES[i]);
    }
    free(executable);
    free(base);
    return found ? found : data_folder_at(KODAMA_SOURCE_DIR, ".");
}

static char *user_folder(void)
{
    const char *own = getenv("KODAMA_HOME");
    if (own && own[0]) {
        return string_copy(own);
    }
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/') {
        return path_join(data_home, "kodama");
    }
    const char *home = getenv("HOME");
    return home && home[0] ? path_join(home, USER_FOLDER_IN_HOME) : NULL;
}

static char *join_and_free(char *folder, const char *name)
{
    char *path = folder ? path_join(folder, name) : NULL;
    free(folder);
    return path;
}

char *folders_data(const char *name)
{
    return join_and_free(data_folder(), name);
}

char *folders_user(const char *name)
{
    return join_and_free(user_folder(), name);
}
