#include "open_file.h"

#include "autosave.h"

#include <kodama/csv/csv.h>
#include <kodama/os/path.h>

#include <errno.h>
#include <stdlib.h>

enum { MOST_COPIES = 1000 };

static FileError make_folder_of(const char *path)
{
    char *folder = path_folder(path);
    FileError error = folder ? folder_make(folder) : ENOMEM;
    free(folder);
    return error;
}

/* False if the machine failed: the next edit would replace a spare that was never offered. */
static bool recover(OpenFile *file, Problems *problems)
{
    Bytes autosave = {0};
    Problems own = {0};
    FileError error = file_read(file->autosave_path, CSV_MAX_BYTES, &autosave);
    if (error) {
        problems_file_error(&own, file->autosave_path, "open", error);
    } else if (bytes_equal(autosave, file->known)) {
        autosave_remove(file->autosave_path);
    } else if (document_replace(file->document, autosave, &own)) {
        autosave_read_base(file->autosave_path, &file->base);
        file->recovered = document_commit(file->document);
        if (!file->recovered) {
            problems_out_of_memory(&own, file->autosave_path);
        }
    }
    file->autosaved_version = document_version(file->document);
    bool failed =
        !file->recovered && problems_take_machine_error(problems, &own, file->autosave_path);
    problems_free(&own);
    free(autosave.data);
    return !failed;
}

bool open_file_open(OpenFile *file, const char *path, const char *assets, const char *user_folder,
                    Problems *problems)
{
    *file = (OpenFile){.path = string_copy(path), .watch = watch_start(path)};
    FileError error = file->path ? file_read(path, CSV_MAX_BYTES, &file->known) : ENOMEM;
    if (error == ENOENT) {
        error = make_folder_of(path);
    }
    if (!error && user_folder && !(file->autosave_path = autosave_path_of(path, user_folder))) {
        error = ENOMEM;
    }
    if (error) {
        problems_file_error(problems, path, "open", error);
    } else {
        file->document = document_open(path, file->known, assets, problems);
    }
    file->base = autosave_fingerprint(file->known);
    if (!file->document || (file->autosave_path && !recover(file, problems))) {
        open_file_close(file);
    }
    return file->document;
}

void open_file_close(OpenFile *file)
{
    document_close(file->document);
    free(file->path);
    free(file->autosave_path);
    free(file->known.data);
    *file = (OpenFile){0};
}

bool open_file_is_unsaved(const OpenFile *file)
{
    return document_version(file->document) != file->saved_version;
}

void open_file_forget_recovered(OpenFile *file)
{
    document_undo(file->document);
    file->base = autosave_fingerprint(file->known);
}

void open_file_drop_autosave(OpenFile *file)
{
    if (file->autosave_path) {
        autosave_remove(file->autosave_path);
    }
    file->autosaved_version = document_version(file->document);
}

FileError open_file_autosave(OpenFile *file)
{
    if (file->autosaved_version == document_version(file->document)) {
        return 0;
    }
    if (!open_file_is_unsaved(file) || !file->autosave_path) {
        open_file_drop_autosave(file);
        return 0;
    }
    /* After a failure too, or it would be tried on every tick. */
    file->autosaved_version = document_version(file->document);
    Written written = document_write(file->document, WRITE_QUICKLY);
    FileError error = written.bytes.data ? autosave_write(file->autosave_path, file->path,
                                                          file->base, written.bytes)
                                         : ENOMEM;
    written_free(&written);
    return error;
}

bool open_file_has_changed(const OpenFile *file)
{
    Bytes now = {0};
    FileError error = file_read(file->path, CSV_MAX_BYTES, &now);
    bool changed = error ? error == EFBIG || file_error_is_the_machines(error)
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
    FileError error = file_read(file->path, CSV_MAX_BYTES, &now);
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
    file_read(file->path, CSV_MAX_BYTES, &now);
    know(file, now, NO_VERSION);
}

static FileError save_to(OpenFile *file, const char *path)
{
    Written written = document_write(file->document, WRITE_CAREFULLY);
    FileError error = !written.bytes.data                  ? ENOMEM
                      : written.bytes.size > CSV_MAX_BYTES ? EFBIG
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

FileError open_file_save_copy(OpenFile *file, const char *folder, const char *user_folder)
{
    char *stem = path_stem(file->path);
    char *path = NULL;
    for (int number = 2; stem && number < MOST_COPIES && (!path || file_exists(path)); number++) {
        free(path);
        path = string_format("%s/%s-%d.csv", folder, stem, number);
    }
    free(stem);
    FileError error = !path ? ENOMEM : file_exists(path) ? EEXIST : save_to(file, path);
    if (error) {
        free(path);
        return error;
    }
    free(file->path);
    free(file->autosave_path);
    file->path = path;
    file->autosave_path = autosave_path_of(path, user_folder);
    file->watch = watch_start(path);
    return 0;
}
