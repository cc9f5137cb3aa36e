/* The font files on this system, best first: from fontconfig if the game was built with it, and
 * otherwise from the usual folders. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct FontList FontList;

typedef struct {
    const char *path;
    int face; /* within a collection */
} FontFile;

FontList *font_list_create(void);
void font_list_destroy(FontList *list);

int font_list_count(const FontList *list);

/* Returns false if the font is known to lack the letter without being opened. */
bool font_list_offer(const FontList *list, int index, uint32_t letter, FontFile *file);
