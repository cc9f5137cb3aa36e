/* Fireflies, leaves, drips and snow. A particle's place follows from the time, so none is
 * stored. */
#pragma once

#include "shelter.h"

enum { MAX_FIELDS = 8 };

/* A field has one particle in every square of a drifting grid. */
typedef struct {
    const Animation *animation;
    int spacing, sway;
    int reach; /* of a particle's picture, from its origin */
    double parallax, speed_x, speed_y;
} ParticleField;

typedef struct {
    ParticleField fields[MAX_FIELDS];
    int count;
    bool passes_in_front; /* of the characters, where a field's parallax is above 1 */
} AmbientParticles;

/* `table` is a file in the theme's folder. */
bool ambient_particles_load(AmbientParticles *ambient, const Theme *theme, const char *table,
                            Problems *problems);

/* None shows in the cells that the shelter covers. */
void ambient_particles_draw(const AmbientParticles *ambient, const Shelter *shelter,
                            const SceneryFrame *frame);
