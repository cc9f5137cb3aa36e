/* Which 640x480 stage pixels are in view. It follows the hero in whole numbers, one step a tick,
 * so it is the same on every system; nothing in the rules depends on it.
 *
 * Across, it leads the hero a little. Up and down, it rests on the height where the hero last
 * stood, so that a plain jump does not move it, and looks below during a long descent. Holding up
 * or down while standing still peeks that way. A stage's camera zones can hold it or lead it. In a
 * fight it keeps to the arena, and leans toward the boss. */
#pragma once

#include <kodama/sim/game.h>
#include <kodama/view/draw_list.h>

enum {
    CAMERA_WIDTH = TARGET_WIDTH * STAGE_PX_PER_ART_PX,
    CAMERA_HEIGHT = TARGET_HEIGHT * STAGE_PX_PER_ART_PX,
    CAMERA_MAX_LEAD = 64,
};

enum { CAMERA_BLENDS = 4 };

/* A camera zone that has a say in where the camera is. */
typedef struct {
    int32_t slot;
    int32_t progress; /* how far its say has grown; 0 in an unused entry */
    int32_t rate;
    Vec middle; /* of the view, if it has a path */
} ZoneBlend;

typedef struct {
    int32_t first, last; /* the range of their slots; both 0 if the stage has none */
    int32_t current;     /* the one that the hero is in, or 0 */
    ZoneBlend blends[CAMERA_BLENDS];
} CameraZones;

typedef struct {
    Point at;    /* the view's top left corner, in stage pixels */
    Vec hero;    /* the hero's feet on the last step */
    Fixed lead;  /* how far ahead of the hero the view's middle is */
    Fixed slack; /* what it has yet to catch up across, after the hero was put back */
    Fixed rest;  /* the height of the feet that it frames */
    Fixed look_down;
    bool standing;
    bool has_cut;       /* in the last step, it went to the hero at once */
    int32_t peek_ticks; /* for which up or down has been held while standing still */
    Fixed aim, top;     /* `at.y`, finely: the aim eases toward its goal, and the top to the aim */
    Point unframed;     /* `at`, were there no zone and no fight */
    CameraZones zones;
    Vec lean;
    Box arena;
    int32_t framing_ticks; /* how far it has moved over from there to frame one */
} Camera;

/* What the 4:3 view shows. */
static inline Box camera_view(const Camera *camera)
{
    Vec corner = vec(camera->at.x * FIXED_ONE, camera->at.y * FIXED_ONE);
    return (Box){corner.x, corner.y, corner.x + CAMERA_WIDTH * FIXED_ONE,
                 corner.y + CAMERA_HEIGHT * FIXED_ONE};
}

/* Frames the hero at once. */
void camera_reset(Camera *camera, const Game *game);

/* Call this after each game_step. The camera cuts on a retry, and when thorns put the hero back
 * to a place that is out of view. */
void camera_step(Camera *camera, const Game *game);

/* The nearest corner to `at` from which nothing outside the stage shows. On an axis where the
 * stage is smaller than the view: centred across, and resting on the stage's bottom. */
Point camera_clamp(const Stage *stage, Point at);
