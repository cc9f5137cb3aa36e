/* The pictures that an imported stage uses. A stage can only use those in or under its own folder,
 * so one from elsewhere is copied there, and a comment in the stage says so. A later import goes by
 * those comments to tell a copy that it should bring up to date from a picture of the user's. */

#include "importer.h"

#include <kodama/csv/csv.h>
#include <kodama/csv/utf8.h>
#include <kodama/os/path.h>
#include <kodama/store/fingerprint.h>
#include <kodama/store/outputs.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_PICTURE_BYTES = 64 * 1024 * 1024, MAX_NAME_NUMBER = 1000 };

#define IS_A_COPY_OF " is a copy of "

/* Whether a cell of the stage file would give the same name back. */
static bool can_be_written(const char *name)
{
    const char *start = name;
    const char *end = name + strlen(name);
    word_trim(&start, &end);
    return start == name && !name[utf8_valid_length(name)] && !strpbrk(name, "\\\r\n") &&
           path_has_suffix(name, ".png");
}

/* The name by which a stage in the folder can use the picture where it is, or NULL. */
static char *name_under(const char *folder, const char *path)
{
    char *name = path_under(path, folder);
    if (name && !can_be_written(name)) {
        free(name);
        name = NULL;
    }
    return name;
}

/* The way from the folder to the picture, such as "../art/tiles.png". */
static char *relative_path(const char *folder, const char *path)
{
    char *from = path_resolve(folder);
    char *up = string_copy("");
    char *down = NULL;
    while (from && !(down = path_under(path, from)) && *path_name(from)) {
        char *parent = path_folder(from);
        char *further = string_format("%s../", up);
        free(from);
        free(up);
        from = parent;
        up = further;
    }
    char *way = down ? string_format("%s%s", up, down) : string_copy(path);
    free(from);
    free(up);
    free(down);
    return way;
}

/* A picture that cannot be read is left out, unless the fault is the machine's and may pass. */
static bool read_picture(Importer *importer, const char *path, Bytes *bytes)
{
    FileError error = file_read(path, MAX_PICTURE_BYTES, bytes);
    if (file_error_is_transient(error)) {
        problems_file_error(importer->problems, path, "open", error);
    }
    return !error;
}

static bool holds_picture(Importer *importer, const char *path, Bytes bytes)
{
    Bytes old = {0};
    bool same = file_stamp(path).size == (int64_t)bytes.size &&
                read_picture(importer, path, &old) && bytes_equal(old, bytes);
    free(old.data);
    return same;
}

/* What follows `start` in the stage's first cell that starts so, or NULL. */
static char *find_cell(Bytes stage, const char *start)
{
    Problems ignored = {0};
    Csv *csv = stage.size > 0 ? csv_open_memory("", stage.data, stage.size, &ignored) : NULL;
    char *rest = NULL;
    while (csv && !rest && csv_next_any(csv)) {
        for (int column = 0; !rest && column < csv_count(csv); column++) {
            const char *cell = csv_cell(csv, column);
            if (strncmp(cell, start, strlen(start)) == 0) {
                rest = string_copy(cell + strlen(start));
            }
        }
    }
    csv_close(csv);
    problems_free(&ignored);
    return rest;
}

/* What the stage says that the picture of that name is a copy of, or NULL. */
static char *find_original(Bytes stage, const char *name)
{
    char *start = string_format("# %s" IS_A_COPY_OF, name);
    char *original = find_cell(stage, start);
    free(start);
    return original;
}

/* 0.1.0 did not list its copies. They are the pictures of its stage from this same map. */
static bool is_unlisted_copy(const Import *import, const char *name)
{
    char *image_cell = string_format("image=%s", name);
    char *after_name = find_cell(import->old_stage, image_cell);
    char *map = find_cell(import->old_stage, "# " IMPORTED_FROM);
    bool is_copy = after_name && !after_name[0] && map &&
                   strcmp(map, path_name(import->source)) == 0 &&
                   fingerprint_verify(import->old_stage) == FINGERPRINT_NONE;
    free(image_cell);
    free(after_name);
    free(map);
    return is_copy;
}

/* Several stages may share one copy. It is brought up to date if this stage or another one made it,
 * unless another stage uses it as the copy of a different picture. */
static bool is_outdated_copy(const Import *import, const char *folder, const ImportedPicture *copy)
{
    const char *name = path_name(copy->to);
    char *original = find_original(import->old_stage, name);
    bool is_copy = original || is_unlisted_copy(import, name);
    bool is_needed = false;
    free(original);
    PathList stages = {0};
    folder_list(folder, ".csv", &stages);
    for (int i = 0; i < stages.count; i++) {
        if (!path_same_file(stages.paths[i], import->path)) {
            Bytes stage = output_old_bytes(stages.paths[i]);
            original = find_original(stage, name);
            is_copy |= original != NULL;
            is_needed |= original && strcmp(original, copy->original) != 0;
            free(original);
            free(stage.data);
        }
    }
    path_list_free(&stages);
    return is_copy && !is_needed;
}

/* Some file systems take two names that differ only in letter case for one. */
static const ImportedPicture *find_copy(const Import *import, const char *to)
{
    for (int i = 0; i < import->picture_count; i++) {
        const char *planned = import->pictures[i].to;
        if (strlen(planned) == strlen(to) && path_has_suffix(planned, to)) {
            return &import->pictures[i];
        }
    }
    return NULL;
}

/* Whether the copy can have the path in its `to`. Sets its is_up_to_date. */
static bool can_take_path(Importer *importer, const char *folder, ImportedPicture *copy)
{
    if (!file_exists(copy->to)) {
        return !folder_exists(copy->to);
    }
    if (!path_is_inside(copy->to, folder)) {
        return false;
    }
    copy->is_up_to_date = holds_picture(importer, copy->to, copy->bytes);
    return copy->is_up_to_date || (!outputs_is_input(&importer->import->outputs, copy->to) &&
                                   is_outdated_copy(importer->import, folder, copy));
}

static void free_copy(ImportedPicture *copy)
{
    free(copy->from);
    free(copy->to);
    free(copy->original);
    free(copy->bytes.data);
}

/* Plans a copy under the first name that will do: tiles.png, tiles-2.png and so on. It takes the
 * bytes over, and returns the name or NULL. */
static char *plan_copy(Importer *importer, const char *folder, const char *from, Bytes bytes)
{
    Import *import = importer->import;
    ImportedPicture copy = {
        .from = string_copy(from), .original = relative_path(folder, from), .bytes = bytes};
    char *stem = path_stem(can_be_written(path_name(from)) ? from : "picture");
    char *chosen = NULL;
    for (int number = 1; !chosen && number < MAX_NAME_NUMBER && !importer_has_failed(importer);
         number++) {
        char *name =
            number == 1 ? string_format("%s.png", stem) : string_format("%s-%d.png", stem, number);
        free(copy.to);
        copy.to = path_join(folder, name);
        free(name);
        const ImportedPicture *planned = find_copy(import, copy.to);
        if (planned && bytes_equal(planned->bytes, bytes)) {
            chosen = string_copy(path_name(planned->to));
        } else if (!planned && can_take_path(importer, folder, &copy)) {
            chosen = string_copy(path_name(copy.to));
            import->pictures[import->picture_count++] = copy;
            copy = (ImportedPicture){0};
        }
    }
    free(stem);
    free_copy(&copy);
    return chosen;
}

/* Why the file cannot be used, or NULL. */
static const char *read_png(Importer *importer, const char *path, Bytes *bytes)
{
    if (!path_has_suffix(path, ".png")) {
        return "is not a PNG file";
    }
    if (!file_exists(path)) {
        return "is missing";
    }
    /* A pipe or a device has no size, and reading it might never end. */
    if (file_stamp(path).size == 0 || !read_picture(importer, path, bytes)) {
        return "cannot be read";
    }
    return starts_as_png(*bytes) ? NULL : "is not a PNG file";
}

char *pictures_add(Importer *importer, const char *path, const char **why_not)
{
    Bytes bytes = {0};
    *why_not = read_png(importer, path, &bytes);
    if (*why_not) {
        free(bytes.data);
        return NULL;
    }
    char *folder = path_folder(importer->import->path);
    char *name = name_under(folder, path);
    if (name) {
        free(bytes.data);
    } else {
        name = plan_copy(importer, folder, path, bytes);
        *why_not = name ? NULL : "cannot be copied beside the stage";
    }
    free(folder);
    return name;
}

char *picture_comment(const ImportedPicture *copy)
{
    return string_format("%s" IS_A_COPY_OF "%s", path_name(copy->to), copy->original);
}

void pictures_free(Import *import)
{
    for (int i = 0; i < import->picture_count; i++) {
        free_copy(&import->pictures[i]);
    }
}
