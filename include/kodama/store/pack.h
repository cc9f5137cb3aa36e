/* A pack: a folder or a zip of stages, with their order, map and story. The game's own campaign is
 * one. docs/makers/packs.md describes them.
 *
 * A zip is mounted for as long as its Pack is open, and the paths here last as long. */
#pragma once

#include <kodama/store/campaign_file.h>
#include <kodama/store/manifest.h>
#include <kodama/store/pack_files.h>
#include <kodama/store/stage_routes.h>
#include <kodama/store/zip.h>

typedef struct {
    char *path;     /* of a stage's file, which may be missing; NULL for a site */
    int difficulty; /* as pack.csv gives it */
} PackPlace;

typedef struct {
    char *path;   /* of the folder or the zip, which is the folder of its files either way */
    Mount *mount; /* NULL for a folder */
    PackFiles files;
    const char *manifest_path; /* NULL if it has none */
    Manifest manifest;
    char *title;        /* its own name, if pack.csv gives none */
    char *id;           /* the same in each version, zipped or not */
    Campaign *campaign; /* its places in order, with or without a map */
    PackPlace *places;  /* one for each of those */
    char *village_path; /* of its village's file, which may be missing; NULL if it has none */
    int *page_places;   /* for each of the manifest's pages: its place, or NOT_ON_MAP */
} Pack;

/* Whether the path is a folder, or is named like a zip. */
bool pack_is_named(const char *path);

/* Whether the file is a pack.csv or a map. */
bool pack_is_described_by(const char *path);

/* NULL, with the problems, if any is an error. It reads no stage whole, so one that is missing or
 * broken is no failure. Nor is a folder with a pack.csv and no stage yet. */
Pack *pack_open(const char *path, Problems *problems);

/* The same for the game's own, whose files may be links to wherever they were installed. */
Pack *pack_open_trusted(const char *path, Problems *problems);

void pack_close(Pack *pack); /* NULL is fine */

/* Reads every file of a zip, and reports the first that is damaged. True for a folder. */
bool pack_verify(const Pack *pack, Problems *problems);

int pack_stage_count(const Pack *pack);

/* Reports an error, and is false, if it has no stage. */
bool pack_expect_stages(const Pack *pack, Problems *problems);

/* The path of a file that pack.csv names, or NULL. `name` may be NULL. */
const char *pack_find(const Pack *pack, const char *name);

/* The place that pack.csv means by this name, which is its own or its file's; or NOT_ON_MAP. */
int pack_find_place(const Pack *pack, const char *name);

/* The path of one of a stage's routes, or NULL if the pack has no such file. */
const char *pack_find_route(const Pack *pack, int place, RouteKind kind);

/* False if there is none, or it cannot be read. It may be stale. Free the replay either way. */
bool pack_load_route(const Pack *pack, int place, RouteKind kind, Replay *replay,
                     Problems *problems);

/* Every file in it that is a stage, whether it has a place or not. */
PathList pack_list_stage_files(const Pack *pack);

/* The words, cut to fit, as a file's name that every system takes. On the heap. */
char *pack_slug(const char *words);

/* The folder of its saves under the player's, on the heap; NULL for NULL. */
char *pack_save_folder(const Pack *pack, const char *save_folder);
