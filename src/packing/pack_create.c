#include <kodama/packing/pack_create.h>

#include "pack_contents.h"

#include <kodama/os/clock.h>
#include <kodama/os/path.h>
#include <kodama/packing/pack_edit.h>
#include <kodama/sim/splitmix.h>
#include <kodama/stage/document.h>
#include <kodama/stage/pack_folder.h>
#include <kodama/stage/stage_files.h>
#include <kodama/store/pack_library.h>

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

/* A stage must not take the name of pack.csv, which a heap has yet to be given. */
static char *unused_stage_path(const char *folder, const char *stem)
{
    return path_unused(folder, word_equals(stem, "pack") ? "stage" : stem, ".csv");
}

static bool write_file(const char *path, Bytes bytes, Problems *problems)
{
    char *folder = path_folder(path);
    FileError error = folder_make(folder);
    error = error ? error : file_write(path, bytes.data, bytes.size);
    if (error) {
        problems_file_error(problems, path, "write", error);
    }
    free(folder);
    return !error;
}

static bool read_file(const char *path, Bytes *bytes, Problems *problems)
{
    FileError error = file_read(path, PACK_MAX_FILE_BYTES, bytes);
    if (error) {
        problems_file_error(problems, path, "open", error);
    }
    return !error;
}

static bool copy_file(const char *path, const char *new_path, Problems *problems)
{
    Bytes bytes = {0};
    bool copied = read_file(path, &bytes, problems) && write_file(new_path, bytes, problems);
    free(bytes.data);
    return copied;
}

/* It need only differ from every other maker's. The letter keeps a spreadsheet from taking it for a
 * number. */
static char *random_id(void)
{
    return string_format("p%016" PRIx64, splitmix(splitmix(0, time(NULL)), clock_now_ns()));
}

static char *make_folder(const char *home, const char *title, Problems *problems)
{
    char *library = pack_library_folder(home);
    char *slug = pack_slug(title);
    char *folder = path_unused(library, slug, "");
    free(slug);
    free(library);
    if (!folder_make_or_report(folder, problems)) {
        free(folder);
        return NULL;
    }
    return folder;
}

char *pack_create(const char *home, const char *title, const char *author, Problems *problems)
{
    char *folder = make_folder(home, title, problems);
    if (!folder) {
        return NULL;
    }
    Manifest manifest = {.fields = {[PACK_TITLE] = (char *)title,
                                    [PACK_AUTHOR] = *author ? (char *)author : NULL,
                                    [PACK_ID] = random_id()},
                         .in_order = true};
    CsvWriter writer = {0};
    manifest_write(&manifest, &writer);
    char *path = path_join(folder, PACK_FILE_NAME);
    if (!csv_writer_save(&writer, path, problems)) {
        folder_remove(folder);
        free(folder);
        folder = NULL;
    }
    free(path);
    free(manifest.fields[PACK_ID]);
    csv_writer_free(&writer);
    return folder;
}

static bool copy_files(const Pack *pack, const char *folder, Problems *problems)
{
    bool copied = true;
    for (int i = 0; copied && i < pack->files.list.count; i++) {
        const char *path = pack->files.list.paths[i];
        char *new_path = path_join(folder, pack_files_name(&pack->files, path));
        copied = copy_file(path, new_path, problems);
        free(new_path);
    }
    return copied;
}

/* Only for a folder that has just been made. Each inner folder goes with its last file. */
static void remove_copy(const char *folder)
{
    PathList files = {0};
    folder_list_deep(folder, PACK_MAX_ENTRIES + 1, &files);
    for (int i = 0; i < files.count; i++) {
        file_remove(files.paths[i]);
        char *inner = path_folder(files.paths[i]);
        while (strlen(inner) > strlen(folder) && folder_remove(inner) == 0) {
            char *outer = path_folder(inner);
            free(inner);
            inner = outer;
        }
        free(inner);
    }
    folder_remove(folder);
    path_list_free(&files);
}

char *pack_create_copy(const char *home, const char *source, const char *title, Problems *problems)
{
    Pack *pack = pack_open(source, problems);
    char *folder = pack ? make_folder(home, title, problems) : NULL;
    char *id = random_id();
    if (folder &&
        !(copy_files(pack, folder, problems) && pack_set_field(folder, PACK_ID, id, problems) &&
          pack_set_field(folder, PACK_TITLE, title, problems) &&
          pack_set_field(folder, PACK_VERSION, NULL, problems) &&
          pack_forget_ratings(folder, problems))) {
        remove_copy(folder);
        free(folder);
        folder = NULL;
    }
    free(id);
    pack_close(pack);
    return folder;
}

char *pack_create_stage(const char *folder, const char *title, Problems *problems)
{
    char *slug = pack_slug(title);
    char *path = unused_stage_path(folder, slug);
    char *why_not = NULL;
    Document *document = document_open(path, (Bytes){0}, NULL, problems);
    bool made = design_set_setting(document_design(document), STAGE_SETTING_NAME, title, &why_not);
    if (!made) {
        problems_error(problems, (Place){.file = path}, "%s", why_not);
    }
    Written written = document_write(document, WRITE_CAREFULLY);
    made = made && write_file(path, written.bytes, problems);
    if (!made || !pack_append_stage(folder, path_name(path), problems)) {
        file_remove(path);
        free(path);
        path = NULL;
    }
    written_free(&written);
    document_close(document);
    free(why_not);
    free(slug);
    return path;
}

/* The stage goes to the pack's root, so what lay beside it does too. */
static char *name_in_pack(const char *stage_path, const char *path)
{
    char *beside = path_folder(stage_path);
    char *name = pack_name_under(beside, stage_path, path);
    free(beside);
    return name;
}

/* Lists those of the stage's files that the pack lacks, each followed by the path for its copy. */
static bool plan_copies(const char *folder, const StageFile *file, const char *assets,
                        PathList *copies, Problems *problems)
{
    PathList used = {0};
    stage_list_files(file, assets, &used);
    bool fits = true;
    for (int i = 0; fits && i < used.count; i++) {
        char *name = name_in_pack(file->path, used.paths[i]);
        char *there = path_find_under(folder, name);
        char *new_path = path_join(folder, name);
        Bytes ours = {0};
        Bytes theirs = {0};
        if (!there) {
            path_list_add(copies, used.paths[i]);
            path_list_add(copies, new_path);
        } else if (!read_file(there, &ours, problems) ||
                   !read_file(used.paths[i], &theirs, problems) || !bytes_equal(ours, theirs)) {
            problems_error(problems, (Place){.file = file->path},
                           "it uses \"%s\", and the pack has another file of that name; rename "
                           "one, or copy one over the other",
                           name);
            fits = false;
        }
        free(ours.data);
        free(theirs.data);
        free(new_path);
        free(there);
        free(name);
    }
    path_list_free(&used);
    return fits;
}

static bool copy_stage_in(const char *folder, const char *path, const char *assets,
                          Problems *problems)
{
    StageFile file;
    if (!file_is_regular_or_report(path, problems) ||
        !stage_file_load(&file, path, assets, problems)) {
        return false;
    }
    PathList copies = {0};
    char *stem = path_stem(path);
    char *new_path = unused_stage_path(folder, stem);
    bool copied = plan_copies(folder, &file, assets, &copies, problems);
    path_list_add(&copies, path);
    path_list_add(&copies, new_path);
    int done = 0;
    for (; copied && done < copies.count; done += 2) {
        copied = copy_file(copies.paths[done], copies.paths[done + 1], problems);
    }
    copied = copied && pack_append_stage(folder, path_name(new_path), problems);
    for (int i = 0; !copied && i < done; i += 2) {
        file_remove(copies.paths[i + 1]);
    }
    free(new_path);
    free(stem);
    path_list_free(&copies);
    stage_file_free(&file);
    return copied;
}

bool pack_take_in_stage(const char *folder, const char *path, const char *assets,
                        Problems *problems)
{
    char *name = path_under(path, folder);
    bool taken = name ? pack_append_stage(folder, name, problems)
                      : copy_stage_in(folder, path, assets, problems);
    free(name);
    return taken;
}
