#include <kodama/platform/file_manager.h>

#include <kodama/os/path.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

static char *file_url(const char *path)
{
    static const char SCHEME[] = "file://";
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:";
    char *url = memory_alloc(sizeof SCHEME + 3 * strlen(path));
    char *end = url + sprintf(url, "%s", SCHEME);
    for (const char *at = path; *at; at++) {
        end += strchr(PLAIN, *at) ? sprintf(end, "%c", *at)
                                  : sprintf(end, "%%%02X", (unsigned char)*at);
    }
    return url;
}

/* The closing backslash keeps Windows from starting a program that has the folder's name. */
static char *windows_path(const char *path)
{
    char *native = string_format("%s\\", path);
    for (char *slash = strchr(native, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '\\';
    }
    return native;
}

/* On Windows, SDL hands the address to ShellExecuteW, which does not undo a URL's escapes. */
char *file_manager_address(const char *absolute_path)
{
    bool is_posix = absolute_path[0] == '/' && absolute_path[1] != '/';
    return is_posix ? file_url(absolute_path) : windows_path(absolute_path);
}

bool file_manager_show(const char *folder, Problems *problems)
{
    char *absolute = path_resolve(folder);
    char *address = absolute ? file_manager_address(absolute) : NULL;
    bool shown = address && SDL_OpenURL(address) == 0;
    if (!shown) {
        problems_error(problems, (Place){.file = folder}, "cannot open this folder: %s",
                       address ? SDL_GetError() : "it is not there");
    }
    free(address);
    free(absolute);
    return shown;
}
