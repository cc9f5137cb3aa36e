#include <kodama/view/text.h>

#include <kodama/format/utf8.h>
#include <kodama/sim/geometry.h>

#include <string.h>

enum { LETTER_GAP = 1, SPACE_WIDTH = 3 /* in a font that has no glyph for it */ };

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

static const Sprite *glyph_of(const Art *art, uint32_t letter)
{
    if (is_blank(letter)) {
        return art_spritef(art, "font.%d", ' ');
    }
    const Sprite *glyph = art_spritef(art, "font.%lu", (unsigned long)letter);
    return glyph ? glyph : art_sprite(art, "font.missing");
}

static int advance_of(const Sprite *glyph)
{
    return (glyph ? glyph->source.width : SPACE_WIDTH) + LETTER_GAP;
}

/* How far the pen moves, at scale 1. */
static int run_advance(const Art *art, const char *start, const char *end)
{
    int advance = 0;
    while (start < end) {
        advance += advance_of(glyph_of(art, utf8_next(&start)));
    }
    return advance;
}

static int ellipsis_advance(const Art *art)
{
    return run_advance(art, ELLIPSIS, ELLIPSIS + strlen(ELLIPSIS));
}

/* The end of as much of the line as fits. That is at least one letter, so wrapping always ends. */
static const char *fit(const Art *art, const char *start, int room)
{
    const char *end = start;
    int advance = 0;
    while (*end && *end != '\n') {
        const char *after = end;
        advance += advance_of(glyph_of(art, utf8_next(&after)));
        if (advance - LETTER_GAP > room && end > start) {
            break;
        }
        end = after;
    }
    return end;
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
    int room = style.max_width > 0 ? style.max_width / style.scale : INT32_MAX;
    const char *end = fit(art, start, room);
    if (is_last && trim_end(end, end + strlen(end)) > end) {
        end = fit(art, start, room - ellipsis_advance(art));
        return (Line){start, trim_end(start, end), "", true};
    }
    const char *space = end;
    while (space > start && !is_blank((unsigned char)*space)) {
        space--;
    }
    end = space > start ? space : end;
    const char *next = end + strspn(end, " \t\r");
    next += *next == '\n';
    return (Line){start, trim_end(start, end), is_last ? "" : next, false};
}

static int line_width(const Art *art, Line line)
{
    int advance = run_advance(art, line.start, line.end) + (line.cut ? ellipsis_advance(art) : 0);
    return int_max(advance - LETTER_GAP, 0);
}

static void draw_line(const Art *art, DrawList *list, Line line, Draw pen, int scale)
{
    const char *runs[][2] = {{line.start, line.end},
                             {ELLIPSIS, ELLIPSIS + (line.cut ? strlen(ELLIPSIS) : 0)}};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        for (const char *at = runs[i][0]; at < runs[i][1];) {
            const Sprite *glyph = glyph_of(art, utf8_next(&at));
            if (glyph) {
                draw_list_add(list, *glyph, pen);
            }
            pen.at.x += advance_of(glyph) * scale;
        }
    }
}

static void draw_edged_line(const Art *art, DrawList *list, Line line, Point baseline,
                            TextStyle style)
{
    /* A shadow is the first of the outline's offsets. */
    static const Point OFFSETS[] = {{1, 1},  {0, 1},  {-1, 1}, {1, 0},
                                    {-1, 0}, {1, -1}, {0, -1}, {-1, -1}};
    static const int OFFSET_COUNTS[] = {
        [EDGE_NONE] = 0, [EDGE_SHADOW] = 1, [EDGE_OUTLINE] = COUNT_OF(OFFSETS)};

    /* The art's outlines are one pixel, whatever the size of the thing. */
    int thickness = style.edge == EDGE_SHADOW ? style.scale : 1;
    Draw pen = draw_at(baseline.x, baseline.y, style.z);
    pen.scale_x = pen.scale_y = (float)style.scale;
    for (int i = 0; i < OFFSET_COUNTS[style.edge]; i++) {
        Draw edge = pen;
        edge.at.x += OFFSETS[i].x * thickness;
        edge.at.y += OFFSETS[i].y * thickness;
        edge.tint = color_faded(style.edge_color, (float)style.color.a / UINT8_MAX);
        draw_line(art, list, line, edge, style.scale);
    }
    pen.tint = style.color;
    draw_line(art, list, line, pen, style.scale);
}

/* With no list, it only measures. */
static TextSize lay_out(const Art *art, DrawList *list, const char *text, Point at, TextStyle style)
{
    TextSize size = {0};
    style.scale = int_max(style.scale, 1);
    while (*text) {
        Line line = take_line(art, text, style, size.lines + 1 == style.max_lines);
        int width = line_width(art, line) * style.scale;
        size.width = int_max(size.width, width);
        size.height = (size.lines * TEXT_LINE_HEIGHT + TEXT_CAP_HEIGHT) * style.scale;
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

TextSize text_measure(const Art *art, const char *text, TextStyle style)
{
    return lay_out(art, NULL, text, (Point){0, 0}, style);
}

TextSize text_draw(const Art *art, DrawList *list, const char *text, Point at, TextStyle style)
{
    return lay_out(art, list, text, at, style);
}
