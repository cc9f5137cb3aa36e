#include "pack_contents.h"

#include <kodama/os/path.h>
#include <kodama/sim/geometry.h>
#include <kodama/stage/music.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>

static void add(PathList *list, const char *path)
{
    bool is_new = path;
    for (int i = 0; is_new && i < list->count; i++) {
        is_new = strcmp(list->paths[i], path) != 0;
    }
    if (is_new) {
        path_list_add(list, path);
    }
}

void pack_list_music(const Pack *pack, const char *assets, PathList *list, Problems *problems)
{
    const Manifest *manifest = &pack->manifest;
    for (int i = -1; i < manifest->page_count; i++) {
        const char *name = i < 0 ? manifest->fields[PACK_MUSIC] : manifest->pages[i].music;
        int line = i < 0 ? manifest->field_lines[PACK_MUSIC] : manifest->pages[i].line;
        char *track = name ? music_find(pack->path, name, assets,
                                        (Place){pack->manifest_path, line, 0}, problems)
                           : NULL;
        add(list, music_is_own_file(track) ? track : NULL);
        free(track);
    }
}

static bool starts_with_any(const char *name, const char *const *starts, int count)
{
    char *folded = path_fold(name);
    bool found = false;
    for (int i = 0; !found && i < count; i++) {
        found = strncmp(folded, starts[i], strlen(starts[i])) == 0;
    }
    free(folded);
    return found;
}

static bool is_always_used(const char *name)
{
    static const char *const FOLDERS[] = {"sprites/", "animations/", "text/", "sounds/",
                                          "music/jingles/"};
    static const char *const NOTES[] = {"readme", "licen", "credits", "copying", "authors"};
    return starts_with_any(name, NOTES, COUNT_OF(NOTES)) ||
           (starts_with_any(name, FOLDERS, COUNT_OF(FOLDERS)) &&
            (path_has_suffix(name, ".csv") || path_has_suffix(name, ".png") ||
             path_has_suffix(name, ".ogg")));
}

void pack_list_own_files(const Pack *pack, const char *assets, PathList *list)
{
    Problems told_on_checking = {0};
    pack_list_music(pack, assets, list, &told_on_checking);
    problems_free(&told_on_checking);
    add(list, campaign_has_map(pack->campaign) ? pack->campaign->path : NULL);
    add(list, pack_find(pack, pack->manifest.fields[PACK_COVER]));
    for (int i = 0; i < pack->manifest.page_count; i++) {
        add(list, pack_find(pack, pack->manifest.pages[i].picture));
        add(list, pack_find(pack, pack->manifest.pages[i].file));
    }
    for (int i = 0; i < pack->files.list.count; i++) {
        if (is_always_used(pack_files_name(&pack->files, pack->files.list.paths[i]))) {
            path_list_add(list, pack->files.list.paths[i]);
        }
    }
}

void pack_list_routes(const Pack *pack, int place, const Stage *stage, PathList *list,
                      Problems *problems)
{
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++) {
        const char *path = pack_find_route(pack, place, kind);
        Replay replay;
        bool is_read = pack_load_route(pack, place, kind, &replay, problems);
        const char *fault = is_read ? stage_route_fault(&replay, stage) : NULL;
        if (fault) {
            problems_warn(problems, (Place){.file = path},
                          "this replay %s, so it cannot give the stage %s; `kodama routes` mends "
                          "or replaces it",
                          fault, kind == ROUTE_GOLD ? "its medals" : "its best route");
        }
        add(list, is_read && !fault ? path : NULL);
        replay_free(&replay);
    }
}

char *pack_name_in_zip(const Pack *pack, const char *stage_path, const char *path)
{
    const char *name = pack_files_name(&pack->files, path);
    if (strncmp(path, pack->path, strlen(pack->path)) == 0 && pack_find(pack, name)) {
        return string_copy(name);
    }
    /* A folder with no pack.csv may lie in a pack, whose themes and music its stages then use. */
    return pack_name_under(pack->path, stage_path, path);
}

char *pack_name_under(const char *folder, const char *stage_path, const char *path)
{
    char *outer = pack_folder_of(stage_path);
    char *found = path_under(path, folder);
    found = found ? found : path_under(path, outer);
    free(outer);
    const char *theme = strstr(path, "/themes/");
    return found ? found : string_copy(theme ? theme + 1 : path_name(path));
}
