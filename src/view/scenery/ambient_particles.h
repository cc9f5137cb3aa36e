/* Fireflies, leaves, drips and snow. A particle's place follows from the time, so none is
 * stored. */
#pragma once

#include "scenery_frame.h"
#include "theme.h"

enum { MAX_FIELDS = 8 };

/* A field has one particle in every square of a drifting grid. */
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
