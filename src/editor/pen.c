#include "pen.h"

#include <math.h>

/* A curve is drawn and measured as this many straight pieces. */
enum { PIECES = 32, ARROW_LENGTH = 5, FRAME_DASH = 3 };

Point curve_point(Curve curve, float along)
{
    float bend = 4 * along * (1 - along);
    return (Point){curve.from.x + (int)lroundf((float)(curve.to.x - curve.from.x) * along +
                                               (float)curve.bow.x * bend),
                   curve.from.y + (int)lroundf((float)(curve.to.y - curve.from.y) * along +
                                               (float)curve.bow.y * bend)};
}

float curve_length(Curve curve)
{
    return hypotf(hypotf((float)(curve.to.x - curve.from.x), (float)(curve.to.y - curve.from.y)),
                  2 * hypotf((float)curve.bow.x, (float)curve.bow.y));
}

float curve_distance(Curve curve, Point at)
{
    float least = INFINITY;
    for (int i = 0; i < PIECES; i++) {
        Point a = curve_point(curve, (float)i / PIECES);
        Point b = curve_point(curve, (float)(i + 1) / PIECES);
        float way_x = (float)(b.x - a.x);
        float way_y = (float)(b.y - a.y);
        float x = (float)(at.x - a.x);
        float y = (float)(at.y - a.y);
        float along = (x * way_x + y * way_y) / fmaxf(1, way_x * way_x + way_y * way_y);
        along = fminf(1, fmaxf(0, along));
        least = fminf(least, hypotf(x - way_x * along, y - way_y * along));
    }
    return least;
}

void pen_fill(Pen pen, Rect rect, Color color)
{
    Rect seen = rect_overlap(rect, pen.frame);
    if (seen.width > 0 && seen.height > 0) {
        draw_list_fill(pen.list, seen, color, Z_GUIDES);
    }
}

void pen_outline(Pen pen, Rect rect, Color color)
{
    int width = pen.scale;
    int side = rect.height - 2 * width;
    pen_fill(pen, (Rect){rect.x, rect.y, rect.width, width}, color);
    pen_fill(pen, (Rect){rect.x, rect.y + rect.height - width, rect.width, width}, color);
    pen_fill(pen, (Rect){rect.x, rect.y + width, width, side}, color);
    pen_fill(pen, (Rect){rect.x + rect.width - width, rect.y + width, width, side}, color);
}

void pen_frame(Pen pen, Rect rect, Color color)
{
    pen_outline(pen, rect_inset(rect, -pen.scale), color_faded(COLOR_INK, 0.7F));
    pen_outline(pen, rect, color);
}

void pen_dashed_frame(Pen pen, Rect rect, Color color)
{
    int width = pen.scale;
    int dash = FRAME_DASH * width;
    Rect seen = rect_overlap(rect, pen.frame);
    pen_outline(pen, rect, color_faded(COLOR_INK, 0.7F));
    pen.frame = seen;
    for (int x = seen.x; seen.height > 0 && x < seen.x + seen.width; x += 2 * dash) {
        pen_fill(pen, (Rect){x, rect.y, dash, width}, color);
        pen_fill(pen, (Rect){x, rect.y + rect.height - width, dash, width}, color);
    }
    for (int y = seen.y; seen.width > 0 && y < seen.y + seen.height; y += 2 * dash) {
        pen_fill(pen, (Rect){rect.x, y, width, dash}, color);
        pen_fill(pen, (Rect){rect.x + rect.width - width, y, width, dash}, color);
    }
}

static Rect square_at(Pen pen, Point at, int size)
{
    int side = size * pen.scale;
    return (Rect){at.x - side / 2, at.y - side / 2, side, side};
}

static Color shadow_of(Color color)
{
    return color_faded(COLOR_INK, (float)color.a / UINT8_MAX);
}

void pen_dot(Pen pen, Point at, int size, Color color)
{
    pen_fill(pen, square_at(pen, (Point){at.x + pen.scale, at.y + pen.scale}, size),
             shadow_of(color));
    pen_fill(pen, square_at(pen, at, size), color);
}

static bool piece_shows(Pen pen, Point a, Point b)
{
    Rect box = {int_min(a.x, b.x), int_min(a.y, b.y), int_abs(a.x - b.x), int_abs(a.y - b.y)};
    return rects_meet(rect_inset(box, -ARROW_LENGTH * pen.scale), pen.frame);
}

/* One dot for each line width. Pieces that are out of view cost nothing. */
static void trace(Pen pen, Curve curve, float first, float last, Stroke stroke, int drop)
{
    int steps = (int)(curve_length(curve) / (float)(pen.scale * PIECES)) + 1;
    for (int piece = 0; piece < PIECES; piece++) {
        bool shows = piece_shows(pen, curve_point(curve, (float)piece / PIECES),
                                 curve_point(curve, (float)(piece + 1) / PIECES));
        for (int step = piece * steps; shows && step < (piece + 1) * steps; step++) {
            float along = (float)step / (float)(steps * PIECES);
            /* Dashes count from the left, so those of a line that runs both ways agree. */
            float from_left = curve.from.x <= curve.to.x ? along : 1 - along;
            int travelled = (int)(from_left * curve_length(curve)) / pen.scale;
            Point at = curve_point(curve, along);
            if (along >= first && along <= last &&
                (!stroke.gap || travelled % (stroke.dash + stroke.gap) < stroke.dash)) {
                pen_fill(pen, square_at(pen, (Point){at.x, at.y + drop}, stroke.width),
                         stroke.color);
            }
        }
    }
}

void pen_curve(Pen pen, Curve curve, float first, float last, Stroke stroke)
{
    Stroke shadow = stroke;
    shadow.color = shadow_of(stroke.color);
    trace(pen, curve, first, last, shadow, pen.scale);
    trace(pen, curve, first, last, stroke, 0);
}

void pen_arrowhead(Pen pen, Curve curve, float along, Color color)
{
    float bend = 4 - 8 * along;
    float heading = atan2f((float)(curve.to.y - curve.from.y) + (float)curve.bow.y * bend,
                           (float)(curve.to.x - curve.from.x) + (float)curve.bow.x * bend);
    Point tip = curve_point(curve, along);
    for (int drop = pen.scale; drop >= 0; drop -= pen.scale) {
        for (int side = -2; side <= 2; side++) {
            float angle = heading + (float)side * 0.25F;
            for (int i = 0; i < ARROW_LENGTH * pen.scale; i++) {
                Point at = {tip.x - (int)lroundf(cosf(angle) * (float)i),
                            tip.y - (int)lroundf(sinf(angle) * (float)i) + drop};
                pen_fill(pen, square_at(pen, at, 1), drop ? shadow_of(color) : color);
            }
        }
    }
}
