/* The kodama. It is not in the rules: it only shows whether the hero can plant. While it can, the
 * kodama is at the hero's shoulder; while it cannot, it looks out of its stump. */
#pragma once

#include "hero_sprite.h"

typedef struct {
    bool present, spent;
    FloatPoint place, velocity;
    Track track;
    int facing;
    Animator animator;
    int plant_ticks;    /* left of its dive into the stump and its stay there */
    int refuse_ticks;   /* left of shaking its head */
    int still_ticks;    /* for which the hero has not moved */
    const Habit *habit; /* of the hero's, while the kodama joins in */
    int clock;
} Companion;

/* A zeroed Companion appears beside the hero. */
void companion_tick(Companion *companion, const Game *game, const HeroSprite *sprite,
                    Effects *effects);
void companion_draw(const Companion *companion, const Canvas *canvas);
