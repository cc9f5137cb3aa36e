#include "catalog.h"

#include "errors.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/stage/stage_file.h>
#include <kodama/store/pack_files.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>
#include <string.h>

Catalog catalog_make(const char *game_folder, const char *own_folder, const Art *art)
{
    return (Catalog){.game_folder = game_folder, .own_folder = own_folder, .art = art};
}

void catalog_free(Catalog *catalog)
{
    for (int i = 0; i < catalog->count; i++) {
        CatalogEntry *entry = &catalog->entries[i];
        free(entry->path);
        free(entry->heading);
        free(entry->name);
        free(entry->note);
    }
    free(catalog->entries);
    path_list_free(&catalog->hidden);
    name_table_free(&catalog->roles, free);
    *catalog = catalog_make(catalog->game_folder, catalog->own_folder, catalog->art);
}

/* An index, or -1. */
static int catalog_find(const Catalog *catalog, const char *path)
{
    for (int i = 0; i < catalog->count; i++) {
        if (strcmp(catalog->entries[i].path, path) == 0) {
            return i;
        }
    }
    return -1;
}

void catalog_hide(Catalog *catalog, PathList paths)
{
    path_list_free(&catalog->hidden);
    catalog->hidden = paths;
}

typedef struct {
    FileStamp stamp;
    FileRole role;
} KnownRole;

static bool is_listed(Catalog *catalog, const char *path, const char *name)
{
    KnownRole *known = name_table_find(&catalog->roles, path);
    known = known ? known : name_table_add(&catalog->roles, path, sizeof *known);
    FileStamp stamp = file_stamp(path);
    if (!file_stamp_equal(stamp, known->stamp)) {
        *known = (KnownRole){stamp, pack_file_role(path, name)};
    }
    bool listed = known->role == ROLE_OF_STAGE;
    for (int i = 0; listed && i < catalog->hidden.count; i++) {
        listed = strcmp(catalog->hidden.paths[i], path) != 0;
    }
    return listed;
}

void catalog_add(Catalog *catalog, const char *path, const char *heading)
{
    catalog->entries = array_reserve(catalog->entries, &catalog->capacity, catalog->count + 1,
                                     sizeof *catalog->entries);
    catalog->entries[catalog->count++] =
        (CatalogEntry){.path = string_copy(path), .heading = heading ? string_copy(heading) : NULL};
}

/* `inner` is the folder's path under the one with this title: "" or "/examples". */
static void add_folder(Catalog *catalog, const char *folder, const char *title, const char *inner)
{
    PathList files;
    folder_list(folder, ".csv", &files);
    int first = catalog->count;
    char *heading = *inner ? string_format("%s / %s", title, inner + 1) : string_copy(title);
    for (int i = 0; i < files.count; i++) {
        if (is_listed(catalog, files.paths[i], files.paths[i] + (inner - folder))) {
            catalog_add(catalog, files.paths[i], catalog->count == first ? heading : NULL);
        }
    }
    free(heading);
    path_list_free(&files);
}

static void add_tree(Catalog *catalog, const char *root, const char *title)
{
    PathList folders;
    folder_list_tree(root, &folders);
    for (int i = 0; i < folders.count; i++) {
        add_folder(catalog, folders.paths[i], title, folders.paths[i] + strlen(root));
    }
    path_list_free(&folders);
}

/* Takes over what was read of a file, if the file is still as it was. */
static void inherit(CatalogEntry *entry, CatalogEntry *old, int language)
{
    if (old->name && old->language == language &&
        file_stamp_equal(old->stamp, file_stamp(entry->path))) {
        entry->stamp = old->stamp;
        entry->language = language;
        entry->name = old->name;
        entry->note = old->note;
        entry->thumbnail = old->thumbnail;
        entry->broken = old->broken;
        old->name = old->note = NULL;
    }
}

void catalog_refresh(Catalog *catalog)
{
    Catalog old = *catalog;
    *catalog = catalog_make(old.game_folder, old.own_folder, old.art);
    catalog->hidden = old.hidden;
    catalog->roles = old.roles;
    old.hidden = (PathList){0};
    old.roles = (NameTable){0};
    if (catalog->own_folder) {
        add_tree(catalog, catalog->own_folder, phrase(catalog->art, "list:own"));
    }
    add_tree(catalog, catalog->game_folder, phrase(catalog->art, "list:mountain"));
    catalog->cursor = int_max(0, int_min(old.cursor, catalog->count - 1));
    for (int i = 0; i < old.count; i++) {
        bool matters = old.entries[i].name || i == old.cursor;
        int index = matters ? catalog_find(catalog, old.entries[i].path) : -1;
        if (index >= 0) {
            inherit(&catalog->entries[index], &old.entries[i], language_chosen(old.art));
            catalog->cursor = i == old.cursor ? index : catalog->cursor;
        }
    }
    catalog_free(&old);
}

const CatalogEntry *catalog_read(Catalog *catalog, int index)
{
    CatalogEntry *entry = &catalog->entries[index];
    if (entry->name) {
        return entry;
    }
    StageFile file;
    Problems problems = {0};
    entry->stamp = file_stamp(entry->path);
    entry->language = language_chosen(catalog->art);
    entry->broken = !file_is_regular_or_report(entry->path, &problems) ||
                    !stage_file_load(&file, entry->path, art_folder(catalog->art), &problems);
    if (entry->broken) {
        /* No file has this size, so after a fault of the machine it is read again. */
        entry->stamp.size = problems.transient_error ? -1 : entry->stamp.size;
        entry->name = path_stem(entry->path);
        entry->note = errors_describe(catalog->art, &problems, 0);
    } else {
        entry->name = string_copy(phrase_translate(catalog->art, file.name));
        entry->note =
            string_copy(phrase_fill(catalog->art, *file.author ? "list:about_by" : "list:about",
                                    path_name(entry->path), number_text(file.stage.columns).text,
                                    number_text(file.stage.rows).text, file.author)
                            .text);
        entry->thumbnail = thumbnail_make(&file);
        stage_file_free(&file);
    }
    problems_free(&problems);
    return entry;
}

int catalog_next(Catalog *catalog, const char *path)
{
    int from = catalog_find(catalog, path);
    for (int i = from + 1; from >= 0 && i < catalog->count && !catalog->entries[i].heading; i++) {
        if (!catalog_read(catalog, i)->broken) {
            return i;
        }
    }
    return -1;
}
