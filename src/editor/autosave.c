#include <kodama/editor/autosave.h>

#include <kodama/os/memory.h>
#include <kodama/os/path.h>
#include <kodama/sim/hash.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A note is this line, the base in hexadecimal on the next, and then the stage's path. */
#define NOTE_HEAD "kodama unsaved 1\n"

enum { MOST_PER_STAGE = 100, LONGEST_STEM = 100, LONGEST_NOTE = 1 << 17, HEXADECIMAL = 16 };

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
    char *resolved = path_resolve(folder);
    char *whole = resolved ? path_join(resolved, path_name(path)) : string_copy(path);
    free(folder);
    free(resolved);
    return whole;
}

/* A stage's autosaves are PREFIX.csv, PREFIX-2.csv and so on. */
static char *prefix_of(const char *stage_path, const char *user_folder)
{
    char *whole = whole_path(stage_path);
    char *stem = path_stem(stage_path);
    char *prefix = string_format("%s/unsaved/%s-%08" PRIx32, user_folder,
                                 strlen(stem) > LONGEST_STEM ? "stage" : stem,
                                 (uint32_t)autosave_fingerprint((Bytes){whole, strlen(whole)}));
    free(whole);
    free(stem);
    return prefix;
}

static char *numbered_path(const char *prefix, int number)
{
    return number == 1 ? string_format("%s.csv", prefix)
                       : string_format("%s-%d.csv", prefix, number);
}

static char *note_path_of(const char *path)
{
    return string_format("%s.txt", path);
}

/* Where the system cannot lock at all, the work goes on without a lock. */
static FileError take_lock(const char *path, FileLock **lock)
{
    const char *name = path_name(path);
    char *lock_path = string_format("%.*s.%s.lock", (int)(name - path), path, name);
    FileError error = file_lock(lock_path, 0, lock);
    free(lock_path);
    return error == EBUSY || file_error_is_transient(error) ? error : 0;
}

/* Locks the first name that no other editor holds, among those that have a file or else among those
 * that have none. It looks again under the lock, since the last holder may have just changed that.
 */
static FileError claim(Autosave *autosave, const char *prefix, bool with_file)
{
    for (int number = 1; number <= MOST_PER_STAGE; number++) {
        autosave->path = numbered_path(prefix, number);
        bool (*fits)(const char *path) = with_file ? file_is_regular : file_exists;
        FileError error =
            fits(autosave->path) == with_file ? take_lock(autosave->path, &autosave->lock) : EBUSY;
        if (!error && fits(autosave->path) == with_file) {
            return 0;
        }
        autosave_abandon(autosave);
        if (error && error != EBUSY) {
            return error;
        }
    }
    return with_file ? ENOENT : EEXIST;
}

FileError autosave_adopt(Autosave *autosave, const char *stage_path, const char *user_folder)
{
    if (!user_folder) {
        return ENOENT;
    }
    char *prefix = prefix_of(stage_path, user_folder);
    FileError error = claim(autosave, prefix, true);
    free(prefix);
    return error;
}

/* The stage's path, on the heap; or NULL. */
static char *read_note(const char *autosave_path, uint64_t *base)
{
    char *path = note_path_of(autosave_path);
    char *stage_path = NULL;
    Bytes note = {0};
    if (file_is_regular(path) && file_read(path, LONGEST_NOTE, &note) == 0 &&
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

static FileError write_note(const char *autosave_path, const char *stage_path, uint64_t base)
{
    char *path = note_path_of(autosave_path);
    char *whole = whole_path(stage_path);
    char *note = string_format(NOTE_HEAD "%" PRIx64 "\n%s", base, whole);
    FileError error = file_write(path, note, strlen(note));
    free(path);
    free(whole);
    free(note);
    return error;
}

FileError autosave_write(Autosave *autosave, const char *stage_path, const char *user_folder,
                         uint64_t base, Bytes bytes)
{
    if (!user_folder) {
        return 0;
    }
    char *prefix = prefix_of(stage_path, user_folder);
    char *folder = path_folder(prefix);
    FileError error = folder_make(folder);
    if (!error && !autosave->path) {
        error = claim(autosave, prefix, false);
    }
    free(folder);
    free(prefix);
    error = error ? error : file_write(autosave->path, bytes.data, bytes.size);
    return error ? error : write_note(autosave->path, stage_path, base);
}

void autosave_read_base(const Autosave *autosave, uint64_t *base)
{
    free(read_note(autosave->path, base));
}

void autosave_abandon(Autosave *autosave)
{
    file_unlock(autosave->lock);
    free(autosave->path);
    *autosave = (Autosave){0};
}

void autosave_remove(Autosave *autosave)
{
    if (autosave->path) {
        char *note_path = note_path_of(autosave->path);
        file_remove(autosave->path);
        file_remove(note_path);
        free(note_path);
    }
    autosave_abandon(autosave);
}

void autosave_set_aside(Autosave *autosave)
{
    char *aside = string_format("%s.damaged", autosave->path);
    if (file_rename(autosave->path, aside) == 0) {
        autosave_remove(autosave);
    }
    autosave_abandon(autosave);
    free(aside);
}

bool autosave_exists(const char *stage_path, const char *user_folder)
{
    char *prefix = user_folder ? prefix_of(stage_path, user_folder) : NULL;
    bool exists = false;
    for (int number = 1; prefix && !exists && number <= MOST_PER_STAGE; number++) {
        char *path = numbered_path(prefix, number);
        exists = file_exists(path);
        free(path);
    }
    free(prefix);
    return exists;
}

char *autosave_find_stage(const char *user_folder)
{
    char *folder = user_folder ? path_join(user_folder, "unsaved") : NULL;
    char *stage_path = NULL;
    PathList files = {0};
    if (folder && folder_list(folder, ".csv", &files) == 0) {
        for (int i = 0; !stage_path && i < files.count; i++) {
            FileLock *lock = NULL;
            if (take_lock(files.paths[i], &lock) == 0) {
                stage_path = read_note(files.paths[i], &(uint64_t){0});
            }
            file_unlock(lock);
        }
    }
    path_list_free(&files);
    free(folder);
    return stage_path;
}
