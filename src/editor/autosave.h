/* Edits that are not saved, kept under unsaved/ in the player's folder so that they outlive a
 * crash. A spare is a stage file, with a note beside it that says whose it is. */
#pragma once

#include <kodama/os/file.h>

#include <stdint.h>

/* Where a stage's spare goes. The stage need not exist, but its folder does. From malloc; NULL if
 * memory runs out or `user_folder` is NULL. */
char *autosave_path_of(const char *stage_path, const char *user_folder);

/* Stands for a file's bytes, to tell later whether they have changed. */
uint64_t autosave_fingerprint(Bytes bytes);

/* `base` is the fingerprint of the file that the edits were made to. */
FileError autosave_write(const char *autosave_path, const char *stage_path, uint64_t base,
                         Bytes bytes);
void autosave_read_base(const char *autosave_path,
                        uint64_t *base); /* untouched if it has no note */
void autosave_remove(const char *autosave_path);

/* The path of a stage that has a spare, from malloc; or NULL. */
char *autosave_find_stage(const char *user_folder);
