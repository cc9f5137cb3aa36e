#include <kodama/stage/music.h>

#include <kodama/os/file.h>
#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>
#include <string.h>

#define OGG_SUFFIX ".ogg"
#define RIDE_SUFFIX ".ride" OGG_SUFFIX

/* Where a track is looked for. */
typedef struct {
    const char *sort;   /* "music" or "ambience", which is also its folder among the assets */
    const char *assets; /* may be NULL */
    const char *folder;
    const char *stage_path; /* whose pack is tried after the folder; may be NULL */
    Place place;
} Search;

static char *find_own_file(Search search, const char *name, Problems *problems)
{
    char *path = path_find_under(search.folder, name);
    if (!path && search.stage_path) {
        char *pack = pack_folder_of(search.stage_path);
        path = pack ? path_find_under(pack, name) : NULL;
        free(pack);
    }
    if (!path) {
        problems_warn(problems, search.place, "there is no %s \"%s\" in or under %s", search.sort,
                      name,
                      search.stage_path ? "the stage's folder or its pack's" : "the pack's folder");
    }
    return path;
}

static char *find_among_assets(Search search, const char *name, Problems *problems)
{
    char *folder = path_join(search.assets, search.sort);
    PathList files = {0};
    folder_list(folder, OGG_SUFFIX, &files);
    char *found = NULL;
    char *all = string_copy("none");
    for (int i = 0; i < files.count; i++) {
        if (path_has_suffix(files.paths[i], RIDE_SUFFIX)) {
            continue;
        }
        char *track = path_stem(files.paths[i]);
        char *longer = string_format("%s, %s", all, track);
        found = !found && word_equals(name, track) ? string_copy(track) : found;
        free(track);
        free(all);
        all = longer;
    }
    if (!found) {
        problems_warn(problems, search.place,
                      "unknown %s \"%s\"; write the name of an Ogg Vorbis file of your own, with "
                      "its .ogg, or one of: %s",
                      search.sort, name, all);
    }
    free(all);
    path_list_free(&files);
    free(folder);
    return found;
}

static char *find(Search search, const char *name, Problems *problems)
{
    if (!name[0]) {
        return NULL;
    }
    if (word_equals(name, "none")) {
        return string_copy("");
    }
    if (music_is_own_file(name)) {
        return find_own_file(search, name, problems);
    }
    return search.assets ? find_among_assets(search, name, problems) : string_copy(name);
}

char *music_find(const char *folder, const char *name, const char *assets, Place place,
                 Problems *problems)
{
    return find((Search){"music", assets, folder, NULL, place}, name, problems);
}

bool music_is_own_file(const char *track)
{
    return track && path_has_suffix(track, OGG_SUFFIX);
}

char *music_ride_layer(const char *piece_path)
{
    char *folder = path_folder(piece_path);
    char *stem = path_stem(piece_path);
    char *name = string_format("%s" RIDE_SUFFIX, stem);
    char *path = path_find_under(folder, name);
    free(name);
    free(stem);
    free(folder);
    return path;
}

static Place place_of(const StageFile *file, StageSetting setting)
{
    return (Place){file->path, file->settings[setting].line, 1};
}

static char *find_setting(const StageFile *file, StageSetting setting, const char *assets,
                          Problems *problems)
{
    char *folder = path_folder(file->path);
    Search search = {setting == STAGE_SETTING_AMBIENCE ? "ambience" : "music", assets, folder,
                     file->path, place_of(file, setting)};
    char *track = find(search, file->settings[setting].text, problems);
    free(folder);
    return track;
}

static char *usual_ambience(const StageFile *file, const char *assets)
{
    char *path = assets ? string_format("%s/ambience/%s" OGG_SUFFIX, assets, file->theme) : NULL;
    bool is_there = path && file_exists(path);
    free(path);
    return string_copy(is_there ? file->theme : "");
}

void stage_find_music(StageFile *file, const char *assets)
{
    Problems unseen = {0};
    char *music = find_setting(file, STAGE_SETTING_MUSIC, assets, &unseen);
    char *ambience = find_setting(file, STAGE_SETTING_AMBIENCE, assets, &unseen);
    file->music = music ? music : string_copy(file->theme);
    file->boss_music = find_setting(file, STAGE_SETTING_BOSS_MUSIC, assets, &unseen);
    file->ambience = ambience ? ambience : usual_ambience(file, assets);
    problems_free(&unseen);
}

void stage_check_music(const StageFile *file, const char *assets, Problems *problems)
{
    free(find_setting(file, STAGE_SETTING_MUSIC, assets, problems));
    free(find_setting(file, STAGE_SETTING_BOSS_MUSIC, assets, problems));
    free(find_setting(file, STAGE_SETTING_AMBIENCE, assets, problems));
}

int stage_own_tracks(const StageFile *file, OwnTrack tracks[STAGE_TRACK_COUNT])
{
    const OwnTrack all[STAGE_TRACK_COUNT] = {
        {file->music, place_of(file, STAGE_SETTING_MUSIC), true},
        {file->boss_music, place_of(file, STAGE_SETTING_BOSS_MUSIC), true},
        {file->ambience, place_of(file, STAGE_SETTING_AMBIENCE), false},
    };
    int count = 0;
    for (int i = 0; i < STAGE_TRACK_COUNT; i++) {
        if (music_is_own_file(all[i].path)) {
            tracks[count++] = all[i];
        }
    }
    return count;
}
