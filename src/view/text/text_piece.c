#include "text_piece.h"

#include "art/art_set.h"
#include "glyph_cache.h"
#include "scripts.h"

#include <kodama/csv/utf8.h>
#include <kodama/sim/geometry.h>
#include <kodama/view/panel.h>

#include <string.h>

enum {
    SPACE_WIDTH = 3, /* in a font that has no glyph for it */
    MAX_GLYPH_BYTES = 64,
    PIXEL_FONT_ASCENT = 9,
    CAP_HEIGHT = 13,
    CAP_ASCENT = 10,
    CAP_PADDING = 3,
};

static const struct {
    const char *mark, *panel;
    Color label;
} CAPS[] = {{TEXT_KEY_MARK, "ui.key", {40, 36, 71, 255}},
            {TEXT_PAD_MARK, "ui.pad", {255, 245, 220, 255}}};

static const size_t MARK_SIZE = sizeof TEXT_END_MARK - 1;

static uint32_t first_letter(const char *text)
{
    return utf8_next(&text);
}

/* Where the letters end that must be drawn together with the first. */
static const char *glyph_end(const char *start, Script script)
{
    const char *end = start;
    utf8_next(&end);
    while (*end) {
        const char *after = end;
        uint32_t letter = utf8_next(&after);
        bool joins = script.joined && strcmp(script_of(letter).code, script.code) == 0;
        /* A long word is cut before a letter, while there is still room for that one's marks. */
        int limit = letter_is_mark(letter) ? MAX_GLYPH_BYTES : MAX_GLYPH_BYTES * 3 / 4;
        if (after - start >= limit || !(joins || letter_is_mark(letter))) {
            break;
        }
        end = after;
    }
    return end;
}

static const Sprite *borrow(const Art *art, const char *start, const char *end, Script script)
{
    char text[MAX_GLYPH_BYTES] = {0};
    memcpy(text, start, (size_t)(end - start));
    return glyph_cache_find(art, (GlyphRequest){text, script});
}

static TextPiece letter_at(const Art *art, const char *text)
{
    TextPiece piece = {.start = text, .end = text};
    piece.letter = utf8_next(&piece.end);
    if (letter_is_unseen(piece.letter)) {
        return piece;
    }
    Script script = script_of(piece.letter);
    const Sprite *own = art_spritef(art_game(art), "font.%d", int_max((int32_t)piece.letter, ' '));
    const char *end = glyph_end(text, script);
    bool is_letter = piece.letter != UTF8_REPLACEMENT && !utf8_is_control(piece.letter);
    piece.glyph = is_letter && (!own || end > piece.end) ? borrow(art, text, end, script) : NULL;
    if (piece.glyph) {
        piece.end = end;
        piece.tall = script.square || script.joined || piece.glyph->origin.y > PIXEL_FONT_ASCENT;
    } else {
        piece.glyph = own || piece.letter <= ' ' ? own : art_sprite(art_game(art), "font.missing");
    }
    piece.advance = (piece.glyph ? piece.glyph->source.width : SPACE_WIDTH) + LETTER_GAP;
    return piece;
}

/* Draws the name between a button's marks, if there is a list. Returns its width. */
static int lay_out_label(const Art *art, DrawList *list, TextPiece button, Draw pen)
{
    int advance = 0;
    for (const char *at = button.start + MARK_SIZE; at < button.end - MARK_SIZE;) {
        TextPiece letter = letter_at(art, at);
        if (list && letter.glyph) {
            draw_list_add(list, *letter.glyph, pen);
        }
        pen.at.x += letter.advance;
        advance += letter.advance;
        at = letter.end;
    }
    return advance - LETTER_GAP;
}

TextPiece text_piece_at(const Art *art, const char *text)
{
    unsigned char first = (unsigned char)*text;
    const Sprite *plain = first < ASCII_END ? art_game(art)->ascii[first] : NULL;
    if (plain && (unsigned char)text[1] < ASCII_END) {
        return (TextPiece){text, text + 1, first, .glyph = plain,
                           .advance = plain->source.width + LETTER_GAP};
    }
    for (int i = 0; i < COUNT_OF(CAPS); i++) {
        bool opens = strncmp(text, CAPS[i].mark, MARK_SIZE) == 0;
        const char *close = opens ? strstr(text, TEXT_END_MARK) : NULL;
        if (close) {
            TextPiece piece = {text, close + MARK_SIZE, first_letter(text), .cap = CAPS[i].panel,
                               .tall = true};
            int width = lay_out_label(art, NULL, piece, (Draw){0}) + 2 * CAP_PADDING;
            piece.advance = int_max(width, CAP_HEIGHT) + LETTER_GAP;
            return piece;
        }
    }
    return letter_at(art, text);
}

void text_piece_draw(const Art *art, DrawList *list, TextPiece piece, Draw pen)
{
    if (piece.glyph) {
        draw_list_add(list, *piece.glyph, pen);
    }
    for (int i = 0; i < COUNT_OF(CAPS); i++) {
        if (piece.cap == CAPS[i].panel) {
            float opacity = (float)pen.tint.a / UINT8_MAX;
            Rect cap = {pen.at.x, pen.at.y - CAP_ASCENT, piece.advance - LETTER_GAP, CAP_HEIGHT};
            panel_draw(art, list, piece.cap, cap, color_faded(COLOR_WHITE, opacity), pen.z);
            int indent = (cap.width - lay_out_label(art, NULL, piece, pen)) / 2;
            Draw label = draw_at(cap.x + indent, pen.at.y, pen.z);
            label.tint = color_faded(CAPS[i].label, opacity);
            lay_out_label(art, list, piece, label);
        }
    }
}
