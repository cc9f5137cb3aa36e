/* A name is only ever compared with those of the folders that are there. It is never joined to a
 * path, so no name can lead anywhere else. */

#include "theme_places.h"

#include <kodama/csv/word_map.h>
#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>

enum { MAX_LISTED = 12 };

static void add_place(ThemePlaces *places, const char *parent, const char *root, const char *assets)
{
    char *folder = path_join(parent, "themes");
    bool is_own = parent != assets;
    bool is_wanted =
        !is_own || (folder_exists(folder) && !(assets && path_same_file(parent, assets)));
    if (is_wanted) {
        places->items[places->count++] =
            (ThemePlace){string_copy(folder), string_copy(root), is_own};
    }
    free(folder);
}

ThemePlaces theme_places_of(ThemeSearch search)
{
    ThemePlaces places = {0};
    if (search.stage_path && stage_has_folder(search.stage_path)) {
        char *beside = path_folder(search.stage_path);
        char *pack = pack_folder_of(search.stage_path);
        if (path_is_inside(beside, pack) && !path_same_file(beside, pack)) {
            add_place(&places, beside, pack, search.assets);
        }
        add_place(&places, pack, pack, search.assets);
        free(pack);
        free(beside);
    }
    if (search.assets) {
        add_place(&places, search.assets, search.assets, search.assets);
    }
    return places;
}

void theme_places_free(ThemePlaces *places)
{
    for (int i = 0; i < places->count; i++) {
        free(places->items[i].folder);
        free(places->items[i].root);
    }
    *places = (ThemePlaces){0};
}

static bool has_file(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    bool exists = file_exists(path);
    free(path);
    return exists;
}

/* A maker may keep other things in a folder of that name, such as the images of layers. */
static bool is_theme(const ThemePlace *place, const char *folder)
{
    return !place->is_own || has_file(folder, THEME_FILE_NAME) ||
           has_file(folder, "sprites/things.csv");
}

/* With `any_folder`, one that lacks what makes it a theme counts too. */
static char *find_in(const ThemePlace *place, const char *name, bool any_folder, FileError *error)
{
    PathList folders = {0};
    FileError own = folder_list_folders(place->folder, &folders);
    *error = file_error_is_transient(own) ? own : *error;
    char *found = NULL;
    for (int i = 0; i < folders.count && !found; i++) {
        const char *folder = folders.paths[i];
        if (word_equals(name, path_name(folder)) && (any_folder || is_theme(place, folder))) {
            found = string_copy(folder);
        }
    }
    path_list_free(&folders);
    return found;
}

char *theme_places_find(ThemePlaces *places, const char *name, int *place)
{
    for (int i = *place; i < places->count; i++) {
        char *folder = find_in(&places->items[i], name, false, &places->error);
        if (folder) {
            *place = i;
            return folder;
        }
    }
    return NULL;
}

static PathList list_names(const ThemePlaces *places, int first)
{
    PathList names = {0};
    WordMap seen = {0};
    for (int i = first; i < places->count; i++) {
        PathList folders = {0};
        folder_list_folders(places->items[i].folder, &folders);
        for (int j = 0; j < folders.count; j++) {
            const char *name = path_name(folders.paths[j]);
            if (!word_map_find(&seen, name) && is_theme(&places->items[i], folders.paths[j])) {
                word_map_put(&seen, name, 1);
                path_list_add(&names, name);
            }
        }
        path_list_free(&folders);
    }
    word_map_free(&seen);
    return names;
}

PathList theme_names(ThemeSearch search)
{
    ThemePlaces places = theme_places_of(search);
    PathList names = list_names(&places, 0);
    theme_places_free(&places);
    return names;
}

static char *list_known(const ThemePlaces *places, const char *name, int first)
{
    PathList names = list_names(places, first);
    Suggestion suggestion = {.typed = name};
    suggestion_offer_all(&suggestion, (const char *const *)names.paths, names.count);
    char *known = string_copy(names.count > 0 ? "" : "none");
    for (int i = 0; i < names.count && i <= MAX_LISTED; i++) {
        char *longer = string_format("%s%s%s", known, i > 0 ? ", " : "",
                                     i < MAX_LISTED ? names.paths[i] : "and more");
        free(known);
        known = longer;
    }
    char *message = string_format("unknown theme \"%s\" (the themes here: %s)%s", name, known,
                                  suggestion_text(&suggestion));
    free(known);
    path_list_free(&names);
    return message;
}

char *theme_places_explain(const ThemePlaces *places, const char *name, int first)
{
    for (int i = first; i < places->count; i++) {
        char *folder = find_in(&places->items[i], name, true, &(FileError){0});
        if (folder) {
            free(folder);
            return string_format("the folder of the theme \"%s\" has no " THEME_FILE_NAME
                                 "; write one with the row base," THEME_USUAL,
                                 name);
        }
    }
    return list_known(places, name, first);
}

char *theme_find_name(const char *name, ThemeSearch search, char **why_not)
{
    ThemePlaces places = theme_places_of(search);
    char *folder = theme_places_find(&places, name, &(int){0});
    char *found = folder ? string_copy(path_name(folder)) : NULL;
    if (!folder && (!search.assets || places.error || word_equals(name, THEME_USUAL))) {
        char word[WORD_SIZE];
        word_fold(name, word);
        found = string_copy(word);
    } else if (!folder) {
        *why_not = theme_places_explain(&places, name, 0);
    }
    free(folder);
    theme_places_free(&places);
    return found;
}
