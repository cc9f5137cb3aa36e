/* A document and its place on disk. Edits that are not saved are kept in a spare file in the
 * player's folder, so that they outlive a crash. */
#pragma once

#include "play/watch.h"

#include <kodama/stage/document.h>

typedef struct {
    Document *document;
    char *path;
    char *spare_path; /* NULL if the system names no folder for it */
    Watch watch;
    Bytes known;       /* the file as last read or written; no data if there was none */
    uint64_t base;     /* the fingerprint of the file that the edits were made to */
    int saved_version; /* the document's that the file holds, or NO_VERSION */
    int spared_version;
    bool recovered; /* an editor left edits of this file behind; they are the document's first */
} Work;

enum { NO_VERSION = -1 };

/* After false there is nothing to close. `user_folder` may be NULL. */
bool work_open(Work *work, const char *path, const char *assets, const char *user_folder,
               Problems *problems);
void work_close(Work *work);

bool work_is_unsaved(const Work *work);

/* Goes back to the file from the edits that were recovered. */
void work_forget_recovered(Work *work);

/* Brings the spare file up to date: with nothing unsaved, there is none. */
FileError work_spare(Work *work);
void work_drop_spare(Work *work);

/* Whether the file is not the one that the edits were made to, perhaps before a crash. */
bool work_file_has_changed(const Work *work);

/* Makes the file as it is now an edit of the document. */
bool work_reload(Work *work, Problems *problems);

/* Takes note of the file as it is now, which the next save may then replace. */
void work_overrule_file(Work *work);

FileError work_save(Work *work);

/* Saves under a free name in the folder, and goes on with that file. */
FileError work_save_copy(Work *work, const char *folder, const char *user_folder);
