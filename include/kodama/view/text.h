/* UTF-8 text in the game's proportional pixel font. Lengths are in the target's pixels. A line ends
 * at a newline, or where `max_width` wraps it; glyphs.h says what becomes of a letter that the font
 * lacks.
 *
 *     TextStyle style = text_style(COLOR_PAPER, Z_MENU);
 *     style.align = ALIGN_CENTRE;
 *     text_draw(art, list, "Paused", (Point){160, 100}, style); */
#pragma once

#include <kodama/view/art.h>
#include <kodama/view/colors.h>

enum { TEXT_LINE_HEIGHT = 11, TEXT_CAP_HEIGHT = 7 };

/* A name between these marks shows as a key cap or a pad's button: "Press " TEXT_KEY("Z"). They are
 * code points that Unicode keeps for a program's own use. */
#define TEXT_KEY_MARK "\xEF\xB7\x90"
#define TEXT_PAD_MARK "\xEF\xB7\x91"
#define TEXT_END_MARK "\xEF\xB7\x92"
#define TEXT_KEY(name) TEXT_KEY_MARK name TEXT_END_MARK
#define TEXT_PAD(name) TEXT_PAD_MARK name TEXT_END_MARK
enum { TEXT_MARKS_SIZE = sizeof TEXT_KEY("") - 1 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } TextAlign;
typedef enum { EDGE_NONE, EDGE_SHADOW, EDGE_OUTLINE } TextEdge;

/* Start from text_style(). */
typedef struct {
    Color color;
    int z;
    TextAlign align;
    TextEdge edge;
    Color edge_color;
    int scale;
    int max_width; /* wraps between words, or inside one that is too long; 0 for no limit */
    int max_lines; /* what does not fit ends in an ellipsis; 0 for no limit */
} TextStyle;

typedef struct {
    int width;
    int height; /* from the top of the first line's capitals to the last baseline */
    int lines;
    bool tall; /* it holds buttons or letters that reach some 3 pixels past that either way */
} TextSize;

/* Returns a left-aligned style at scale 1, with no limits and no edge. The edge's colour is
 * COLOR_INK. */
TextStyle text_style(Color color, int z);

/* The first line of a text, as `max_width` wraps it. */
typedef struct {
    const char *end, *next; /* `next` starts the line after it */
    int width;
} TextLine;

TextLine text_first_line(const Art *art, const char *text, int max_width);

TextSize text_measure(const Art *art, const char *text, TextStyle style);

/* `at` is the top of the first line's capitals, at each line's left, middle or right. */
TextSize text_draw(const Art *art, DrawList *list, const char *text, Point at, TextStyle style);
