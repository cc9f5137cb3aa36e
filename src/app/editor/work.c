#include "work.h"

#include <kodama/format/csv.h>
#include <kodama/os/path.h>
#include <kodama/sim/hash.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COPIES = 1000, LONGEST_SPARE_STEM = 100, SPARE_TAIL = sizeof "-01234567" - 1 };

/* The stage's name, and a hash of where it is. The file need not exist, but its folder does. */
static char *spare_path_of(const char *path, const char *user_folder)
{
    char *folder = path_folder(path);
    errno = 0;
    char *resolved = folder ? path_resolve(folder) : NULL;
    bool is_placeless = folder && !resolved && errno != ENOMEM;
    char *whole = resolved ? path_join(resolved, path_name(path)) : NULL;
    char *stem = path_stem(path);
    uint64_t hash = HASH_SEED;
    for (const char *at = whole ? whole : path; *at; at++) {
        hash = hash_add(hash, (unsigned char)*at);
    }
    char *spare = user_folder && stem && (whole || is_placeless)
                      ? string_format("%s/unsaved/%s-%08x.csv", user_folder,
                                      strlen(stem) > LONGEST_SPARE_STEM ? "stage" : stem,
                                      (unsigned)(hash & UINT32_MAX))
                      : NULL;
    free(folder);
    free(resolved);
    free(whole);
    free(stem);
    return spare;
}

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
    } else if (!bytes_equal(spare, work->known) && document_replace(work->document, spare, &own)) {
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

char *work_find_other_spare(const Work *work)
{
    char *folder = work->spare_path ? path_folder(work->spare_path) : NULL;
    char *name = NULL;
    PathList spares = {0};
    if (folder && folder_list(folder, ".csv", &spares) == 0) {
        for (int i = 0; !name && i < spares.count; i++) {
            bool is_own = strcmp(path_name(spares.paths[i]), path_name(work->spare_path)) == 0;
            name = is_own ? NULL : path_stem(spares.paths[i]);
        }
    }
    if (name && strlen(name) > SPARE_TAIL) {
        name[strlen(name) - SPARE_TAIL] = '\0';
    }
    path_list_free(&spares);
    free(folder);
    return name;
}

void work_drop_spare(Work *work)
{
    if (work->spare_path) {
        file_remove(work->spare_path);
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
    FileError error = written.bytes.data ? make_folder_of(work->spare_path) : ENOMEM;
    error = error ? error : file_write(work->spare_path, written.bytes.data, written.bytes.size);
    written_free(&written);
    return error;
}

bool work_file_has_changed(const Work *work)
{
    Bytes now = {0};
    FileError error = file_read(work->path, CSV_MAX_BYTES, &now);
    bool changed = error ? error == EFBIG || file_error_is_the_machines(error)
                         : !bytes_equal(now, work->known);
    free(now.data);
    return changed;
}

static void know(Work *work, Bytes bytes, int version)
{
    free(work->known.data);
    work->known = bytes;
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
