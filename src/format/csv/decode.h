/* From a file's bytes to its text. */
#pragma once

#include <kodama/format/problems.h>

/* UTF-8 from malloc, with no byte order mark and with LF for every line end. NULL, with an error,
 * if the bytes are not text. */
char *decode_text(const char *path, const char *bytes, size_t size, Problems *problems);
