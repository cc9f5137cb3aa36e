#include "pack_places.h"

#include <kodama/csv/utf8.h>
#include <kodama/os/path.h>
#include <kodama/sim/hash.h>
#include <kodama/stage/pack_folder.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

enum { MAX_STORYBOARD_BYTES = 4 << 20 };
enum { MAX_SLUG_BYTES = 40, FIRST_BEYOND_ASCII = 0x80 };

bool pack_is_named(const char *path)
{
    return folder_exists(path) || zip_is_named(path);
}

bool pack_is_described_by(const char *path)
{
    FileRole role = file_is_regular(path) ? pack_file_role(path, path_name(path)) : ROLE_OF_OTHER;
    return role == ROLE_OF_MAP || role == ROLE_OF_MANIFEST;
}

const char *pack_find(const Pack *pack, const char *name)
{
    return name ? pack_files_find(&pack->files, name) : NULL;
}

char *pack_slug(const char *words)
{
    char *folded = path_fold(words);
    char *slug = memory_alloc(MAX_SLUG_BYTES + UTF8_MAX_BYTES + 1);
    int used = 0;
    for (const char *next = folded; *next && used < MAX_SLUG_BYTES;) {
        uint32_t letter = utf8_next(&next);
        if (letter >= FIRST_BEYOND_ASCII ? utf8_display_width(letter) > 0 : isalnum((int)letter)) {
            used += utf8_put(letter, slug + used);
        } else if (used > 0 && slug[used - 1] != '-') {
            slug[used++] = '-';
        }
    }
    slug[used - (used > 0 && slug[used - 1] == '-')] = '\0';
    free(folded);
    if (!*slug) {
        snprintf(slug, MAX_SLUG_BYTES, "pack");
    }
    return slug;
}

/* Saves are filed under these names, so the hash must never change. */
char *pack_unique_name(const char *words)
{
    char *folded = path_fold(words);
    uint64_t hash = HASH_SEED;
    for (const char *next = folded; *next; next++) {
        hash = hash_add(hash, (uint8_t)*next);
    }
    char *slug = pack_slug(words);
    char *name = string_format("%s-%08" PRIx32, slug, (uint32_t)hash);
    free(slug);
    free(folded);
    return name;
}

char *pack_save_folder(const Pack *pack, const char *save_folder)
{
    char *name = pack_unique_name(pack->id);
    char *folder = save_folder ? string_format("%s/packs/%s", save_folder, name) : NULL;
    free(name);
    return folder;
}

/* Without the " (2)" that a browser adds to a second download. */
static char *own_name(const Pack *pack)
{
    char *resolved = path_resolve(pack->path);
    const char *path = resolved ? resolved : pack->path;
    char *name = pack->mount ? path_stem(path) : string_copy(path_name(path));
    char *bracket = strrchr(name, '(');
    if (bracket && bracket > name &&
        strcmp(bracket + 1 + strspn(bracket + 1, "0123456789"), ")") == 0) {
        bracket[bracket[-1] == ' ' ? -1 : 0] = '\0';
    }
    free(resolved);
    return name;
}

static void name_pack(Pack *pack)
{
    char *const *fields = pack->manifest.fields;
    if (fields[PACK_TITLE]) {
        free(pack->title);
        pack->title = string_copy(fields[PACK_TITLE]);
    } else if (!pack->title) {
        pack->title = own_name(pack);
    }
    pack->id = fields[PACK_ID]       ? string_copy(fields[PACK_ID])
               : fields[PACK_AUTHOR] ? string_format("%s by %s", pack->title, fields[PACK_AUTHOR])
                                     : string_copy(pack->title);
}

static void expect_file(const Pack *pack, const char *name, int line, Problems *problems)
{
    if (name && !pack_find(pack, name)) {
        problems_error(problems, (Place){pack->manifest_path, line, 0},
                       "the pack has no file \"%s\"", name);
    }
}

/* A storyboard is read again for each row that names it. */
static void check_size_of_story(const Pack *pack, Problems *problems)
{
    int64_t bytes = 0;
    for (int i = 0; i < pack->manifest.page_count; i++) {
        const char *path = pack_find(pack, pack->manifest.pages[i].file);
        bytes += path ? file_stamp(path).size : 0;
    }
    if (bytes > MAX_STORYBOARD_BYTES) {
        problems_error(problems, (Place){.file = pack->manifest_path},
                       "the storyboards that it names can be %d MB in all at most",
                       MAX_STORYBOARD_BYTES >> 20);
    }
}

static bool check_names(Pack *pack, Problems *problems)
{
    const Manifest *manifest = &pack->manifest;
    int errors_before = problems->error_count;
    expect_file(pack, manifest->fields[PACK_COVER], manifest->field_lines[PACK_COVER], problems);
    check_size_of_story(pack, problems);
    pack->page_places = memory_array((size_t)manifest->page_count, sizeof(int));
    for (int i = 0; i < manifest->page_count; i++) {
        const ManifestPage *page = &manifest->pages[i];
        int place = page->place ? pack_find_place(pack, page->place) : NOT_ON_MAP;
        bool wants_stage = page->when != TOLD_ON_VISIT;
        if (page->place && (place < 0 || !pack->places[place].path == wants_stage)) {
            problems_error(problems, (Place){pack->manifest_path, page->line, 0},
                           "the pack has no %s \"%s\"", wants_stage ? "stage" : "site on its map",
                           page->place);
        }
        pack->page_places[i] = place;
        expect_file(pack, page->file, page->line, problems);
        if (page->picture && path_has_suffix(page->picture, ".png")) {
            expect_file(pack, page->picture, page->line, problems);
        }
    }
    return problems->error_count == errors_before;
}

static bool read_pack(Pack *pack, bool is_trusted, Problems *problems)
{
    if (!folder_exists(pack->path) &&
        !(pack->mount = zip_mount(pack->path, &pack->title, problems))) {
        return false;
    }
    if (!pack_files_list(&pack->files, pack->path, problems) ||
        (!is_trusted && !pack_files_audit(&pack->files, problems))) {
        return false;
    }
    const char *named = pack_find(pack, PACK_FILE_NAME);
    pack->manifest_path = named && pack_is_described_by(named) ? named : NULL;
    if (pack->manifest_path && !manifest_load(&pack->manifest, pack->manifest_path, problems)) {
        return false;
    }
    name_pack(pack);
    bool may_be_empty = pack->manifest_path && !pack->mount;
    return pack_find_places(pack, problems) && check_names(pack, problems) &&
           (may_be_empty || pack_expect_stages(pack, problems));
}

static Pack *open_pack(const char *path, bool is_trusted, Problems *problems)
{
    Pack *pack = memory_alloc(sizeof *pack);
    pack->path = string_copy(path);
    if (!read_pack(pack, is_trusted, problems)) {
        pack_close(pack);
        return NULL;
    }
    return pack;
}

Pack *pack_open(const char *path, Problems *problems)
{
    return open_pack(path, false, problems);
}

Pack *pack_open_trusted(const char *path, Problems *problems)
{
    return open_pack(path, true, problems);
}

void pack_close(Pack *pack)
{
    if (!pack) {
        return;
    }
    for (int i = 0; pack->campaign && i < pack->campaign->place_count; i++) {
        free(pack->places[i].path);
    }
    free(pack->places);
    free(pack->village_path);
    free(pack->page_places);
    campaign_destroy(pack->campaign);
    manifest_free(&pack->manifest);
    pack_files_free(&pack->files);
    mount_remove(pack->mount);
    free(pack->title);
    free(pack->id);
    free(pack->path);
    free(pack);
}

bool pack_verify(const Pack *pack, Problems *problems)
{
    FileError error = 0;
    for (int i = 0; pack->mount && !error && i < pack->files.list.count; i++) {
        const char *path = pack->files.list.paths[i];
        Bytes bytes;
        error = file_read(path, PACK_MAX_FILE_BYTES, &bytes);
        free(bytes.data);
        if (error) {
            problems_error(problems, (Place){.file = pack->path},
                           "\"%s\" is damaged in this zip; get it again",
                           pack_files_name(&pack->files, path));
        }
    }
    return !error;
}

int pack_stage_count(const Pack *pack)
{
    int count = 0;
    for (int i = 0; i < pack->campaign->place_count; i++) {
        count += pack->places[i].path != NULL;
    }
    return count;
}

bool pack_expect_stages(const Pack *pack, Problems *problems)
{
    if (pack_stage_count(pack) == 0) {
        problems_error(problems, (Place){.file = pack->path},
                       "there is no stage in it; a pack is a folder or a zip of stages' CSV files");
    }
    return pack_stage_count(pack) > 0;
}

const char *pack_find_route(const Pack *pack, int place, RouteKind kind)
{
    const char *stage = pack->places[place].path;
    char *name = stage ? stage_route_path(pack_files_name(&pack->files, stage), kind) : NULL;
    const char *path = pack_find(pack, name);
    free(name);
    return path;
}

bool pack_load_route(const Pack *pack, int place, RouteKind kind, Replay *replay,
                     Problems *problems)
{
    const char *path = pack_find_route(pack, place, kind);
    *replay = (Replay){0};
    return path && file_is_regular(path) && replay_file_load(replay, path, problems);
}
