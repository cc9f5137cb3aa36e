#include "pack_entry.h"

#include "errors.h"

#include <kodama/os/path.h>
#include <kodama/view/cover.h>
#include <kodama/view/pack_art.h>
#include <kodama/view/phrases.h>

#include <stdlib.h>

PackEntry *pack_entry_create(const char *path)
{
    PackEntry *entry = memory_alloc(sizeof *entry);
    entry->path = string_copy(path);
    entry->stamp = file_stamp(path);
    entry->cover = NO_IMAGE;
    return entry;
}

void pack_entry_destroy(PackEntry *entry, const AppSetup *setup)
{
    images_remove(art_images(setup->art), entry->cover);
    free(entry->path);
    free(entry->title);
    free(entry->author);
    free(entry->about);
    free(entry->version);
    free(entry->fault);
    free(entry->save_folder);
    free(entry);
}

static char *translated(const Art *art, const char *text)
{
    return text ? string_copy(phrase_translate(art, text)) : NULL;
}

static void read_progress(PackEntry *entry, const Pack *pack, const AppSetup *setup)
{
    Save save;
    Problems told_on_entering = {0};
    entry->save_folder = pack_save_folder(pack, setup->save_folder);
    entry->save_state = slot_load(&save, entry->save_folder, 0, &told_on_entering);
    entry->stages = pack_stage_count(pack);
    for (int i = 0; i < pack->campaign->place_count; i++) {
        StageRecord record = save_record(&save, pack->campaign->places[i].id);
        entry->cleared += record.cleared;
        entry->bells += record_bell_count(record);
    }
    save_free(&save);
    problems_free(&told_on_entering);
}

void pack_entry_read(PackEntry *entry, const AppSetup *setup)
{
    if (entry->is_read) {
        return;
    }
    entry->is_read = true;
    Problems problems = {0};
    Pack *pack = pack_open(entry->path, &problems);
    Art *words = pack ? art_open_pack_words(setup->art, pack->path, &problems) : NULL;
    if (words) {
        char *const *fields = pack->manifest.fields;
        entry->title = translated(words, pack->title);
        entry->author = translated(words, fields[PACK_AUTHOR]);
        entry->about = translated(words, fields[PACK_ABOUT]);
        entry->version = translated(words, fields[PACK_VERSION]);
        read_progress(entry, pack, setup);
    } else {
        entry->title = string_copy(path_name(entry->path));
        entry->fault = errors_describe(setup->art, &problems, 0);
    }
    art_destroy(words);
    pack_close(pack);
    problems_free(&problems);
}

void pack_entry_load_cover(PackEntry *entry, const AppSetup *setup)
{
    if (entry->has_cover) {
        return;
    }
    entry->has_cover = true;
    Problems told_on_checking = {0};
    Pack *pack = pack_open(entry->path, &told_on_checking);
    entry->cover = pack ? cover_load(setup->art, pack, &told_on_checking) : NO_IMAGE;
    pack_close(pack);
    problems_free(&told_on_checking);
}
