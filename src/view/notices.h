/* Words over the play: a banner for the stage's name and for what the hero has found, and the
 * bubble of the sign that the hero is near. */
#pragma once

#include "figures/cast.h"
#include "text/button_names.h"

typedef struct {
    const char *title, *hint; /* of the banner; the hint may be NULL */
    int banner_ticks;         /* left */
    int banner_age;
    int32_t speaker;  /* the slot whose text is in the bubble */
    int bubble_ticks; /* how far open it is */
} Notices;

/* `title` must outlive the banner; with NULL there is none. */
void notices_reset(Notices *notices, const char *title);

void notices_prepare(const Art *art, const Stage *stage); /* see view_prepare_texts */

void notices_tick(Notices *notices, const Game *game, const Cast *cast);

void notices_draw_banner(const Notices *notices, const ButtonNames *names, const Canvas *canvas);
void notices_draw_bubble(const Notices *notices, const Game *game, const Cast *cast,
                         const ButtonNames *names, const Canvas *canvas);
