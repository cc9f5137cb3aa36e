/* Drawing over the stage, cut to its frame. Lengths are in the list's pixels. */
#pragma once

#include "ui.h"

typedef struct {
    DrawList *list;
    Rect frame;
    int scale; /* the width of a line */
} Pen;

/* A line whose middle is moved aside by `bow`. */
typedef struct {
    Point from, to, bow;
} Curve;

/* `along` runs from 0 to 1. */
Point curve_point(Curve curve, float along);
float curve_length(Curve curve); /* roughly */
float curve_distance(Curve curve, Point at);

typedef struct {
    Color color;
    int dash, gap; /* in line widths; with no gap the line is whole */
    int width;
} Stroke;

void pen_fill(Pen pen, Rect rect, Color color);
void pen_outline(Pen pen, Rect rect, Color color);
void pen_frame(Pen pen, Rect rect, Color color); /* with a dark edge, to read on any picture */
void pen_dashed_frame(Pen pen, Rect rect, Color color);
void pen_dot(Pen pen, Point at, int size, Color color);

/* The part of the curve from `first` to `last`. */
void pen_curve(Pen pen, Curve curve, float first, float last, Stroke stroke);
void pen_arrowhead(Pen pen, Curve curve, float along, Color color);
