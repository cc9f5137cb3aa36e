/* What a tick's events look like: dust, sparks, beaten enemies, marks and the shake of the screen.
 */
#pragma once

#include "particles.h"

#include <kodama/sim/game.h>
#include <kodama/view/scenery.h>

typedef enum {
    SPRAY_DUST,
    SPRAY_SPARKLES,
    SPRAY_LEAVES,
    SPRAY_EMBERS,
    SPRAY_DEBRIS,
    SPRAY_DROPS,
} Spray;

typedef struct {
    const Art *art;
    const Scenery *scenery;
    const char *theme; /* for art that a theme has its own version of; may be NULL */
    Particles particles;
    int shake_ticks;
    Point kick;  /* a jolt of the camera in one direction, which eases back */
    Point shake; /* the camera's offset */
} Effects;

void effects_reset(Effects *effects, const Art *art, const Scenery *scenery);

/* Starts the effects of the hero's events, and of others that happened within `area`. */
void effects_tick(Effects *effects, const Game *game, Box area);

/* Plays an animation once, in place. */
Particle *effects_play(Effects *effects, const char *animation, Point place);

/* Throws particles out in all directions; `force` is 1 for their usual speed. */
void effects_spray(Effects *effects, Spray spray, int count, Point place, float force);
