/* Letters that the pixel font lacks are borrowed from a GlyphSource, such as the system's fonts.
 * Each is asked for once and kept. With no source, or no font that has it, a letter is a box.
 *
 *     art_borrow_glyphs(art, system_fonts_open()); */
#pragma once

#include <kodama/view/art.h>

/* How a script is written. */
typedef struct {
    const char *code; /* ISO 15924 */
    bool square;      /* each letter fills a square, and a line may end between any two */
    bool joined;      /* letters change with their neighbours, so a word is one glyph */
    bool right_to_left;
} Script;

typedef struct {
    const char *text; /* a letter with its marks, or a word of a joined script */
    Script script;
} GlyphRequest;

typedef struct {
    Image image;  /* white, with the shape in its alpha; as wide as the pen moves */
    int baseline; /* rows above it */
} GlyphPicture;

/* A zeroed GlyphSource has no letters. */
typedef struct {
    void *context;
    /* Returns false if the source has no such letter. The caller frees the pixels. */
    bool (*paint)(void *context, GlyphRequest request, GlyphPicture *picture);
    void (*close)(void *context);
} GlyphSource;

/* The set takes the source over, in place of any that it had. */
void art_borrow_glyphs(Art *art, GlyphSource source);
