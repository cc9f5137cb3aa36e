/* The pictures that an imported stage uses. */

#include "draft.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/path.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_PICTURE_BYTES = 64 * 1024 * 1024, MAX_NAMESAKES = 1000 };

static const char PNG_SIGNATURE[] = "\x89PNG\r\n\x1A\n";

/* Whether a cell of the stage file would give the same name back. */
static bool can_be_written(const char *name)
{
    const char *start = name;
    const char *end = name + strlen(name);
    word_trim(&start, &end);
    return start == name && !name[utf8_valid_length(name)] && !strpbrk(name, "\\\r\n") &&
           path_has_suffix(name, ".png");
}

/* NULL unless the picture is in or under the folder. */
static char *name_under(const char *folder, const char *path)
{
    char *name = path_under(path, folder);
    if (name && !can_be_written(name)) {
        free(name);
        name = NULL;
    }
    return name;
}

/* A picture that cannot be read is left out, but not for a fault that may pass. */
static bool read_picture(Draft *draft, const char *path, Bytes *bytes)
{
    FileError error = file_read(path, MAX_PICTURE_BYTES, bytes);
    if (file_error_is_the_machines(error)) {
        problems_file_error(draft->problems, path, "open", error);
    }
    return !error;
}

/* A file that is there already is never replaced, but it serves if it is the same picture. */
static bool is_free_for(Draft *draft, const char *path, const char *folder, Bytes bytes)
{
    const Import *import = draft->import;
    for (int i = 0; i < import->picture_count; i++) {
        if (strcmp(import->pictures[i].to, path) == 0) {
            return bytes_equal(import->pictures[i].bytes, bytes);
        }
    }
    if (!file_exists(path)) {
        return !folder_exists(path);
    }
    Bytes old = {0};
    char *name = name_under(folder, path);
    bool same = name && file_stamp(path).size == (int64_t)bytes.size &&
                read_picture(draft, path, &old) && bytes_equal(old, bytes);
    free(name);
    free(old.data);
    return same;
}

static char *choose_name(Draft *draft, const char *folder, const char *from, Bytes bytes)
{
    char *stem = path_stem(can_be_written(path_name(from)) ? from : "picture");
    char *chosen = NULL;
    if (!stem) {
        draft_out_of_memory(draft);
    }
    for (int number = 1; !draft_has_failed(draft) && !chosen && number < MAX_NAMESAKES; number++) {
        char *name =
            number == 1 ? string_format("%s.png", stem) : string_format("%s-%d.png", stem, number);
        char *path = name ? path_join(folder, name) : NULL;
        if (!path) {
            draft_out_of_memory(draft);
        }
        if (path && is_free_for(draft, path, folder, bytes)) {
            chosen = name;
        } else {
            free(name);
        }
        free(path);
    }
    free(stem);
    return chosen;
}

/* Takes the bytes, unless the copy is there or planned already. */
static void plan_copy(Draft *draft, const char *from, char *to, Bytes *bytes)
{
    Import *import = draft->import;
    bool needed = to && !file_exists(to) && import->picture_count < STAGE_MAX_LAYERS;
    for (int i = 0; needed && i < import->picture_count; i++) {
        needed = strcmp(import->pictures[i].to, to) != 0;
    }
    char *source = needed ? string_copy(from) : NULL;
    if (source) {
        import->pictures[import->picture_count++] = (ImportedPicture){source, to, *bytes};
        *bytes = (Bytes){0};
        return;
    }
    if (needed || !to) {
        draft_out_of_memory(draft);
    }
    free(to);
}

static const char *read_png(Draft *draft, const char *path, Bytes *bytes)
{
    if (!path_has_suffix(path, ".png")) {
        return "is not a PNG file";
    }
    if (!file_exists(path)) {
        return "is missing";
    }
    /* A pipe or a device has no size, and reading it might never end. */
    if (file_stamp(path).size == 0 || !read_picture(draft, path, bytes)) {
        return "cannot be read";
    }
    size_t length = strlen(PNG_SIGNATURE);
    bool is_png = bytes->size > length && memcmp(bytes->data, PNG_SIGNATURE, length) == 0;
    return is_png ? NULL : "is not a PNG file";
}

char *pictures_adopt(Draft *draft, const char *path, const char **why_not)
{
    Bytes bytes = {0};
    *why_not = read_png(draft, path, &bytes);
    char *folder = *why_not ? NULL : path_folder(draft->import->path);
    if (!folder && !*why_not) {
        draft_out_of_memory(draft);
    }
    char *name = folder ? name_under(folder, path) : NULL;
    if (folder && !name) {
        name = choose_name(draft, folder, path, bytes);
        if (name) {
            plan_copy(draft, path, path_join(folder, name), &bytes);
        }
    }
    if (!name && !*why_not) {
        *why_not = "cannot be copied beside the stage";
    }
    free(folder);
    free(bytes.data);
    return name;
}
