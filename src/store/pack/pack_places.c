#include "pack_places.h"

#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>

/* A place names the files of best runs, and starts a row of a save. */
static const char UNFIT_FOR_A_PLACE[] = "/\\:[*?\"<>|";

/* The name may lack its .csv. */
static const char *find_stage(const Pack *pack, const char *name)
{
    char *longer = string_format("%s.csv", name);
    const char *path = pack_find(pack, name);
    path = path ? path : pack_find(pack, longer);
    free(longer);
    return path;
}

int pack_find_place(const Pack *pack, const char *name)
{
    const char *path = find_stage(pack, name);
    for (int i = 0; path && i < pack->campaign->place_count; i++) {
        if (pack->places[i].path && strcmp(pack->places[i].path, path) == 0) {
            return i;
        }
    }
    return campaign_find(pack->campaign, name);
}

static bool is_in_inner_pack(const Pack *pack, const char *name)
{
    bool found = false;
    for (const char *end = strchr(name, '/'); end && !found; end = strchr(end + 1, '/')) {
        char *inner = string_format("%.*s/" PACK_FILE_NAME, (int)(end - name), name);
        found = pack_find(pack, inner);
        free(inner);
    }
    return found;
}

/* The files that have this role, but for those of a pack inside this one. */
static PathList find_by_role(const Pack *pack, FileRole role, int most)
{
    PathList found = {0};
    for (int i = 0; i < pack->files.list.count && found.count <= most; i++) {
        const char *path = pack->files.list.paths[i];
        const char *name = pack_files_name(&pack->files, path);
        if (!is_in_inner_pack(pack, name) && pack_file_role(path, name) == role) {
            path_list_add(&found, path);
        }
    }
    return found;
}

PathList pack_list_stage_files(const Pack *pack)
{
    return find_by_role(pack, ROLE_OF_STAGE, PACK_MAX_STAGES);
}

static void add_stage(Pack *pack, const char *path, const ManifestStage *row, Problems *problems)
{
    Campaign *campaign = pack->campaign;
    const char *name = row->place ? row->place : pack_files_name(&pack->files, path);
    bool fits = strlen(name) < WORD_SIZE && !strpbrk(name, UNFIT_FOR_A_PLACE);
    char *id = fits ? string_copy(name) : pack_unique_name(name);
    MapPlace place = {
        .kind = PLACE_STAGE, .after = NOT_ON_MAP, .bells = row->bells, .line = row->line};
    snprintf(place.id, sizeof place.id, "%s", id);
    if (campaign_find(campaign, id) >= 0) {
        problems_error(problems, (Place){row->line ? pack->manifest_path : path, row->line, 0},
                       "a second stage called \"%s\"", name);
    }
    free(id);
    /* A stage that bells open is an extra, so it holds up no other. */
    for (int i = 0; pack->manifest.in_order && i < campaign->place_count; i++) {
        place.after = campaign->places[i].bells == 0 ? i : place.after;
    }
    pack->places[campaign->place_count] = (PackPlace){string_copy(path), row->difficulty};
    campaign_add_place(campaign, &place);
}

static void list_named_stages(Pack *pack, Problems *problems)
{
    for (int i = 0; i < pack->manifest.stage_count; i++) {
        const ManifestStage *row = &pack->manifest.stages[i];
        const char *path = find_stage(pack, row->file);
        if (path) {
            add_stage(pack, path, row, problems);
        } else {
            problems_error(problems, (Place){pack->manifest_path, row->line, 0},
                           "the pack has no file \"%s\"", row->file);
        }
    }
}

static void list_all_stages(Pack *pack, Problems *problems)
{
    PathList stages = pack_list_stage_files(pack);
    if (stages.count > PACK_MAX_STAGES) {
        problems_error(problems, (Place){.file = pack->path}, "a pack can have %d stages at most",
                       PACK_MAX_STAGES);
    }
    for (int i = 0; stages.count <= PACK_MAX_STAGES && i < stages.count; i++) {
        add_stage(pack, stages.paths[i], &(ManifestStage){.difficulty = NOT_RATED}, problems);
    }
    path_list_free(&stages);
}

/* A stage that is missing keeps its place, and the map says so on its sign. */
static void read_map(Pack *pack, const char *path, Problems *problems)
{
    pack->campaign = campaign_load(path, problems);
    for (int i = 0; pack->campaign && i < pack->campaign->place_count; i++) {
        const MapPlace *place = &pack->campaign->places[i];
        const char *found = find_stage(pack, place->file);
        pack->places[i].difficulty = NOT_RATED;
        if (place->kind == PLACE_STAGE || place->kind == PLACE_VILLAGE) {
            char **file = place->kind == PLACE_STAGE ? &pack->places[i].path : &pack->village_path;
            *file = found ? string_copy(found) : path_join(pack->path, place->file);
        }
    }
    for (int i = 0; pack->campaign && i < pack->manifest.stage_count; i++) {
        const ManifestStage *row = &pack->manifest.stages[i];
        int place = pack_find_place(pack, row->file);
        if (place >= 0) {
            pack->places[place].difficulty = row->difficulty;
        } else {
            problems_warn(problems, (Place){pack->manifest_path, row->line, 0},
                          "\"%s\" has no place on the map, so it cannot be played", row->file);
        }
    }
}

/* NULL if it has none, or after an error. */
static char *find_map(const Pack *pack, Problems *problems)
{
    const char *named = pack->manifest.fields[PACK_MAP];
    if (named && pack_find(pack, named)) {
        return string_copy(pack_find(pack, named));
    }
    if (named && !word_equals(named, "none")) {
        problems_error(problems,
                       (Place){pack->manifest_path, pack->manifest.field_lines[PACK_MAP], 2},
                       "the pack has no file \"%s\"", named);
    }
    PathList maps = named ? (PathList){0} : find_by_role(pack, ROLE_OF_MAP, 1);
    char *path = maps.count == 1 ? string_copy(maps.paths[0]) : NULL;
    if (maps.count > 1) {
        problems_error(problems, (Place){.file = pack->path},
                       "\"%s\" and \"%s\" are both maps; name one in a row map,FILE of pack.csv",
                       pack_files_name(&pack->files, maps.paths[0]),
                       pack_files_name(&pack->files, maps.paths[1]));
    }
    path_list_free(&maps);
    return path;
}

bool pack_find_places(Pack *pack, Problems *problems)
{
    int errors_before = problems->error_count;
    pack->places = memory_array(PACK_MAX_STAGES, sizeof *pack->places);
    char *map = find_map(pack, problems);
    if (map) {
        read_map(pack, map, problems);
    } else {
        pack->campaign = campaign_create(pack->manifest_path ? pack->manifest_path : pack->path);
        bool has_list = pack->manifest.stage_count > 0 || pack->manifest.has_stage_header;
        (has_list ? list_named_stages : list_all_stages)(pack, problems);
    }
    free(map);
    return problems->error_count == errors_before;
}
