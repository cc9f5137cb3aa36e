/* A text is a row of pieces, which a line never splits: letters, words of a joined script, and
 * pictures of buttons. */
#pragma once

#include <kodama/view/text.h>

enum { LETTER_GAP = 1 };

typedef struct {
    const char *start, *end;
    uint32_t letter;     /* its first */
    const Sprite *glyph; /* or NULL */
    const char *cap;     /* the panel under a button's name, or NULL */
    int advance;         /* how far the pen moves, at scale 1 */
    bool tall;           /* its lines need more room than the pixel font's */
} TextPiece;

TextPiece text_piece_at(const Art *art, const char *text);

/* The pen is on the baseline. A button keeps its own colours, and takes only the pen's alpha. */
void text_piece_draw(const Art *art, DrawList *list, TextPiece piece, Draw pen);
