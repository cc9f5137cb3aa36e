/* New packs, and new stages in them. Nothing here replaces a file. `home` is the player's folder.
 */
#pragma once

#include <kodama/store/pack.h>

/* Each makes a folder among the player's packs, with an id of its own, and returns its path on the
 * heap; or NULL. `author` may be empty. */
char *pack_create(const char *home, const char *title, const char *author, Problems *problems);
char *pack_create_copy(const char *home, const char *source, const char *title, Problems *problems);

/* A floor with a start and a goal, as the pack's last stage. Returns its path on the heap, or
 * NULL. */
char *pack_create_stage(const char *folder, const char *title, Problems *problems);

/* Makes a stage the pack's last. One from outside the folder is copied in, with the files that it
 * uses. */
bool pack_take_in_stage(const char *folder, const char *path, const char *assets,
                        Problems *problems);
