/* The stages that can be chosen: every stage's file in and under the player's folder and the
 * game's, folder by folder, in natural order. Adding a stage is adding a file. */
#pragma once

#include <kodama/csv/name_table.h>
#include <kodama/csv/problems.h>
#include <kodama/os/file.h>
#include <kodama/view/art.h>
#include <kodama/view/thumbnail.h>

typedef struct {
    char *path;
    char *heading; /* on the first stage of each folder; otherwise NULL */
    /* From catalog_read, since a file may be large and most are never looked at. */
    FileStamp stamp;
    int language;
    char *name;
    char *note; /* its file, author and size, or its first error */
    Thumbnail thumbnail;
    bool broken;
} CatalogEntry;

typedef struct {
    const char *game_folder, *own_folder;
    const Art *art;
    CatalogEntry *entries;
    int count, capacity;
    int cursor;
    PathList hidden;
    NameTable roles; /* what each CSV file was found to be, so that it is not opened again */
} Catalog;

/* Empty until refreshed. The paths must outlive it; `own_folder` may be NULL. */
Catalog catalog_make(const char *game_folder, const char *own_folder, const Art *art);
void catalog_free(Catalog *catalog);

/* Takes over a list of stages that are left out from the next refresh on. */
void catalog_hide(Catalog *catalog, PathList paths);

/* Looks in the folders again. The cursor stays on its file. */
void catalog_refresh(Catalog *catalog);

/* For a list of other stages than those in the folders, which is never refreshed. `heading` may be
 * NULL. */
void catalog_add(Catalog *catalog, const char *path, const char *heading);

/* An entry with its name and note filled in. */
const CatalogEntry *catalog_read(Catalog *catalog, int index);

/* An index, or -1. The next stage is in the same folder, and has no errors. */
int catalog_next(Catalog *catalog, const char *path);
