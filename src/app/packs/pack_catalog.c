#include "pack_catalog.h"

#include <kodama/store/pack_library.h>

#include <stdlib.h>

static void rate(void *context, const atomic_bool *cancelled)
{
    const PackCatalog *catalog = context;
    Problems told_in_the_list = {0};
    Pack *pack = pack_open(catalog->rated->path, &told_in_the_list);
    if (pack) {
        pack_rate(pack, art_folder(catalog->setup->art), &catalog->rated->rating, cancelled);
    }
    pack_close(pack);
    problems_free(&told_in_the_list);
}

void pack_catalog_rate(PackCatalog *catalog, PackEntry *entry)
{
    if (entry == catalog->rated) {
        return;
    }
    if (catalog->job) {
        job_cancel(catalog->job);
        job_wait(catalog->job);
    }
    catalog->rated = entry;
    catalog->job = NULL;
    if (entry && !entry->rating.is_done) {
        memset(&entry->rating, 0, sizeof entry->rating);
        catalog->job = job_start(rate, catalog);
    }
}

int pack_catalog_find(const PackCatalog *catalog, const char *path)
{
    for (int i = 0; i < catalog->count; i++) {
        if (catalog->entries[i] && strcmp(catalog->entries[i]->path, path) == 0) {
            return i;
        }
    }
    return -1;
}

static void drop_entries(PackCatalog *catalog)
{
    for (int i = 0; i < catalog->count; i++) {
        if (catalog->entries[i] == catalog->rated) {
            pack_catalog_rate(catalog, NULL);
        }
        if (catalog->entries[i]) {
            pack_entry_destroy(catalog->entries[i], catalog->setup);
        }
    }
    free((void *)catalog->entries);
}

void pack_catalog_refresh(PackCatalog *catalog, bool afresh)
{
    PathList paths =
        pack_library_list(catalog->setup->settings_folder, catalog->setup->stage_folder);
    PackEntry **entries = memory_array((size_t)paths.count, sizeof(PackEntry *));
    for (int i = 0; i < paths.count; i++) {
        int old = afresh ? -1 : pack_catalog_find(catalog, paths.paths[i]);
        if (old >= 0 &&
            file_stamp_equal(catalog->entries[old]->stamp, file_stamp(paths.paths[i]))) {
            entries[i] = catalog->entries[old];
            catalog->entries[old] = NULL;
        } else {
            entries[i] = pack_entry_create(paths.paths[i]);
        }
    }
    drop_entries(catalog);
    catalog->entries = entries;
    catalog->count = paths.count;
    path_list_free(&paths);
}

void pack_catalog_free(PackCatalog *catalog)
{
    drop_entries(catalog);
    *catalog = (PackCatalog){.setup = catalog->setup};
}
