/* A glance at what a signal opens out of view. It is a small window beside the play, so the game
 * need not stop, and the hero is never out of sight. */
#pragma once

#include "bubble.h"
#include "characters/character_sprites.h"

#include <kodama/view/painter.h>
#include <kodama/view/scenery.h>

typedef struct GlancePicture GlancePicture;

typedef struct {
    const char *theme; /* the stage's, as for CharacterSprites */
    int ticks;         /* left */
    int32_t slot;      /* of what it shows */
    Vec place;         /* in the window's middle */
    Point way;         /* from the view to what it shows, as a step along one axis */
    bool on_right;
    int frame_count;           /* recorded so far; the first at once */
    bool has_scenery;          /* of this place, which is not painted in every frame */
    uint64_t seen[SLOT_WORDS]; /* each gets one glance in a try */
    GlancePicture *picture;
} Glance;

/* The struct must start zeroed, but for its theme. */
void glance_prepare(Glance *glance, const Art *art);
void glance_free(Glance *glance);

/* Closes the window. After a retry, everything may have a glance again. */
void glance_close(Glance *glance, bool is_retry);

/* `view` is the part of the stage that shows. The canvas needs no list and no camera. */
void glance_tick(Glance *glance, const Scenery *scenery, const Game *game, Box view, Canvas canvas);

/* Call this before the frame's own scenery is drawn, since it draws that of another place. */
void glance_paint(Glance *glance, Scenery *scenery, const Game *game);

/* The window joins the obstacles. */
void glance_draw(Glance *glance, Obstacles *obstacles, const Canvas *canvas);
