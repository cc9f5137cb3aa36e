/* The kodama. It is not in the rules: it only shows whether the hero can plant. While it can, the
 * kodama is at the hero's shoulder; while it cannot, it looks out of its stump. */
#pragma once

#include "effects.h"

typedef struct {
    bool present, spent;
    FloatPoint place, velocity;
    Track track;
    int facing;
    Animator animator;
    int plant_ticks;  /* left of its dive into the stump and its stay there */
    int refuse_ticks; /* left of shaking its head */
    int still_ticks;  /* for which the hero has not moved */
    int clock;
} Companion;

/* `hero` is the track of the hero's feet. A zeroed Companion appears beside it. */
void companion_tick(Companion *companion, const Game *game, Track hero, Effects *effects);
void companion_draw(const Companion *companion, const Canvas *canvas);
