#include <kodama/platform/file_manager.h>

#include <kodama/os/path.h>

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

char *file_manager_url(const char *absolute_path)
{
    static const char SCHEME[] = "file:///";
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:";
    char *url = malloc(sizeof SCHEME + 3 * strlen(absolute_path));
    if (!url) {
        return NULL;
    }
    char *end = url + sprintf(url, "%s", SCHEME);
    for (const char *at = absolute_path + (*absolute_path == '/'); *at; at++) {
        end += strchr(PLAIN, *at) ? sprintf(end, "%c", *at)
                                  : sprintf(end, "%%%02X", (unsigned char)*at);
    }
    return url;
}

bool file_manager_show(const char *folder, Problems *problems)
{
    char *absolute = path_resolve(folder);
    char *url = file_manager_url(absolute ? absolute : folder);
    bool shown = url && SDL_OpenURL(url) == 0;
    if (!url) {
        problems_out_of_memory(problems, folder);
    } else if (!shown) {
        problems_error(problems, (Place){.file = folder}, "cannot open this folder: %s",
                       SDL_GetError());
    }
    free(url);
    free(absolute);
    return shown;
}
