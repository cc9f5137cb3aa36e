/* The inside of an Art, shared by its look-ups and its file readers. */
#pragma once

#include "art_allowance.h"
#include "text/glyph_cache.h"
#include "text/languages.h"

#include <kodama/csv/name_table.h>
#include <kodama/sim/kind.h>
#include <kodama/view/kind_art.h>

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

typedef struct {
    Sprite sprite;
    char name[];
} NamedSprite;

typedef struct {
    ImageId image;
    char *picture, *table; /* their paths; a picture of one sprite has no table */
    bool keeps_colors;     /* whatever the hour */
} Atlas;

struct Art {
    Images *images;
    char *folder; /* set only by art_load, whose set owns `images` */
    KindFiles kinds[KIND_COUNT];
    Art *next_loaded;   /* from the game's set, this runs through the kinds' sets that are loaded */
    const Art *common;  /* for a kind's set, the game's, whose sprites it may use */
    const Art *under;   /* for an overlay, the set that it lies over */
    Art *game;          /* for a pack's set; NULL for any other */
    ArtHold game_kinds; /* what a pack's set holds of the game's */
    Atlas *atlases;
    int atlas_count, atlas_capacity;
    NameTable sprites; /* of NamedSprite */
    NameTable animations;
    /* The font's printable ASCII, by code. An outlined text asks for each letter some forty times a
     * frame. */
    const Sprite *ascii[ASCII_END];
    Languages languages;
    GlyphCache *glyphs; /* NULL with no source to borrow from */
};

/* The kind that a file or an animation is named for, up to its first dot; or KIND_NONE. */
Kind kind_of_art_name(const char *name);

/* The set with the font, the kinds' files and the interface's words. */
static inline const Art *art_game(const Art *art)
{
    return art->game ? art->game : art;
}

/* The set in which a name is looked for after this one, or NULL. */
static inline const Art *art_next_set(const Art *art)
{
    return art->under ? art->under : art->next_loaded;
}

/* The sprite of that name in the sets that an overlay lies over, or NULL. */
const Sprite *art_sprite_below(const Art *art, const char *name);

/* The name must not be in the set yet. */
NamedSprite *art_add_sprite(Art *art, const char *name);

/* The readers behind art.h's, for any file. `allowance` is NULL for one of the game's. */
ImageId art_add_image(Art *art, const char *picture, const char *table, ArtAllowance *allowance,
                      Problems *problems);
bool art_read_atlas(Art *art, const char *table, const char *picture, ArtAllowance *allowance,
                    Problems *problems);
bool art_read_animations(Art *art, const char *table, ArtAllowance *allowance, Problems *problems);

/* The atlas whose table has this file name, in the set or one below it; or NULL. So may `art` be.
 */
const Atlas *art_find_atlas(const Art *art, const char *table_name);

/* Adds a picture that has no table, and is laid out as this atlas of a set below. */
bool art_repaint_atlas(Art *art, const Atlas *atlas, const char *path, ArtAllowance *allowance,
                       Problems *problems);
