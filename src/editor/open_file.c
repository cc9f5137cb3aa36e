#include "open_file.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>

enum { MOST_COPIES = 1000, MOST_RECOVERY_TRIES = 100 };

static FileError make_folder_of(const char *path)
{
    char *folder = path_folder(path);
    FileError error = folder_make(folder);
    free(folder);
    return error;
}

/* A pipe might never come to its end. */
static FileError read_stage(const char *path, Bytes *bytes)
{
    *bytes = (Bytes){0};
    return file_is_special(path) ? ESPIPE : file_read(path, CSV_MAX_BYTES, bytes);
}

static void load_autosave(OpenFile *file, Problems *problems)
{
    Bytes edited = {0};
    FileError error = read_stage(file->autosave.path, &edited);
    if (error) {
        problems_file_error(problems, file->autosave.path, "open", error);
    } else if (!bytes_equal(edited, file->known) &&
               document_replace(file->document, edited, problems)) {
        autosave_read_base(&file->autosave, &file->base);
        file->recovered = document_commit(file->document);
    }
    free(edited.data);
}

/* Loads the first abandoned autosave that has anything to offer. False if the machine failed. */
static bool recover(OpenFile *file, Problems *problems)
{
    FileError error = 0;
    file->recovered = false;
    for (int tries = 0; !error && !file->recovered && tries < MOST_RECOVERY_TRIES; tries++) {
        Problems own = {0};
        error = autosave_adopt(&file->autosave, file->path, file->user_folder);
        if (!error) {
            load_autosave(file, &own);
            error = file->recovered ? 0 : own.transient_error;
        }
        if (error) {
            autosave_abandon(&file->autosave);
        } else if (!file->recovered) {
            (own.error_count > 0 ? autosave_set_aside : autosave_remove)(&file->autosave);
        }
        problems_free(&own);
    }
    file->autosaved_version = document_version(file->document);
    if (error && error != ENOENT) {
        problems_file_error(problems, file->path, "look for unsaved work on", error);
    }
    return !error || error == ENOENT;
}

bool open_file_open(OpenFile *file, const char *path, const char *assets, const char *user_folder,
                    Problems *problems)
{
    *file = (OpenFile){
        .path = string_copy(path), .user_folder = user_folder, .watch = file_watch_start(path)};
    if (!file_is_regular_or_report(path, problems)) {
        open_file_close(file);
        return false;
    }
    FileError error = read_stage(path, &file->known);
    if (error == ENOENT) {
        error = make_folder_of(path);
    }
    if (error) {
        problems_file_error(problems, path, "open", error);
    } else {
        file->document = document_open(path, file->known, assets, problems);
    }
    file->base = autosave_fingerprint(file->known);
    if (!file->document || !recover(file, problems)) {
        open_file_close(file);
    }
    return file->document;
}

void open_file_close(OpenFile *file)
{
    document_close(file->document);
    free(file->path);
    autosave_abandon(&file->autosave);
    free(file->known.data);
    *file = (OpenFile){0};
}

bool open_file_is_unsaved(const OpenFile *file)
{
    return document_version(file->document) != file->saved_version;
}

void open_file_discard_recovered(OpenFile *file, Problems *problems)
{
    document_undo(file->document);
    file->base = autosave_fingerprint(file->known);
    autosave_remove(&file->autosave);
    recover(file, problems);
}

void open_file_drop_autosave(OpenFile *file)
{
    autosave_remove(&file->autosave);
    file->autosaved_version = document_version(file->document);
}

FileError open_file_autosave(OpenFile *file)
{
    if (file->autosaved_version == document_version(file->document)) {
        return 0;
    }
    if (!open_file_is_unsaved(file)) {
        open_file_drop_autosave(file);
        return 0;
    }
    /* After a failure too, or it would be tried on every tick. */
    file->autosaved_version = document_version(file->document);
    Written written = document_write(file->document, WRITE_QUICKLY);
    FileError error =
        autosave_write(&file->autosave, file->path, file->user_folder, file->base, written.bytes);
    written_free(&written);
    return error;
}

bool open_file_has_changed(const OpenFile *file)
{
    Bytes now = {0};
    FileError error = read_stage(file->path, &now);
    bool changed = error ? error == EFBIG || file_error_is_transient(error)
                         : autosave_fingerprint(now) != file->base;
    free(now.data);
    return changed;
}

static void know(OpenFile *file, Bytes bytes, int version)
{
    free(file->known.data);
    file->known = bytes;
    file->base = autosave_fingerprint(bytes);
    file->saved_version = version;
    file->autosaved_version = NO_VERSION;
}

bool open_file_reload(OpenFile *file, Problems *problems)
{
    Bytes now = {0};
    FileError error = read_stage(file->path, &now);
    if (error) {
        problems_file_error(problems, file->path, "open", error);
    }
    if (error || !document_replace(file->document, now, problems) ||
        !document_commit(file->document)) {
        free(now.data);
        return false;
    }
    know(file, now, document_version(file->document));
    return true;
}

void open_file_accept_change(OpenFile *file)
{
    Bytes now = {0};
    read_stage(file->path, &now);
    know(file, now, NO_VERSION);
}

static FileError save_to(OpenFile *file, const char *path)
{
    Written written = document_write(file->document, WRITE_CAREFULLY);
    FileError error = written.bytes.size > CSV_MAX_BYTES ? EFBIG
                      : file_is_special(path)            ? ESPIPE
                                                         : make_folder_of(path);
    error = error ? error : file_write(path, written.bytes.data, written.bytes.size);
    if (!error) {
        know(file, written.bytes, document_version(file->document));
        written.bytes = (Bytes){0};
        open_file_drop_autosave(file);
    }
    written_free(&written);
    return error;
}

FileError open_file_save(OpenFile *file)
{
    return save_to(file, file->path);
}

FileError open_file_save_copy(OpenFile *file, const char *folder)
{
    char *stem = path_stem(file->path);
    char *path = NULL;
    for (int number = 2; number < MOST_COPIES && (!path || file_exists(path)); number++) {
        free(path);
        path = string_format("%s/%s-%d.csv", folder, stem, number);
    }
    free(stem);
    FileError error = file_exists(path) ? EEXIST : save_to(file, path);
    if (error) {
        free(path);
        return error;
    }
    free(file->path);
    file->path = path;
    file->watch = file_watch_start(path);
    return 0;
}
