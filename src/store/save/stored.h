/* What a saved game and the records of the caves share: a file that is not valid is left alone. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/store/save_file.h>

typedef SaveState StoredReader(void *into, Csv *csv);

/* Tells a missing, an unread and a damaged file apart. Unless it is valid, `into` may be half read.
 */
SaveState stored_load(StoredReader *read, void *into, const char *path, Problems *problems);

/* Whether a file that has just been loaded, with `own` problems, may be written over. If not, says
 * why of this `noun`. Frees `own`. */
bool stored_may_replace(SaveState state, Problems *own, const char *noun, const char *path,
                        Problems *problems);
