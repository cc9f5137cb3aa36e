/* Zips written byte by byte, so that a test can make those that no library would. Nothing in them
 * is compressed. */
#pragma once

#include "temp_folder.h"

typedef struct {
    const char *name, *text;
    uint32_t flags, method, attributes;
    uint32_t claimed_size;    /* unpacked; 0 for the true one */
    const char *unicode_name; /* for the extra field that 7-Zip writes; may be NULL */
} RawEntry;

enum { RAW_ZIP_ENCRYPTED = 1, RAW_ZIP_LZMA = 14 };
#define RAW_ZIP_LINK (0120777U << 16)

/* The entries end at one with no name. */
const char *raw_zip_write(TempFolder *folder, const char *name, const RawEntry *entries);

#define RAW_ZIP(folder, name, ...) raw_zip_write(folder, name, (const RawEntry[]){__VA_ARGS__, {0}})
