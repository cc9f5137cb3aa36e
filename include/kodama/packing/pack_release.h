/* An export from inside the game, which picks the version and the file's name itself. */
#pragma once

#include <kodama/packing/pack_export.h>

/* One that manifest_compare_versions puts later, on the heap. NULL gives "1". */
char *pack_next_version(const char *version);

/* Where the player's exports go, on the heap. The list of packs does not look there. */
char *pack_export_folder(const char *home);

/* Exports a pack that is a folder under its next version, and notes that version in its pack.csv.
 * The file takes the place of an earlier export of the same pack, and of nothing else. Returns its
 * path on the heap, or NULL. */
char *pack_release(const Pack *pack, const char *home, const ExportOptions *options,
                   Problems *problems);
