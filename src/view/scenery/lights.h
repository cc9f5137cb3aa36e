/* The lights of one frame of a dark stage. darkness.h draws them. */
#pragma once

#include <kodama/view/draw_list.h>

enum { MAX_LIGHTS = 64 };

typedef enum { GLOW_PLAIN, GLOW_WARM, GLOW_COLD, GLOW_COUNT } Glow;

typedef struct {
    Point at; /* on the target */
    int radius;
    Glow glow;
} LightPool;

typedef struct Lights {
    LightPool pools[MAX_LIGHTS];
    int count;
} Lights;

/* Past the limit, the later ones are left out. */
static inline void lights_add(Lights *lights, LightPool pool)
{
    if (lights->count < MAX_LIGHTS && pool.radius > 0) {
        lights->pools[lights->count++] = pool;
    }
}
