/* Fireflies, leaves, drips and snow. A mote's place follows from the time: none is stored. */
#pragma once

#include "scenery_frame.h"
#include "theme.h"

enum { MAX_FIELDS = 8 };

/* One mote in every square of a grid that drifts. */
typedef struct {
    const Animation *animation;
    int spacing, sway;
    double parallax, speed_x, speed_y;
} ParticleField;

typedef struct {
    ParticleField fields[MAX_FIELDS];
    int count;
} AmbientParticles;

bool ambient_particles_load(AmbientParticles *ambient, const Theme *theme, Problems *problems);
void ambient_particles_draw(const AmbientParticles *ambient, const SceneryFrame *frame);
