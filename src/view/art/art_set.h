/* The inside of an Art, shared by its look-ups and its file readers. */
#pragma once

#include "text/glyph_cache.h"
#include "text/languages.h"

#include <kodama/csv/name_table.h>
#include <kodama/sim/kind.h>
#include <kodama/view/art.h>

enum { ART_NAME_SIZE = 128, ASCII_END = 128 };

/* The columns of an animation file. */
enum { ANIMATION_NAME, ANIMATION_PLAY, ANIMATION_DURATION, ANIMATION_LAYERS, ANIMATION_COLUMNS };
extern const char *const ANIMATION_HEADER[ANIMATION_COLUMNS];

/* The atlas and the animation file that are named for one kind. */
typedef struct {
    bool exist;
    int holds;
    Art *art; /* NULL while nothing holds them */
} KindFiles;

struct Art {
    Images *images;
    char *folder; /* set only by art_load, whose set owns `images` */
    KindFiles kinds[KIND_COUNT];
    Art *next_loaded;  /* from the game's set, this runs through the kinds' sets that are loaded */
    const Art *common; /* for a kind's set, the game's, whose sprites it may use */
    ImageId *atlases;
    int atlas_count, atlas_capacity;
    NameTable sprites, animations;
    /* The font's printable ASCII, by code. An outlined text asks for each letter some forty times a
     * frame. */
    const Sprite *ascii[ASCII_END];
    Languages languages;
    GlyphCache *glyphs; /* NULL with no source to borrow from */
};

/* The kind that a file or an animation is named for, up to its first dot; or KIND_NONE. */
Kind kind_of_art_name(const char *name);
