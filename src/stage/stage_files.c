#include <kodama/stage/stage_files.h>

#include <kodama/csv/name_table.h>
#include <kodama/os/path.h>
#include <kodama/stage/music.h>

#include <stdlib.h>

typedef struct {
    PathList *list;
    NameTable listed;
    const char *assets;
} Gatherer;

static bool is_new(Gatherer *gatherer, const char *path)
{
    bool is_listed = name_table_find(&gatherer->listed, path);
    if (!is_listed) {
        name_table_add(&gatherer->listed, path, 1);
    }
    return !is_listed;
}

static void add_any(Gatherer *gatherer, const char *path)
{
    if (is_new(gatherer, path)) {
        path_list_add(gatherer->list, path);
    }
}

static void add(Gatherer *gatherer, const char *path)
{
    if (path && !(gatherer->assets && path_is_inside(path, gatherer->assets))) {
        add_any(gatherer, path);
    }
}

static void add_folder(Gatherer *gatherer, const ThemeLevel *level, const char *name,
                       const char *suffix)
{
    char *folder = path_join(level->folder, name);
    PathList files = {0};
    folder_list(folder, suffix, &files);
    for (int i = 0; i < files.count; i++) {
        if (path_is_inside(files.paths[i], level->root)) {
            add_any(gatherer, files.paths[i]);
        }
    }
    path_list_free(&files);
    free(folder);
}

static void add_theme(Gatherer *gatherer, const ThemeLevel *level)
{
    static const char *const FOLDERS[] = {"", "sprites", "animations", "hours"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        add_folder(gatherer, level, FOLDERS[i], ".csv");
        add_folder(gatherer, level, FOLDERS[i], ".png");
    }
}

static void add_track(Gatherer *gatherer, const char *track)
{
    if (music_is_own_file(track)) {
        char *layer = music_ride_layer(track);
        add_any(gatherer, track);
        if (layer) {
            add_any(gatherer, layer);
        }
        free(layer);
    }
}

void stage_list_files(const StageFile *file, const char *assets, PathList *list)
{
    Gatherer gatherer = {.list = list, .assets = assets};
    for (int i = 0; i < list->count; i++) {
        is_new(&gatherer, list->paths[i]);
    }
    for (int i = 0; i < file->layer_count; i++) {
        add(&gatherer, file->layers[i].image);
    }
    add_track(&gatherer, file->music);
    add_track(&gatherer, file->boss_music);
    add_track(&gatherer, file->ambience);
    const ThemeFile *theme = &file->theme_file;
    for (ThemeKey key = THEME_MUSIC; key <= THEME_AMBIENCE; key++) {
        /* Even one that the stage plays another in place of, since theme.csv still names it. */
        char *track = theme_find_track(theme, key, NULL);
        add_track(&gatherer, track);
        free(track);
    }
    for (int i = 0; i < theme->level_count && !theme->levels[i].is_shipped; i++) {
        add_theme(&gatherer, &theme->levels[i]);
    }
    name_table_free(&gatherer.listed, free);
}
