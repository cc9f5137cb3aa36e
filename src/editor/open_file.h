/* The document that is being edited, with its file and its autosave. */
#pragma once

#include <kodama/editor/autosave.h>
#include <kodama/store/file_watch.h>

#include <kodama/stage/document.h>

typedef struct {
    Document *document;
    char *path;
    const char *user_folder;
    Autosave autosave;
    FileWatch watch;
    Bytes known;       /* the file as last read or written; no data if there was none */
    uint64_t base;     /* the fingerprint of the file that the edits were made to */
    int saved_version; /* the document's that the file holds, or NO_VERSION */
    int autosaved_version;
    bool recovered; /* an abandoned autosave has been loaded, as the document's first edit */
} OpenFile;

enum { NO_VERSION = -1 };

/* After false there is nothing to close. `user_folder` may be NULL, and must outlive it. */
bool open_file_open(OpenFile *file, const char *path, const char *assets, const char *user_folder,
                    Problems *problems);
void open_file_close(OpenFile *file);

bool open_file_is_unsaved(const OpenFile *file);

/* Goes back to the file from the edits that were recovered, and deletes those. If another editor
 * has abandoned edits of this file too, they are recovered next. */
void open_file_discard_recovered(OpenFile *file, Problems *problems);

/* Brings the autosave up to date: with nothing unsaved, there is none. */
FileError open_file_autosave(OpenFile *file);
void open_file_drop_autosave(OpenFile *file);

/* Whether the file is not the one that the edits were made to, perhaps before a crash. */
bool open_file_has_changed(const OpenFile *file);

/* Makes the file as it is now an edit of the document. */
bool open_file_reload(OpenFile *file, Problems *problems);

/* Takes note of the file as it is now, which the next save may then replace. */
void open_file_accept_change(OpenFile *file);

FileError open_file_save(OpenFile *file);

/* Saves under a free name in the folder, and goes on with that file. */
FileError open_file_save_copy(OpenFile *file, const char *folder);
