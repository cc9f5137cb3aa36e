#include "stage_paths.h"

#include <stdlib.h>

StagePaths stage_paths_open(const char *argument, Problems *problems)
{
    StagePaths paths = {0};
    if (!pack_is_named(argument)) {
        path_list_add(&paths.stages, argument);
        return paths;
    }
    paths.pack = pack_open(argument, problems);
    if (paths.pack &&
        !(pack_expect_stages(paths.pack, problems) && pack_verify(paths.pack, problems))) {
        stage_paths_close(&paths);
    }
    for (int i = 0; paths.pack && i < paths.pack->campaign->place_count; i++) {
        if (paths.pack->places[i].path) {
            path_list_add(&paths.stages, paths.pack->places[i].path);
        }
    }
    return paths;
}

void stage_paths_close(StagePaths *paths)
{
    path_list_free(&paths->stages);
    pack_close(paths->pack);
    paths->pack = NULL;
}

Mount *mount_zip_above(const char *path, Problems *problems)
{
    Mount *mount = NULL;
    for (const char *end = strpbrk(path, "/\\"); end && !mount; end = strpbrk(end + 1, "/\\")) {
        char *zip = string_format("%.*s", (int)(end - path), path);
        char *folder_name = NULL;
        mount = zip_is_named(zip) && file_is_regular(zip) ? zip_mount(zip, &folder_name, problems)
                                                          : NULL;
        free(folder_name);
        free(zip);
    }
    return mount;
}
