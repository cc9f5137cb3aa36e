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
static bool recover(Work *work, Problems *problems)
{
    Bytes spare = {0};
    Problems own = {0};
    FileError error = file_read(work->spare_path, CSV_MAX_BYTES, &spare);
    if (error) {
        problems_file_error(&own, work->spare_path, "open", error);
    } else if (bytes_equal(spare, work->known)) {
        spare_remove(work->spare_path);
    } else if (document_replace(work->document, spare, &own)) {
        spare_read_base(work->spare_path, &work->base);
        work->recovered = document_commit(work->document);
        if (!work->recovered) {
            problems_out_of_memory(&own, work->spare_path);
        }
    }
    work->spared_version = document_version(work->document);
    bool failed = !work->recovered && problems_take_machine_error(problems, &own, work->spare_path);
    problems_free(&own);
    free(spare.data);
    return !failed;
}

bool work_open(Work *work, const char *path, const char *assets, const char *user_folder,
               Problems *problems)
{
    *work = (Work){.path = string_copy(path), .watch = watch_start(path)};
    FileError error = work->path ? file_read(path, CSV_MAX_BYTES, &work->known) : ENOMEM;
    if (error == ENOENT) {
        error = make_folder_of(path);
    }
    if (!error && user_folder && !(work->spare_path = spare_path_of(path, user_folder))) {
        error = ENOMEM;
    }
    if (error) {
        problems_file_error(problems, path, "open", error);
    } else {
        work->document = document_open(path, work->known, assets, problems);
    }
    work->base = spare_fingerprint(work->known);
    if (!work->document || (work->spare_path && !recover(work, problems))) {
        work_close(work);
    }
    return work->document;
}

void work_close(Work *work)
{
    document_close(work->document);
    free(work->path);
    free(work->spare_path);
    free(work->known.data);
    *work = (Work){0};
}

bool work_is_unsaved(const Work *work)
{
    return document_version(work->document) != work->saved_version;
}

void work_forget_recovered(Work *work)
{
    document_undo(work->document);
    work->base = spare_fingerprint(work->known);
}

void work_drop_spare(Work *work)
{
    if (work->spare_path) {
        spare_remove(work->spare_path);
    }
    work->spared_version = document_version(work->document);
}

FileError work_spare(Work *work)
{
    if (work->spared_version == document_version(work->document)) {
        return 0;
    }
    if (!work_is_unsaved(work) || !work->spare_path) {
        work_drop_spare(work);
        return 0;
    }
    /* After a failure too, or it would be tried on every tick. */
    work->spared_version = document_version(work->document);
    Written written = document_write(work->document, WRITE_QUICKLY);
    FileError error = written.bytes.data
                          ? spare_write(work->spare_path, work->path, work->base, written.bytes)
                          : ENOMEM;
    written_free(&written);
    return error;
}

bool work_file_has_changed(const Work *work)
{
    Bytes now = {0};
    FileError error = file_read(work->path, CSV_MAX_BYTES, &now);
    bool changed = error ? error == EFBIG || file_error_is_the_machines(error)
                         : spare_fingerprint(now) != work->base;
    free(now.data);
    return changed;
}

static void know(Work *work, Bytes bytes, int version)
{
    free(work->known.data);
    work->known = bytes;
    work->base = spare_fingerprint(bytes);
    work->saved_version = version;
    work->spared_version = NO_VERSION;
}

bool work_reload(Work *work, Problems *problems)
{
    Bytes now = {0};
    FileError error = file_read(work->path, CSV_MAX_BYTES, &now);
    if (error) {
        problems_file_error(problems, work->path, "open", error);
    }
    if (error || !document_replace(work->document, now, problems) ||
        !document_commit(work->document)) {
        free(now.data);
        return false;
    }
    know(work, now, document_version(work->document));
    return true;
}

void work_overrule_file(Work *work)
{
    Bytes now = {0};
    file_read(work->path, CSV_MAX_BYTES, &now);
    know(work, now, NO_VERSION);
}

static FileError save_to(Work *work, const char *path)
{
    Written written = document_write(work->document, WRITE_CAREFULLY);
    FileError error = !written.bytes.data                  ? ENOMEM
                      : written.bytes.size > CSV_MAX_BYTES ? EFBIG
                                                           : make_folder_of(path);
    error = error ? error : file_write(path, written.bytes.data, written.bytes.size);
    if (!error) {
        know(work, written.bytes, document_version(work->document));
        written.bytes = (Bytes){0};
        work_drop_spare(work);
    }
    written_free(&written);
    return error;
}

FileError work_save(Work *work)
{
    return save_to(work, work->path);
}

FileError work_save_copy(Work *work, const char *folder, const char *user_folder)
{
    char *stem = path_stem(work->path);
    char *path = NULL;
    for (int number = 2; stem && number < MOST_COPIES && (!path || file_exists(path)); number++) {
        free(path);
        path = string_format("%s/%s-%d.csv", folder, stem, number);
    }
    free(stem);
    FileError error = !path ? ENOMEM : file_exists(path) ? EEXIST : save_to(work, path);
    if (error) {
        free(path);
        return error;
    }
    free(work->path);
    free(work->spare_path);
    work->path = path;
    work->spare_path = spare_path_of(path, user_folder);
    work->watch = watch_start(path);
    return 0;
}
