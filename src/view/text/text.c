#include <kodama/view/text.h>

#include "scripts.h"
#include "text_piece.h"

#include <kodama/sim/geometry.h>

#include <string.h>

enum { TALL_LINE_HEIGHT = 14 };

static const char ELLIPSIS[] = "...";

typedef struct {
    const char *start, *end;
    const char *next; /* where the line after it starts */
    bool cut;         /* an ellipsis follows */
} Line;

TextStyle text_style(Color color, int z)
{
    return (TextStyle){.color = color, .z = z, .edge_color = COLOR_INK, .scale = 1};
}

static bool is_blank(uint32_t letter)
{
    return letter <= ' ';
}

/* How far the pen moves, at scale 1. */
static int run_advance(const Art *art, const char *start, const char *end)
{
    int advance = 0;
    while (start < end) {
        TextPiece piece = text_piece_at(art, start);
        advance += piece.advance;
        start = piece.end;
    }
    return advance;
}

static int ellipsis_advance(const Art *art)
{
    return run_advance(art, ELLIPSIS, ELLIPSIS + strlen(ELLIPSIS));
}

typedef struct {
    const char *end;       /* of as much as fits: at least one piece, so wrapping always ends */
    const char *last_wrap; /* the last place up to there where a line may well end, or NULL */
} Fit;

static Fit fit(const Art *art, const char *start, int max_width)
{
    Fit fit = {start, NULL};
    uint32_t before = 0;
    for (int advance = 0; *fit.end && *fit.end != '\n';) {
        TextPiece piece = text_piece_at(art, fit.end);
        if (before && (is_blank(piece.letter) || letters_may_part(before, piece.letter))) {
            fit.last_wrap = fit.end;
        }
        advance += piece.advance;
        if (advance - LETTER_GAP > max_width && before) {
            return fit;
        }
        before = piece.letter;
        fit.end = piece.end;
    }
    return (Fit){fit.end, fit.end};
}

static const char *trim_end(const char *start, const char *end)
{
    while (end > start && is_blank((unsigned char)end[-1])) {
        end--;
    }
    return end;
}

static Line take_line(const Art *art, const char *start, TextStyle style, bool is_last)
{
    int max_width = style.max_width > 0 ? style.max_width / style.scale : INT32_MAX;
    Fit most = fit(art, start, max_width);
    if (is_last && trim_end(most.end, most.end + strlen(most.end)) > most.end) {
        most = fit(art, start, max_width - ellipsis_advance(art));
        return (Line){start, trim_end(start, most.end), "", true};
    }
    const char *end = most.last_wrap ? most.last_wrap : most.end;
    const char *next = end + strspn(end, " \t\r");
    next += *next == '\n';
    return (Line){start, trim_end(start, end), is_last ? "" : next, false};
}

static int line_width(const Art *art, Line line)
{
    int advance = run_advance(art, line.start, line.end) + (line.cut ? ellipsis_advance(art) : 0);
    return int_max(advance - LETTER_GAP, 0);
}

static bool is_tall(const Art *art, Line line)
{
    for (const char *at = line.start; at < line.end;) {
        TextPiece piece = text_piece_at(art, at);
        if (piece.tall) {
            return true;
        }
        at = piece.end;
    }
    return false;
}

/* The end of the right-to-left words that start here, with the spaces and punctuation between. */
static const char *reversed_end(const Art *art, const char *start, const char *limit)
{
    const char *end = start;
    for (const char *at = start; at < limit;) {
        TextPiece piece = text_piece_at(art, at);
        at = piece.end;
        if (script_of(piece.letter).right_to_left) {
            end = at;
        } else if (end == start || piece.letter >= '0') {
            break;
        }
    }
    return end;
}

typedef struct {
    Draw draw;
    int scale;
    int stamps;    /* how many times to draw each letter, at the first of the EDGE_OFFSETS */
    int thickness; /* of the edge; 0 for the letters themselves */
} Pen;

/* A shadow is the first of the outline's offsets. */
static const Point EDGE_OFFSETS[] = {{1, 1},  {0, 1},  {-1, 1}, {1, 0},
                                     {-1, 0}, {1, -1}, {0, -1}, {-1, -1}};

static void stamp(const Art *art, DrawList *list, TextPiece piece, const Pen *pen, int indent)
{
    if (piece.cap && pen->thickness > 0) {
        return; /* buttons have an outline of their own */
    }
    for (int i = 0; i < pen->stamps; i++) {
        Draw draw = pen->draw;
        draw.at.x += indent + EDGE_OFFSETS[i].x * pen->thickness;
        draw.at.y += EDGE_OFFSETS[i].y * pen->thickness;
        text_piece_draw(art, list, piece, draw);
    }
}

static void draw_run(const Art *art, DrawList *list, const char *start, const char *end, Pen *pen)
{
    while (start < end) {
        const char *stop = reversed_end(art, start, end);
        bool reversed = stop > start;
        stop = reversed ? stop : text_piece_at(art, start).end;
        int width = run_advance(art, start, stop) * pen->scale;
        for (int done = 0; start < stop;) {
            TextPiece piece = text_piece_at(art, start);
            done += piece.advance * pen->scale;
            stamp(art, list, piece, pen, reversed ? width - done : 0);
            start = piece.end;
        }
        pen->draw.at.x += width;
    }
}

static void draw_line(const Art *art, DrawList *list, Line line, Pen pen)
{
    draw_run(art, list, line.start, line.end, &pen);
    if (line.cut) {
        draw_run(art, list, ELLIPSIS, ELLIPSIS + strlen(ELLIPSIS), &pen);
    }
}

static void draw_edged_line(const Art *art, DrawList *list, Line line, Point baseline,
                            TextStyle style)
{
    static const int OFFSET_COUNTS[] = {
        [EDGE_NONE] = 0, [EDGE_SHADOW] = 1, [EDGE_OUTLINE] = COUNT_OF(EDGE_OFFSETS)};

    /* The art's outlines are one pixel, whatever the size of the thing. */
    int thickness = style.edge == EDGE_SHADOW ? style.scale : 1;
    Draw pen = draw_at(baseline.x, baseline.y, style.z);
    pen.scale_x = pen.scale_y = (float)style.scale;
    if (style.edge != EDGE_NONE) {
        Draw edge = pen;
        edge.tint = color_faded(style.edge_color, (float)style.color.a / UINT8_MAX);
        draw_line(art, list, line, (Pen){edge, style.scale, OFFSET_COUNTS[style.edge], thickness});
    }
    pen.tint = style.color;
    draw_line(art, list, line, (Pen){pen, style.scale, 1, 0});
}

/* With no list, it only measures. */
static TextSize lay_out(const Art *art, DrawList *list, const char *text, Point at, TextStyle style)
{
    TextSize size = {0};
    style.scale = int_max(style.scale, 1);
    for (bool was_tall = false; *text;) {
        Line line = take_line(art, text, style, size.lines + 1 == style.max_lines);
        int width = line_width(art, line) * style.scale;
        size.width = int_max(size.width, width);
        bool tall = is_tall(art, line);
        int pitch = tall || was_tall ? TALL_LINE_HEIGHT : TEXT_LINE_HEIGHT;
        size.height += (size.lines > 0 ? pitch : TEXT_CAP_HEIGHT) * style.scale;
        size.tall = size.tall || tall;
        was_tall = tall;
        size.lines++;
        if (list) {
            int indent = style.align == ALIGN_RIGHT ? width : 0;
            indent = style.align == ALIGN_CENTRE ? width / 2 : indent;
            draw_edged_line(art, list, line, (Point){at.x - indent, at.y + size.height}, style);
        }
        text = line.next;
    }
    return size;
}

TextLine text_first_line(const Art *art, const char *text, int max_width)
{
    Line line = take_line(art, text, (TextStyle){.scale = 1, .max_width = max_width}, false);
    return (TextLine){line.end, line.next, line_width(art, line)};
}

TextSize text_measure(const Art *art, const char *text, TextStyle style)
{
    return lay_out(art, NULL, text, (Point){0, 0}, style);
}

TextSize text_draw(const Art *art, DrawList *list, const char *text, Point at, TextStyle style)
{
    return lay_out(art, list, text, at, style);
}
