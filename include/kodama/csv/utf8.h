/* UTF-8, which all text in the game is. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_REPLACEMENT = 0xFFFD };

/* The code point at `*text`, which moves past it. At the end it gives 0 and stays. A byte that is
 * not UTF-8 gives UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);

/* Writes a code point, with no zero after it, and returns how many bytes that took. */
int utf8_put(uint32_t code_point, char *bytes);

/* Whether the byte is not the first of its character. */
static inline bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Such as a line break, or an escape that a terminal would obey. */
static inline bool utf8_is_control(uint32_t code_point)
{
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
}

/* A space of any width, a tab or a line break. */
bool utf8_is_space(uint32_t code_point);

/* Whether it is a letter, a mark or a sign. A space is not, and nor is a code that steers how text
 * is shown, or that is unassigned or private. */
bool utf8_is_visible(uint32_t code_point);

/* The places that it takes in a terminal: two for Japanese or an emoji, and none for an accent. */
int utf8_display_width(uint32_t code_point);

/* How many bytes at the start of the text are UTF-8. */
size_t utf8_valid_length(const char *text);

bool utf8_is_ascii(const char *text); /* true of NULL */
