/* The inside of an Art, shared by its look-ups and its file readers. */
#pragma once

#include "text/glyph_cache.h"
#include "text/languages.h"

#include <kodama/csv/name_table.h>
#include <kodama/view/art.h>

enum { ART_NAME_SIZE = 128, ASCII_END = 128 };

struct Art {
    Images *images;
    char *folder; /* set only by art_load, whose set owns `images` */
    enum { BOSSES_THERE, BOSSES_WAITING, BOSSES_FAILED } bosses;
    ImageId *atlases;
    int atlas_count, atlas_capacity;
    NameTable sprites, animations;
    /* The font's printable ASCII, by code. An outlined text asks for each letter some forty times a
     * frame. */
    const Sprite *ascii[ASCII_END];
    Languages languages;
    GlyphCache *glyphs; /* NULL with no source to borrow from */
};
