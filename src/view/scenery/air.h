/* Fireflies, leaves, drips and snow. A mote's place follows from the time: none is stored. */
#pragma once

#include "scene.h"
#include "theme.h"

enum { MAX_SWARMS = 8 };

/* One mote in every square of a grid that drifts. */
typedef struct {
    const Animation *animation;
    int spacing, sway;
    double parallax, speed_x, speed_y;
} Swarm;

typedef struct {
    Swarm swarms[MAX_SWARMS];
    int count;
} Air;

bool air_load(Air *air, const Theme *theme, Problems *problems);
void air_draw(const Air *air, const Scene *scene);
