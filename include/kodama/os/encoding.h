/* Text in other encodings. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { ENCODING_MAX_GROWTH = 3 }; /* bytes of UTF-8 for one byte of any encoding here */

/* Converts from "CP932", "WINDOWS-1252", "UTF-16LE", "UTF-16BE", "UTF-32LE" or "UTF-32BE". `text`
 * needs room for ENCODING_MAX_GROWTH times `size`, and gets no zero at its end. False if it stopped
 * at bytes that the encoding does not have; either way `length` is how much it wrote. */
bool encoding_to_utf8(const char *encoding, const char *bytes, size_t size, char *text,
                      size_t *length);
