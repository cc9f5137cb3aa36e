#include <kodama/stage/look.h>

#include <kodama/os/file.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

static const char MUSIC_SUFFIX[] = ".ogg";

const char *const STAGE_HOURS[] = {"usual",    "dawn", "noon",  "sunset", "night",
                                   "overcast", "fire", "frost", "ghost",  NULL};
const char *const STAGE_WEATHERS[] = {"clear", "rain",   "storm",  "snow",   "blizzard",
                                      "mist",  "leaves", "petals", "embers", NULL};
const char *const STAGE_DARKNESSES[] = {"none", "dim", "deep", "pitch", NULL};
const char *const STAGE_WALLS[] = {"none", "rock", "room", NULL};

StageLook stage_look(const StageFile *file)
{
    const SettingValue *settings = file->settings;
    return (StageLook){(Hour)settings[STAGE_SETTING_HOUR].number,
                       (WeatherType)settings[STAGE_SETTING_WEATHER].number,
                       (DarkLevel)settings[STAGE_SETTING_DARKNESS].number,
                       (WallType)settings[STAGE_SETTING_BACK_WALLS].number};
}

static Place place_of_music(const StageFile *file)
{
    return (Place){file->path, file->settings[STAGE_SETTING_MUSIC].line, 1};
}

static char *find_own_file(const StageFile *file, const char *name, Problems *problems)
{
    char *folder = path_folder(file->path);
    char *path = path_find_under(folder, name);
    free(folder);
    if (!path) {
        problems_warn(problems, place_of_music(file),
                      "there is no music \"%s\" in or under the stage's folder", name);
    }
    return path;
}

static char *find_piece(const StageFile *file, const char *name, const char *assets,
                        Problems *problems)
{
    char *folder = path_join(assets, "music");
    PathList pieces = {0};
    folder_list(folder, MUSIC_SUFFIX, &pieces);
    char *found = NULL;
    char *all = string_copy("none");
    for (int i = 0; i < pieces.count; i++) {
        char *piece = path_stem(pieces.paths[i]);
        char *longer = string_format("%s, %s", all, piece);
        found = !found && word_equals(name, piece) ? string_copy(piece) : found;
        free(piece);
        free(all);
        all = longer;
    }
    if (!found) {
        problems_warn(problems, place_of_music(file),
                      "unknown music \"%s\"; write the name of an Ogg Vorbis file beside the "
                      "stage, with its .ogg, or one of: %s",
                      name, all);
    }
    free(all);
    path_list_free(&pieces);
    free(folder);
    return found;
}

char *stage_find_music(const StageFile *file, const char *assets, Problems *problems)
{
    const char *name = file->settings[STAGE_SETTING_MUSIC].text;
    if (word_equals(name, "none")) {
        return string_copy("");
    }
    Problems unseen = {0};
    Problems *report = problems ? problems : &unseen;
    char *music = NULL;
    if (path_has_suffix(name, MUSIC_SUFFIX)) {
        music = find_own_file(file, name, report);
    } else if (name[0]) {
        music = assets ? find_piece(file, name, assets, report) : string_copy(name);
    }
    problems_free(&unseen);
    return music ? music : string_copy(file->theme);
}

bool stage_has_own_music(const StageFile *file)
{
    return path_has_suffix(file->music, MUSIC_SUFFIX);
}

bool stage_has_folder(const char *path)
{
    return path_has_suffix(path, ".csv") || file_exists(path);
}
