/* A zip's list of entries, and what their names mean. */
#pragma once

#include <kodama/store/zip.h>

#include <minizip/unzip.h>

typedef struct {
    char *name;
    uint64_t size;
    unz64_file_pos position;
    bool is_link, is_encrypted, is_readable;
} ZipEntry;

typedef struct {
    ZipEntry *items;
    int count;
} ZipEntries;

/* Makes every name UTF-8 and divided by `/`. */
void zip_entries_decode(ZipEntries *entries);

/* Whether the name is absolute, has a `..` or a drive, or holds a control character. */
bool zip_name_is_unsafe(const char *name);

/* A folder's own entry, a hidden file, or what macOS and Windows add by themselves. */
bool zip_name_is_ignored(const char *name);

/* The folder that is the pack, with its last slash, or "". NULL, with an error, if there are two.
 */
char *zip_entries_find_root(const ZipEntries *entries, const char *path, Problems *problems);
