#include "stage_search.h"

#include "scene_stack.h"

#include <kodama/os/path.h>
#include <kodama/store/pack_library.h>
#include <kodama/store/reach.h>

#include <stdlib.h>

typedef struct {
    const AppSetup *setup;
    const Replay *run;
    FoundStage found;
} Search;

static bool is_the_stage(Search *search, const StageFile *file)
{
    PlainName name = plain_name(file->name, STAGE_NAME_LETTERS);
    search->found.has_other_version |= strcmp(name.text, search->run->stage_name.text) == 0;
    return file->stage.hash == search->run->stage_hash;
}

static bool holds_the_stage(Search *search, const char *path)
{
    StageFile file;
    Problems ignored = {0};
    bool holds = stage_file_load(&file, path, art_folder(search->setup->art), &ignored) &&
                 is_the_stage(search, &file);
    stage_file_free(&file);
    problems_free(&ignored);
    return holds;
}

/* Takes the stage, unless it is among those that are barred. It frees their list. */
static void take_if_reached(Search *search, const char *path, PathList barred)
{
    bool is_barred = false;
    for (int i = 0; i < barred.count; i++) {
        is_barred |= strcmp(barred.paths[i], path) == 0 || path_same_file(barred.paths[i], path);
    }
    path_list_free(&barred);
    search->found.is_unreached |= is_barred;
    search->found.path = is_barred ? NULL : string_copy(path);
}

static void try_tree(Search *search, const char *root)
{
    const AppSetup *setup = search->setup;
    PathList folders = {0};
    if (root && !search->found.path) {
        folder_list_tree(root, &folders);
    }
    for (int i = 0; i < folders.count && !search->found.path; i++) {
        PathList files = {0};
        folder_list(folders.paths[i], ".csv", &files);
        for (int j = 0; j < files.count && !search->found.path; j++) {
            if (holds_the_stage(search, files.paths[j])) {
                take_if_reached(search, files.paths[j],
                                stages_out_of_reach(setup->stage_folder, setup->save_folder));
            }
        }
        path_list_free(&files);
    }
    path_list_free(&folders);
}

static Pack *open_quietly(const char *path)
{
    Problems told_in_the_list = {0};
    Pack *pack = pack_open(path, &told_in_the_list);
    problems_free(&told_in_the_list);
    return pack;
}

static void try_pack(Search *search, const char *pack_path)
{
    Pack *pack = open_quietly(pack_path);
    for (int i = 0; pack && i < pack->campaign->place_count && !search->found.path; i++) {
        const char *path = pack->places[i].path;
        if (path && holds_the_stage(search, path)) {
            char *saves = pack_save_folder(pack, search->setup->save_folder);
            take_if_reached(search, path, pack_stages_out_of_reach(pack, saves));
            free(saves);
        }
    }
    if (search->found.path) {
        search->found.pack = pack;
    } else {
        pack_close(pack);
    }
}

/* The scene that has its zip open may be the one that the race replaces. */
static void try_stage_in_play(Search *search, const Playthrough *in_play)
{
    if (in_play && in_play->has_file && is_the_stage(search, in_play->live.file)) {
        char *zip = mount_root_of(in_play->live.file->path);
        search->found.path = string_copy(in_play->live.file->path);
        search->found.pack = zip ? open_quietly(zip) : NULL;
        free(zip);
    }
}

FoundStage stage_search(App *app, const Replay *run)
{
    Search search = {.setup = &app->setup, .run = run};
    try_stage_in_play(&search, stack_base(app)->playthrough);
    try_tree(&search, app->setup.stage_folder);
    try_tree(&search, app->setup.own_stage_folder);
    PathList packs = pack_library_list(app->setup.settings_folder, app->setup.stage_folder);
    for (int i = 0; i < packs.count && !search.found.path; i++) {
        try_pack(&search, packs.paths[i]);
    }
    path_list_free(&packs);
    return search.found;
}
