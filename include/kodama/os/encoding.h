/* Text in other encodings. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { ENCODING_MAX_GROWTH = 3 }; /* bytes of UTF-8 for one byte of any encoding here */

/* Converts from "CP932", "WINDOWS-1252", "UTF-16LE", "UTF-16BE", "UTF-32LE" or "UTF-32BE". `text`
 * needs room for ENCODING_MAX_GROWTH times `size`, and gets no zero at its end. False if it stopped
 * at bytes that the encoding does not have, or with errno set, if the machine failed; either way
 * `length` is how much it wrote. */
bool encoding_to_utf8(const char *encoding, const char *bytes, size_t size, char *text,
                      size_t *length);

enum { ENCODING_MAX_UNIT = 4 }; /* bytes of any encoding here for one byte of UTF-8 */

/* The way back. `bytes` needs room for ENCODING_MAX_UNIT times `length`. False if the encoding
 * lacks one of the letters. */
bool encoding_from_utf8(const char *encoding, const char *text, size_t length, char *bytes,
                        size_t *size);
