/* Which 640x480 stage pixels are in view. It follows the hero in whole numbers, one step a tick,
 * so it is the same on every system; nothing in the rules depends on it.
 *
 * Across, it leads the hero a little. Up and down, it rests on the height where the hero last
 * stood, so that a plain jump does not move it, and looks below during a long descent. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/view/draw_list.h>

enum {
    CAMERA_WIDTH = TARGET_WIDTH * STAGE_PX_PER_ART_PX,
    CAMERA_HEIGHT = TARGET_HEIGHT * STAGE_PX_PER_ART_PX,
    CAMERA_MAX_LEAD = 64,
};

typedef struct {
    Point at;    /* the view's top left corner, in stage pixels */
    Point hero;  /* the hero's feet on the last step */
    Fixed lead;  /* how far ahead of the hero the view's middle is */
    Fixed slack; /* how far it has yet to catch up across, after the hero was moved at a stroke */
    Fixed top;   /* at.y, finely */
    Fixed top_speed;
    int32_t rest_y; /* the height of the feet that it frames, in stage pixels */
    Fixed look_down;
} Camera;

/* Frames the hero at once. */
void camera_reset(Camera *camera, const Game *game);

/* After each game_step. It resets itself on a retry. */
void camera_step(Camera *camera, const Game *game);

/* The nearest corner to `at` from which nothing outside the stage shows. On an axis where the
 * stage is smaller than the view: centred across, and resting on the stage's bottom. */
Point camera_clamp(const Stage *stage, Point at);
