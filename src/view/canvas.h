/* One frame being drawn: it puts places in the stage, in art pixels, onto the target.
 *
 * Whatever moves keeps a Track of its last two ticks, each already rounded. Between them the camera
 * and the hero take their whole-pixel steps together, so neither shivers against the other. */
#pragma once

#include <kodama/sim/bells.h>
#include <kodama/view/art.h>

typedef struct {
    Point from, to;
} Track;

typedef struct {
    const Art *art;
    DrawList *list;
    float alpha;
    int clock;       /* ticks since the view was reset */
    Point camera;    /* the top left corner */
    Point hero_step; /* how far the hero moved in the last tick */
    Point hero_part; /* and how much of that is shown */
    bool no_flashes; /* the player wants no flashes */
    const Bells *bells;
    int32_t known_bells;
} Canvas;

/* With `jumps`, the move is not drawn as a movement. */
void track_move(Track *track, Point to, bool jumps);

/* Sets the camera and the hero's step for the canvas's alpha. */
void canvas_aim(Canvas *canvas, Track camera, Track hero);

Point canvas_between(const Canvas *canvas, Track track);
Draw canvas_draw_at(const Canvas *canvas, Point place, int z);

/* Dims a bright, brief picture and makes it translucent, if the player has turned flashes off. */
Draw canvas_soften(const Canvas *canvas, Draw draw);

/* Draws a soft, flickering light behind the terrain's edge. */
void canvas_glow(const Canvas *canvas, Point place, Color color);
