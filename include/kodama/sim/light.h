/* The light that a character gives in a dark stage. Only the view asks for it. */
#pragma once

#include <kodama/sim/world.h>

typedef struct {
    Fixed radius; /* about its middle, or a cell above its feet; 0 for no light */
    bool cold;    /* blue, as a ghost's is, and not a flame's amber */
} Light;

Light character_light(const World *world, const Character *character);
