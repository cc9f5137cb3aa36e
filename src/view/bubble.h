/* A paper bubble that points at something in the stage: a sign's text, or a prompt. It never covers
 * the hero or its mount, and never lies under a card. */
#pragma once

#include "canvas.h"

enum { BUBBLE_TICKS = 6, BUBBLE_TEXT_WIDTH = 168, BUBBLE_LINES = 10, MOST_OBSTACLES = 7 };

/* What bubbles keep clear of, on the target. The first is the hero. */
typedef struct {
    Rect rects[MOST_OBSTACLES];
    int count;
} Obstacles;

/* Starts with the hero, whose feet are here on the target. */
Obstacles obstacles_with_hero(Point feet);

/* An empty rectangle is left out. */
void obstacles_add(Obstacles *obstacles, Rect rect);

/* `feet` is the place in the stage that it points at, and `open_ticks` runs up to BUBBLE_TICKS.
 * The bubble joins the obstacles. While a card leaves it no room, it is not drawn. */
void bubble_draw(const char *text, Point feet, int lift, int open_ticks, Obstacles *obstacles,
                 const Canvas *canvas);
