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
    const char *pack; /* likewise, for a theme */
} Search;

static char *find_own_file(Search search, const char *name, Problems *problems)
{
    char *path = path_find_under(search.folder, name);
    if (!path && search.pack) {
        path = path_find_under(search.pack, name);
    }
    if (!path && search.stage_path) {
        char *pack = pack_folder_of(search.stage_path);
        path = pack ? path_find_under(pack, name) : NULL;
        free(pack);
    }
    if (!path) {
        problems_warn(problems, search.place, "there is no %s \"%s\" in or under %s", search.sort,
                      name,
                      search.stage_path ? "the stage's folder or its pack's"
                      : search.pack     ? "the theme's folder or its pack's"
                                        : "the pack's folder");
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
    return find((Search){"music", assets, folder, NULL, place, NULL}, name, problems);
}

bool music_is_own_file(const char *track)
{
    return track && path_has_suffix(track, OGG_SUFFIX);
}

char *music_ride_layer(const char *piece_path)
{
    char *folder = path_folder(piece_path);
    char *stem = path_stem(piece_path);
    char *path = string_format("%s/%s" RIDE_SUFFIX, folder, stem);
    if (!file_exists(path) || !path_is_inside(path, folder)) {
        free(path);
        path = NULL;
    }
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
    Search search = {setting == STAGE_SETTING_AMBIENCE ? "ambience" : "music",
                     assets,
                     folder,
                     file->path,
                     place_of(file, setting),
                     NULL};
    char *track = find(search, file->settings[setting].text, problems);
    free(folder);
    return track;
}

char *theme_find_track(const ThemeFile *theme, ThemeKey key, Problems *problems)
{
    const ThemeValue *value = &theme->values[key];
    if (!value->text) {
        return NULL;
    }
    const ThemeLevel *level = &theme->levels[value->level];
    Search search = {.sort = key == THEME_AMBIENCE ? "ambience" : "music",
                     .assets = theme->assets,
                     .folder = level->folder,
                     .place = {value->file, value->line, 2},
                     .pack = level->root};
    Problems unseen = {0};
    char *track = find(search, value->text, problems ? problems : &unseen);
    problems_free(&unseen);
    if (music_is_own_file(track) && !path_is_inside(track, level->root)) {
        free(track);
        return NULL;
    }
    return track;
}

static char *usual_ambience(const char *style, const char *assets)
{
    char *path = assets ? string_format("%s/ambience/%s" OGG_SUFFIX, assets, style) : NULL;
    bool is_there = path && file_exists(path);
    free(path);
    return string_copy(is_there ? style : "");
}

static char *find_track(const StageFile *file, StageSetting setting, ThemeKey key,
                        const char *assets)
{
    Problems unseen = {0};
    char *track = find_setting(file, setting, assets, &unseen);
    problems_free(&unseen);
    return track ? track : theme_find_track(&file->theme_file, key, NULL);
}

void stage_find_music(StageFile *file, const char *assets)
{
    const char *style = theme_style(&file->theme_file);
    char *music = find_track(file, STAGE_SETTING_MUSIC, THEME_MUSIC, assets);
    char *ambience = find_track(file, STAGE_SETTING_AMBIENCE, THEME_AMBIENCE, assets);
    file->music = music ? music : string_copy(style);
    file->boss_music = find_track(file, STAGE_SETTING_BOSS_MUSIC, THEME_BOSS_MUSIC, assets);
    file->ambience = ambience ? ambience : usual_ambience(style, assets);
}

void stage_check_music(const StageFile *file, const char *assets, Problems *problems)
{
    free(find_setting(file, STAGE_SETTING_MUSIC, assets, problems));
    free(find_setting(file, STAGE_SETTING_BOSS_MUSIC, assets, problems));
    free(find_setting(file, STAGE_SETTING_AMBIENCE, assets, problems));
    for (ThemeKey key = THEME_MUSIC; key <= THEME_AMBIENCE; key++) {
        free(theme_find_track(&file->theme_file, key, problems));
    }
}

/* A track that no setting names is the theme's. */
static Place place_of_track(const StageFile *file, StageSetting setting, ThemeKey key)
{
    const ThemeValue *value = &file->theme_file.values[key];
    return value->text && !file->settings[setting].text[0] ? (Place){value->file, value->line, 2}
                                                           : place_of(file, setting);
}

int stage_own_tracks(const StageFile *file, OwnTrack tracks[STAGE_TRACK_COUNT])
{
    const OwnTrack all[STAGE_TRACK_COUNT] = {
        {file->music, place_of_track(file, STAGE_SETTING_MUSIC, THEME_MUSIC), true},
        {file->boss_music, place_of_track(file, STAGE_SETTING_BOSS_MUSIC, THEME_BOSS_MUSIC), true},
        {file->ambience, place_of_track(file, STAGE_SETTING_AMBIENCE, THEME_AMBIENCE), false},
    };
    int count = 0;
    for (int i = 0; i < STAGE_TRACK_COUNT; i++) {
        if (music_is_own_file(all[i].path)) {
            tracks[count++] = all[i];
        }
    }
    return count;
}
