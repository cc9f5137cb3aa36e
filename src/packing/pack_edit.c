#include <kodama/packing/pack_edit.h>

#include <kodama/os/path.h>
#include <kodama/stage/pack_folder.h>

#include <stdlib.h>

typedef struct {
    Pack *pack;
    FileStamp stamp;
    /* What is to be saved. It has arrays of its own, and borrows every text. */
    Manifest manifest;
    Problems *problems;
} Change;

static char *manifest_path_in(const char *folder)
{
    char *found = path_find_under(folder, PACK_FILE_NAME);
    return found ? found : path_join(folder, PACK_FILE_NAME);
}

static bool begin(Change *change, const char *folder, Problems *problems)
{
    char *path = manifest_path_in(folder);
    *change = (Change){.stamp = file_stamp(path), .problems = problems};
    change->pack = pack_open(folder, problems);
    if (change->pack && !change->pack->manifest_path && file_exists(path)) {
        problems_error(problems, (Place){.file = path},
                       "a pack needs this name for itself; rename this stage");
        pack_close(change->pack);
        change->pack = NULL;
    }
    free(path);
    if (!change->pack) {
        return false;
    }
    const Manifest *old = &change->pack->manifest;
    Manifest *manifest = &change->manifest;
    *manifest = *old;
    manifest->stages = memory_array(PACK_MAX_STAGES, sizeof *manifest->stages);
    manifest->pages = memory_array(PACK_MAX_PAGES, sizeof *manifest->pages);
    for (int i = 0; i < old->stage_count; i++) {
        manifest->stages[i] = old->stages[i];
    }
    for (int i = 0; i < old->page_count; i++) {
        manifest->pages[i] = old->pages[i];
    }
    return true;
}

static bool finish(Change *change, bool saves)
{
    char *path = manifest_path_in(change->pack->path);
    bool saved = saves && manifest_save(&change->manifest, path, change->stamp, change->problems);
    free(path);
    free(change->manifest.stages);
    free(change->manifest.pages);
    pack_close(change->pack);
    return saved;
}

static bool refuse(Change *change, const char *why)
{
    problems_error(change->problems, (Place){.file = change->pack->path}, "%s", why);
    return finish(change, false);
}

bool pack_set_field(const char *folder, PackField field, const char *text, Problems *problems)
{
    Change change;
    if (!begin(&change, folder, problems)) {
        return false;
    }
    /* Saves are filed under the id, which is otherwise made of these two. */
    if (field == PACK_TITLE || field == PACK_AUTHOR) {
        change.manifest.fields[PACK_ID] = change.pack->id;
    }
    change.manifest.fields[field] = (char *)text;
    return finish(&change, true);
}

bool pack_set_in_order(const char *folder, bool in_order, Problems *problems)
{
    Change change;
    if (!begin(&change, folder, problems)) {
        return false;
    }
    change.manifest.in_order = in_order;
    return finish(&change, true);
}

/* Afterwards the manifest has a stage for each place, even if its file has no list. */
static bool begin_on_stages(Change *change, const char *folder, Problems *problems)
{
    if (!begin(change, folder, problems)) {
        return false;
    }
    const Pack *pack = change->pack;
    if (campaign_has_map(pack->campaign)) {
        return refuse(change, "its map gives the order of its stages; change that file");
    }
    Manifest *manifest = &change->manifest;
    for (; manifest->stage_count < pack->campaign->place_count; manifest->stage_count++) {
        const char *name = pack_files_name(&pack->files, pack->places[manifest->stage_count].path);
        manifest->stages[manifest->stage_count] =
            (ManifestStage){.file = (char *)name, .difficulty = NOT_RATED};
    }
    return true;
}

bool pack_append_stage(const char *folder, const char *name, Problems *problems)
{
    Change change;
    if (!begin_on_stages(&change, folder, problems)) {
        return false;
    }
    Manifest *manifest = &change.manifest;
    if (!pack_find(change.pack, name)) {
        return refuse(&change, "the stage's file is not in the pack's folder");
    }
    /* A pack with no list has had the file since it was put there, in the order of the names. */
    int place = pack_find_place(change.pack, name);
    if (place < 0 && manifest->stage_count == PACK_MAX_STAGES) {
        return refuse(&change, "it has as many stages as a pack can");
    }
    ManifestStage stage = {.file = (char *)name, .difficulty = NOT_RATED};
    if (place >= 0) {
        stage = manifest->stages[place];
        memmove(&manifest->stages[place], &manifest->stages[place + 1],
                (size_t)(--manifest->stage_count - place) * sizeof stage);
    }
    manifest->stages[manifest->stage_count++] = stage;
    return finish(&change, true);
}

bool pack_move_stage(const char *folder, const char *name, int step, Problems *problems)
{
    Change change;
    if (!begin_on_stages(&change, folder, problems)) {
        return false;
    }
    ManifestStage *stages = change.manifest.stages;
    int place = pack_find_place(change.pack, name);
    if (place < 0) {
        return refuse(&change, "that stage is no longer in it");
    }
    int other = int_clamp(place + step, 0, change.manifest.stage_count - 1);
    ManifestStage moved = stages[place];
    stages[place] = stages[other];
    stages[other] = moved;
    return finish(&change, true);
}

bool pack_take_out_stage(const char *folder, const char *name, Problems *problems)
{
    Change change;
    if (!begin_on_stages(&change, folder, problems)) {
        return false;
    }
    const Pack *pack = change.pack;
    Manifest *manifest = &change.manifest;
    int place = pack_find_place(pack, name);
    if (place < 0) {
        return refuse(&change, "that stage is no longer in it");
    }
    memmove(&manifest->stages[place], &manifest->stages[place + 1],
            (size_t)(--manifest->stage_count - place) * sizeof *manifest->stages);
    manifest->has_stage_header |= manifest->stage_count == 0;
    manifest->page_count = 0;
    for (int i = 0; i < pack->manifest.page_count; i++) {
        if (pack->page_places[i] != place) {
            manifest->pages[manifest->page_count++] = pack->manifest.pages[i];
        }
    }
    if (pack_find(pack, manifest->fields[PACK_COVER]) == pack_find(pack, name)) {
        manifest->fields[PACK_COVER] = NULL;
    }
    return finish(&change, true);
}

/* Of several that say the same, the one on its line. -1 if there is none. */
static int find_page(const Manifest *manifest, const ManifestPage *wanted)
{
    int found = -1;
    for (int i = 0; wanted && i < manifest->page_count; i++) {
        const ManifestPage *page = &manifest->pages[i];
        bool is_same = page->when == wanted->when &&
                       manifest_same_text(page->place, wanted->place) &&
                       manifest_same_text(page->text, wanted->text) &&
                       manifest_same_text(page->picture, wanted->picture) &&
                       manifest_same_text(page->file, wanted->file);
        found = is_same && (found < 0 || page->line == wanted->line) ? i : found;
    }
    return found;
}

int pack_put_page(const char *folder, const ManifestPage *old, const ManifestPage *page,
                  Problems *problems)
{
    Change change;
    if (!begin(&change, folder, problems)) {
        return -1;
    }
    Manifest *manifest = &change.manifest;
    int index = find_page(manifest, old);
    if (!page) {
        if (index >= 0) {
            memmove(&manifest->pages[index], &manifest->pages[index + 1],
                    (size_t)(--manifest->page_count - index) * sizeof *page);
        }
        return finish(&change, true) ? 0 : -1;
    }
    bool is_full = index < 0 && manifest->page_count == PACK_MAX_PAGES;
    if (is_full || (page->place && pack_find_place(change.pack, page->place) < 0)) {
        refuse(&change, is_full ? "it has as many pages as a pack can"
                                : "the page's stage is no longer in it");
        return -1;
    }
    ManifestPage put = *page;
    put.line = index >= 0 ? manifest->pages[index].line : 0;
    put.music = index >= 0 ? manifest->pages[index].music : page->music;
    index = index >= 0 ? index : manifest->page_count++;
    manifest->pages[index] = put;
    return finish(&change, true) ? index : -1;
}

bool pack_tells_together(const Pack *pack, int page, int other)
{
    return pack->manifest.pages[page].when == pack->manifest.pages[other].when &&
           pack->page_places[page] == pack->page_places[other];
}

int pack_move_page(const char *folder, const ManifestPage *page, int step, Problems *problems)
{
    Change change;
    if (!begin(&change, folder, problems)) {
        return -1;
    }
    ManifestPage *pages = change.manifest.pages;
    int index = find_page(&change.manifest, page);
    if (index < 0) {
        refuse(&change, "that page is no longer in it");
        return -1;
    }
    for (int other = index + step; other >= 0 && other < change.manifest.page_count;
         other += step) {
        if (pack_tells_together(change.pack, index, other)) {
            ManifestPage moved = pages[index];
            pages[index] = pages[other];
            pages[index = other] = moved;
            break;
        }
    }
    return finish(&change, true) ? index : -1;
}

bool pack_forget_ratings(const char *folder, Problems *problems)
{
    Change change;
    if (!begin(&change, folder, problems)) {
        return false;
    }
    for (int i = 0; i < change.manifest.stage_count; i++) {
        change.manifest.stages[i].difficulty = NOT_RATED;
    }
    return finish(&change, true);
}
