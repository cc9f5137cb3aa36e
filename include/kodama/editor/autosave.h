/* Edits that are not saved, kept under unsaved/ in the player's folder so that they outlive a
 * crash.
 *
 * An autosave is a stage file, with a note beside it that names the stage. Each editor writes its
 * own, and holds a lock on it that the system frees when the editor ends in any way. One that is
 * not locked has been abandoned, and only those are offered. Every `user_folder` may be NULL. */
#pragma once

#include <kodama/os/file.h>

#include <stdint.h>

/* A zeroed Autosave holds no file. */
typedef struct {
    char *path;
    FileLock *lock;
} Autosave;

/* Stands for a file's bytes, to tell later whether they have changed. */
uint64_t autosave_fingerprint(Bytes bytes);

/* Takes over one of the stage's abandoned autosaves. ENOENT if it has none. */
FileError autosave_adopt(Autosave *autosave, const char *stage_path, const char *user_folder);

/* The first write takes a free name. `base` is the fingerprint of the file that was edited. */
FileError autosave_write(Autosave *autosave, const char *stage_path, const char *user_folder,
                         uint64_t base, Bytes bytes);
void autosave_read_base(const Autosave *autosave, uint64_t *base); /* untouched if it has no note */

/* Each leaves the Autosave zeroed. */
void autosave_abandon(Autosave *autosave);
void autosave_remove(Autosave *autosave);
void autosave_set_aside(Autosave *autosave); /* as NAME.damaged, which is never offered */

/* Whether the stage has any, abandoned or in use. */
bool autosave_exists(const char *stage_path, const char *user_folder);

/* The path of a stage that has an abandoned one, on the heap; or NULL. */
char *autosave_find_stage(const char *user_folder);
