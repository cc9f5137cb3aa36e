/* The entries of the list of packs, and the job that rates the chosen one. */
#pragma once

#include "pack_entry.h"

#include <kodama/os/job.h>

/* Start from {.setup = ...}. */
typedef struct {
    const AppSetup *setup;
    PackEntry **entries;
    int count;
    Job *job;
    PackEntry *rated; /* the job's */
} PackCatalog;

/* Looks in the folders again. What was read of a file that has not changed is kept, unless
 * `afresh`: a save may have changed, and a folder's stamp does not show every change. */
void pack_catalog_refresh(PackCatalog *catalog, bool afresh);
void pack_catalog_free(PackCatalog *catalog);

int pack_catalog_find(const PackCatalog *catalog, const char *path); /* an index, or -1 */

/* Has the job work on this entry, and on no other. For NULL it only stops. */
void pack_catalog_rate(PackCatalog *catalog, PackEntry *entry);
