/* Text in encodings other than UTF-8. */
#pragma once

#include <kodama/csv/problems.h>

/* A file's bytes, and where its problems go. */
typedef struct {
    const char *path, *bytes;
    size_t size;
    Problems *problems;
} RawFile;

typedef struct {
    char *text; /* as far as it could be converted; the caller frees it */
    size_t length;
    bool whole;
    const char *encoding;
} Converted;

/* The encoding is named as iconv names it. */
Converted convert_to_utf8(const RawFile *source, const char *encoding);

/* Reads it as CP932 or as Windows-1252, and warns at the line where it stopped being UTF-8. */
Converted guess_legacy(const RawFile *source, int line);
