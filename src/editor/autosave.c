#include "autosave.h"

#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/sim/hash.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A note is this line, the base in hexadecimal on the next, and then the stage's path. */
#define NOTE_HEAD "kodama unsaved 1\n"

enum { LONGEST_STEM = 100, LONGEST_NOTE = 1 << 17, HEXADECIMAL = 16 };

uint64_t autosave_fingerprint(Bytes bytes)
{
    uint64_t hash = HASH_SEED;
    for (size_t i = 0; i < bytes.size; i++) {
        hash = hash_add(hash, (unsigned char)bytes.data[i]);
    }
    return hash;
}

/* The same from any working folder; as given, if its folder cannot be found. */
static char *whole_path(const char *path)
{
    char *folder = path_folder(path);
    errno = 0;
    char *resolved = folder ? path_resolve(folder) : NULL;
    char *whole = resolved                    ? path_join(resolved, path_name(path))
                  : folder && errno != ENOMEM ? string_copy(path)
                                              : NULL;
    free(folder);
    free(resolved);
    return whole;
}

char *autosave_path_of(const char *stage_path, const char *user_folder)
{
    char *whole = whole_path(stage_path);
    char *stem = path_stem(stage_path);
    char *autosave =
        user_folder && stem && whole
            ? string_format("%s/unsaved/%s-%08" PRIx32 ".csv", user_folder,
                            strlen(stem) > LONGEST_STEM ? "stage" : stem,
                            (uint32_t)autosave_fingerprint((Bytes){whole, strlen(whole)}))
            : NULL;
    free(whole);
    free(stem);
    return autosave;
}

static char *note_path_of(const char *autosave_path)
{
    return string_format("%s.txt", autosave_path);
}

/* The stage's path, from malloc; or NULL. */
static char *read_note(const char *autosave_path, uint64_t *base)
{
    char *path = note_path_of(autosave_path);
    char *stage_path = NULL;
    Bytes note = {0};
    if (path && file_read(path, LONGEST_NOTE, &note) == 0 &&
        strncmp(note.data, NOTE_HEAD, strlen(NOTE_HEAD)) == 0) {
        char *end = NULL;
        uint64_t number = strtoull(note.data + strlen(NOTE_HEAD), &end, HEXADECIMAL);
        if (end[0] == '\n' && end[1]) {
            *base = number;
            stage_path = string_copy(end + 1);
        }
    }
    free(note.data);
    free(path);
    return stage_path;
}

FileError autosave_write(const char *autosave_path, const char *stage_path, uint64_t base,
                         Bytes bytes)
{
    char *folder = path_folder(autosave_path);
    char *note_path = note_path_of(autosave_path);
    char *whole = whole_path(stage_path);
    char *note = whole ? string_format(NOTE_HEAD "%" PRIx64 "\n%s", base, whole) : NULL;
    FileError error = folder ? folder_make(folder) : ENOMEM;
    error = error ? error : file_write(autosave_path, bytes.data, bytes.size);
    if (!error) {
        error = note && note_path ? file_write(note_path, note, strlen(note)) : ENOMEM;
    }
    free(folder);
    free(note_path);
    free(whole);
    free(note);
    return error;
}

void autosave_read_base(const char *autosave_path, uint64_t *base)
{
    free(read_note(autosave_path, base));
}

void autosave_remove(const char *autosave_path)
{
    char *note_path = note_path_of(autosave_path);
    file_remove(autosave_path);
    if (note_path) {
        file_remove(note_path);
    }
    free(note_path);
}

char *autosave_find_stage(const char *user_folder)
{
    char *folder = user_folder ? path_join(user_folder, "unsaved") : NULL;
    char *stage_path = NULL;
    PathList spares = {0};
    if (folder && folder_list(folder, ".csv", &spares) == 0) {
        for (int i = 0; !stage_path && i < spares.count; i++) {
            stage_path = read_note(spares.paths[i], &(uint64_t){0});
        }
    }
    path_list_free(&spares);
    free(folder);
    return stage_path;
}
