/* The pictures that an imported stage uses. */

#include "draft.h"

#include <kodama/format/utf8.h>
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
    char *inner = path_is_inside(path, folder) ? path_resolve(path) : NULL;
    char *outer = path_resolve(folder);
    const char *name = inner && outer ? inner + strlen(outer) + !path_has_suffix(outer, "/") : "";
    char *copy = can_be_written(name) ? string_copy(name) : NULL;
    free(inner);
    free(outer);
    return copy;
}

static bool same_bytes(Bytes a, Bytes b)
{
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

/* A file that is there already is never replaced, but it serves if it is the same picture. */
static bool is_free_for(const Import *import, const char *path, const char *folder, Bytes bytes)
{
    for (int i = 0; i < import->picture_count; i++) {
        if (strcmp(import->pictures[i].to, path) == 0) {
            return same_bytes(import->pictures[i].bytes, bytes);
        }
    }
    if (!file_exists(path)) {
        return !folder_exists(path);
    }
    Bytes old = {0};
    bool same = path_is_inside(path, folder) && file_stamp(path).size == (int64_t)bytes.size &&
                !file_read(path, bytes.size, &old) && same_bytes(old, bytes);
    free(old.data);
    return same;
}

static char *choose_name(const Import *import, const char *folder, const char *from, Bytes bytes)
{
    char *stem = path_stem(can_be_written(path_name(from)) ? from : "picture");
    char *chosen = NULL;
    for (int number = 1; stem && !chosen && number < MAX_NAMESAKES; number++) {
        char *name =
            number == 1 ? string_format("%s.png", stem) : string_format("%s-%d.png", stem, number);
        char *path = name ? path_join(folder, name) : NULL;
        if (path && is_free_for(import, path, folder, bytes)) {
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

static const char *read_png(const char *path, Bytes *bytes)
{
    if (!path_has_suffix(path, ".png")) {
        return "is not a PNG file";
    }
    if (!file_exists(path)) {
        return "is missing";
    }
    /* A pipe or a device has no size, and reading it might never end. */
    if (file_stamp(path).size == 0 || file_read(path, MAX_PICTURE_BYTES, bytes)) {
        return "cannot be read";
    }
    size_t length = strlen(PNG_SIGNATURE);
    bool is_png = bytes->size > length && memcmp(bytes->data, PNG_SIGNATURE, length) == 0;
    return is_png ? NULL : "is not a PNG file";
}

char *pictures_adopt(Draft *draft, const char *path, const char **why_not)
{
    Bytes bytes = {0};
    *why_not = read_png(path, &bytes);
    char *folder = *why_not ? NULL : path_folder(draft->import->path);
    char *name = folder ? name_under(folder, path) : NULL;
    if (folder && !name) {
        name = choose_name(draft->import, folder, path, bytes);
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
