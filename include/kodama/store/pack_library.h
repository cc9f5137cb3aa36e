/* The packs that a player has. `home` is the player's folder, and may be NULL. */
#pragma once

#include <kodama/store/pack.h>

/* Where packs are put, on the heap; NULL for NULL. It may not exist yet. */
char *pack_library_folder(const char *home);

/* The zips and folders in that one; those in the folder of stages, and the zips in `home` itself,
 * where people put them too; and last the examples under `game_folder`. It opens none. */
PathList pack_library_list(const char *home, const char *game_folder);

/* Copies a zip into the library, unless it is there, and returns the path to play, on the heap. A
 * version that is no older takes the place of the one there, which is kept as NAME.old. An older
 * one, a folder, and one that cannot be copied are played where they are, the last with a warning.
 */
char *pack_library_add(const char *home, const Pack *pack, Problems *problems);

/* A zip is deleted. A folder may be its maker's only copy, so it is moved to `removed` in the
 * player's folder. The saves stay. */
bool pack_library_remove(const char *home, const char *path, Problems *problems);
