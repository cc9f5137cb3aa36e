#include <kodama/store/pack_files.h>

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>
#include <kodama/sim/geometry.h>
#include <kodama/stage/pack_folder.h>
#include <kodama/store/zip.h>

#include <stdlib.h>

enum { START_BYTES = 8192, NARROWEST_GRID = 3, LONGEST_CODE = 2 };

static char *key_of(const char *name)
{
    char *key = path_fold(name);
    for (char *slash = strchr(key, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return key;
}

const char *pack_files_name(const PackFiles *files, const char *path)
{
    const char *name = path + strlen(files->folder);
    return name + strspn(name, "/\\");
}

static bool add_to_index(PackFiles *files, int number, Problems *problems)
{
    const char *name = pack_files_name(files, files->list.paths[number]);
    char *key = key_of(name);
    const int *twin = name_table_find(&files->index, key);
    if (twin) {
        problems_error(problems, (Place){.file = files->folder},
                       "\"%s\" and \"%s\" are one file on Windows and macOS; rename one",
                       pack_files_name(files, files->list.paths[*twin]), name);
    } else {
        *(int *)name_table_add(&files->index, key, sizeof number) = number;
    }
    free(key);
    return !twin;
}

bool pack_files_list(PackFiles *files, const char *folder, Problems *problems)
{
    *files = (PackFiles){.folder = string_copy(folder)};
    FileError error = folder_list_deep(folder, PACK_MAX_ENTRIES, &files->list);
    if (error == E2BIG) {
        problems_error(problems, (Place){.file = folder},
                       "a pack can have %d files and folders at most", PACK_MAX_ENTRIES);
    } else if (error) {
        problems_file_error(problems, folder, "open", error);
    }
    bool listed = !error;
    for (int i = 0; listed && i < files->list.count; i++) {
        listed = add_to_index(files, i, problems);
    }
    return listed;
}

void pack_files_free(PackFiles *files)
{
    free(files->folder);
    path_list_free(&files->list);
    name_table_free(&files->index, free);
    *files = (PackFiles){0};
}

bool pack_files_audit(const PackFiles *files, Problems *problems)
{
    int64_t bytes = 0;
    int64_t table_bytes = 0;
    for (int i = 0; i < files->list.count; i++) {
        const char *path = files->list.paths[i];
        if (!file_is_regular(path) || !path_is_inside(path, files->folder)) {
            problems_error(problems, (Place){.file = path},
                           "this is not an ordinary file, or is a link that leads out of the "
                           "pack; put the file itself there");
            return false;
        }
        int64_t size = file_stamp(path).size;
        bytes += size;
        table_bytes += path_has_suffix(path, ".csv") ? size : 0;
    }
    if (bytes > PACK_MAX_BYTES || table_bytes > PACK_MAX_TABLE_BYTES) {
        problems_error(problems, (Place){.file = files->folder},
                       "a pack can be %d MB unpacked at most, and its CSV files %d MB of that",
                       PACK_MAX_BYTES >> 20, PACK_MAX_TABLE_BYTES >> 20);
        return false;
    }
    return true;
}

const char *pack_files_find(const PackFiles *files, const char *name)
{
    char *key = key_of(name);
    const int *number = name_table_find(&files->index, key + (strncmp(key, "./", 2) == 0 ? 2 : 0));
    free(key);
    return number ? files->list.paths[*number] : NULL;
}

bool pack_is_folder_of_assets(const char *name)
{
    static const char *const FOLDERS[] = {"themes", "sprites", "animations", "sounds",
                                          "text",   "story",   "routes"};
    return word_find(name, FOLDERS, COUNT_OF(FOLDERS)) >= 0;
}

static bool is_in_folder_of_assets(const char *name)
{
    bool found = false;
    for (const char *end = strchr(name, '/'); end && !found; end = strchr(name, '/')) {
        char *folder = string_format("%.*s", (int)(end - name), name);
        found = pack_is_folder_of_assets(folder);
        free(folder);
        name = end + 1;
    }
    return found;
}

/* A stage may be called pack.csv, or lie in a folder called story. */
static bool starts_as_a_stage(const Csv *csv)
{
    static const char *const STARTS[] = {"[stage]", "[tiles]", "[legend]", "[characters]", "kind"};
    bool is_grid = csv_count(csv) >= NARROWEST_GRID;
    for (int i = 0; is_grid && i < csv_count(csv); i++) {
        is_grid = strlen(csv_cell(csv, i)) <= LONGEST_CODE;
    }
    return is_grid || word_find(csv_cell(csv, 0), STARTS, COUNT_OF(STARTS)) >= 0;
}

static FileRole role_of_first_row(const Csv *csv, FileRole by_name)
{
    static const char *const OTHERS[] = {"[pack]",  "[replay]",   "[input]", "[save]",
                                         "[caves]", "[settings]", "[theme]", "ticks",
                                         "sprite",  "animation"};
    const char *first = csv_cell(csv, 0);
    bool is_storyboard = word_equals(first, "row") && word_equals(csv_cell(csv, 1), "name");
    if (starts_as_a_stage(csv) || by_name != ROLE_OF_STAGE) {
        return starts_as_a_stage(csv) ? ROLE_OF_STAGE : by_name;
    }
    return word_equals(first, "[map]") || word_equals(first, "[places]")      ? ROLE_OF_MAP
           : is_storyboard || word_find(first, OTHERS, COUNT_OF(OTHERS)) >= 0 ? ROLE_OF_OTHER
                                                                              : ROLE_OF_STAGE;
}

FileRole pack_file_role(const char *path, const char *name)
{
    if (!path_has_suffix(name, ".csv")) {
        return ROLE_OF_OTHER;
    }
    FileRole role = word_equals(path_name(name), PACK_FILE_NAME) ? ROLE_OF_MANIFEST
                    : is_in_folder_of_assets(name)               ? ROLE_OF_OTHER
                                                                 : ROLE_OF_STAGE;
    Bytes start = {0};
    Problems told_on_loading = {0};
    if (file_is_regular(path) && file_read_start(path, START_BYTES, &start) == 0) {
        Csv *csv = csv_open_memory(path, start.data, start.size, &told_on_loading);
        role = csv && csv_next(csv) ? role_of_first_row(csv, role) : role;
        csv_close(csv);
    }
    free(start.data);
    problems_free(&told_on_loading);
    return role;
}
