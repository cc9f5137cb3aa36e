#include <kodama/store/pack_library.h>

#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>

char *pack_library_folder(const char *home)
{
    return home ? path_join(home, "packs") : NULL;
}

static void add_zips(PathList *list, const char *folder)
{
    PathList files;
    folder_list(folder, "", &files);
    for (int i = 0; i < files.count; i++) {
        if (zip_is_named(files.paths[i])) {
            path_list_add(list, files.paths[i]);
        }
    }
    path_list_free(&files);
}

/* Only those with a table whose name ends so; with NULL, all but what macOS leaves of a zip. */
static void add_folders(PathList *list, const char *folder, const char *table)
{
    PathList folders;
    folder_list_folders(folder, &folders);
    for (int i = 0; i < folders.count; i++) {
        const char *name = path_name(folders.paths[i]);
        PathList tables = {0};
        if (table) {
            folder_list(folders.paths[i], table, &tables);
        }
        if (table ? tables.count > 0 && !pack_is_folder_of_assets(name)
                  : strcmp(name, "__MACOSX") != 0) {
            path_list_add(list, folders.paths[i]);
        }
        path_list_free(&tables);
    }
    path_list_free(&folders);
}

static int compare_names(const void *a, const void *b)
{
    return path_compare(path_name(*(char *const *)a), path_name(*(char *const *)b));
}

PathList pack_library_list(const char *home, const char *game_folder)
{
    PathList list = {0};
    if (home) {
        char *packs = pack_library_folder(home);
        char *stages = path_join(home, "stages");
        add_zips(&list, packs);
        add_folders(&list, packs, NULL);
        add_zips(&list, stages);
        add_folders(&list, stages, ".csv");
        add_zips(&list, home);
        free(packs);
        free(stages);
    }
    if (list.count > 0) {
        qsort(list.paths, (size_t)list.count, sizeof *list.paths, compare_names);
    }
    char *examples = path_join(game_folder, "examples");
    add_folders(&list, examples, PACK_FILE_NAME);
    free(examples);
    return list;
}

typedef enum { OTHER_PACK, SAME_FILE, REPLACES, IS_OLDER } Relation;

static Relation relation_to(const char *path, const Pack *pack, Bytes bytes)
{
    Bytes theirs = {0};
    bool is_same = file_stamp(path).size == (int64_t)bytes.size &&
                   file_read(path, bytes.size, &theirs) == 0 && bytes_equal(theirs, bytes);
    free(theirs.data);
    Problems told_in_the_list = {0};
    /* Two heaps may share a name and nothing else, so only a pack.csv makes a version. */
    Pack *other = !is_same && pack->manifest_path ? pack_open(path, &told_in_the_list) : NULL;
    Relation relation = is_same ? SAME_FILE : OTHER_PACK;
    if (other && strcmp(other->id, pack->id) == 0) {
        relation = manifest_compare_versions(pack->manifest.fields[PACK_VERSION],
                                             other->manifest.fields[PACK_VERSION]) < 0
                       ? IS_OLDER
                       : REPLACES;
    }
    pack_close(other);
    problems_free(&told_in_the_list);
    return relation;
}

static FileError replace(const char *path, Bytes bytes)
{
    char *old = string_format("%s.old", path);
    FileError error = file_rename(path, old);
    if (!error && (error = file_write(path, bytes.data, bytes.size)) != 0) {
        file_rename(old, path);
    }
    free(old);
    return error;
}

/* NULL if it is to be played where it is. */
static char *add_zip(const char *home, const PathList *known, const Pack *pack, Bytes bytes,
                     FileError *error)
{
    for (int i = 0; i < known->count; i++) {
        const char *path = known->paths[i];
        Relation relation = folder_exists(path) ? OTHER_PACK : relation_to(path, pack, bytes);
        *error = relation == REPLACES ? replace(path, bytes) : 0;
        if (relation != OTHER_PACK) {
            return relation == IS_OLDER || *error ? NULL : string_copy(path);
        }
    }
    char *folder = pack_library_folder(home);
    char *slug = pack_slug(pack->title);
    char *path = path_unused(folder, slug, ".kodama");
    *error = folder_make(folder);
    *error = *error ? *error : file_write(path, bytes.data, bytes.size);
    free(slug);
    free(folder);
    if (*error) {
        free(path);
    }
    return *error ? NULL : path;
}

char *pack_library_add(const char *home, const Pack *pack, Problems *problems)
{
    if (!home || !pack->mount) {
        return string_copy(pack->path);
    }
    PathList known = pack_library_list(home, home);
    bool is_known = false;
    for (int i = 0; i < known.count; i++) {
        is_known |= path_same_file(known.paths[i], pack->path);
    }
    Bytes bytes = {0};
    FileError error = is_known ? 0 : file_read(pack->path, PACK_MAX_ZIP_BYTES, &bytes);
    char *path = bytes.data ? add_zip(home, &known, pack, bytes, &error) : NULL;
    if (error) {
        problems_warn(problems, (Place){.file = pack->path},
                      "it could not be copied to your packs: %s", file_error_text(error));
    }
    free(bytes.data);
    path_list_free(&known);
    return path ? path : string_copy(pack->path);
}

bool pack_library_remove(const char *home, const char *path, Problems *problems)
{
    FileError error = 0;
    if (folder_exists(path)) {
        char *removed = path_join(home, "removed");
        char *new_path = path_unused(removed, path_name(path), "");
        error = folder_make(removed);
        error = error ? error : file_rename(path, new_path);
        free(new_path);
        free(removed);
    } else {
        char *old = string_format("%s.old", path);
        error = file_remove(path);
        file_remove(old);
        free(old);
    }
    if (error) {
        problems_file_error(problems, path, "remove", error);
    }
    return !error;
}
