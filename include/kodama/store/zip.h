/* Zip files, through minizip. docs/makers/packs.md gives the limits. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/os/mount.h>

enum {
    PACK_MAX_ZIP_BYTES = 256 << 20,
    PACK_MAX_BYTES = 512 << 20, /* unpacked */
    PACK_MAX_FILE_BYTES = 64 << 20,
    PACK_MAX_ENTRIES = 10000, /* files and folders */
    PACK_MAX_NAME_BYTES = 255,
};

/* Whether its name ends in .kodama or .zip. */
bool zip_is_named(const char *path);

/* Mounts the part of the zip that is a pack: the folder that has pack.csv, or else the one that
 * holds every CSV file. `*folder_name` gets that folder's name, or NULL for the root. NULL, with an
 * error, if the zip is damaged or past a limit, or has a link or a name that leads out. */
Mount *zip_mount(const char *path, char **folder_name, Problems *problems);

/* Builds a zip in memory. The same files give the same bytes. */
typedef struct ZipWriter ZipWriter;

ZipWriter *zip_writer_create(void);
void zip_writer_add(ZipWriter *writer, const char *name, Bytes bytes);
Bytes zip_writer_finish(ZipWriter *writer); /* and frees it */
