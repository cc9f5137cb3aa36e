/* From a file's bytes to its text. */
#pragma once

#include <kodama/csv/problems.h>

/* UTF-8 on the heap, with no byte order mark and with LF for every line end. NULL, with an error,
 * if the bytes are not text. */
char *decode_text(const char *path, const char *bytes, size_t size, Problems *problems);

enum { MAX_UNIT_BYTES = 4, DOS_END_OF_FILE = 0x1A };

/* How ASCII is spelled in a file, which is all that adding to it needs to know of its encoding. */
typedef struct {
    size_t mark_bytes; /* of its byte order mark */
    size_t unit_bytes;
    bool big_endian;
} TextLayout;

TextLayout decode_layout(const char *bytes, size_t size);

/* What decode_text reads the bytes as, by iconv's name for it. */
const char *decode_encoding(const char *bytes, size_t size);

/* The way back, from UTF-8. The data is NULL if the encoding lacks a letter. */
Bytes encode_text(const char *text, size_t size, const char *encoding);
