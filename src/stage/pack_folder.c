#include <kodama/stage/pack_folder.h>

#include <kodama/os/memory.h>
#include <kodama/os/mount.h>
#include <kodama/os/path.h>

#include <stdlib.h>

static bool has_pack_file(const char *folder)
{
    static const char *const SPELLINGS[] = {PACK_FILE_NAME, "Pack.csv", "PACK.CSV", "pack.CSV"};
    bool found = false;
    /* Listing every folder above each stage would make a long list of stages slow. */
    for (size_t i = 0; !found && i < sizeof SPELLINGS / sizeof *SPELLINGS; i++) {
        char *path = path_join(folder, SPELLINGS[i]);
        found = file_is_regular(path);
        free(path);
    }
    return found;
}

char *pack_folder_of(const char *stage_path)
{
    char *root = mount_root_of(stage_path);
    if (root) {
        return root;
    }
    char *own = path_folder(stage_path);
    char *folder = has_pack_file(own) ? NULL : path_resolve(own);
    for (int depth = 0; folder && !root && depth < PACK_MAX_DEPTH; depth++) {
        char *parent = path_folder(folder);
        free(folder);
        folder = parent;
        root = has_pack_file(folder) ? string_copy(folder) : NULL;
    }
    free(folder);
    if (root) {
        free(own);
    }
    return root ? root : own;
}

bool stage_is_in_pack(const char *stage_path)
{
    char *folder = pack_folder_of(stage_path);
    bool is_in_pack = file_is_regular(folder) || has_pack_file(folder);
    free(folder);
    return is_in_pack;
}

bool stage_has_folder(const char *path)
{
    return path_has_suffix(path, ".csv") || file_exists(path);
}
