/* A fixed pool of short-lived pictures, with a random stream of its own so that looks never touch
 * the rules. When it is full the oldest gives way. Lengths are art pixels in the stage. */
#pragma once

#include "canvas.h"

enum { MAX_PARTICLES = 384, PARTICLE_LABEL_SIZE = 12 };

typedef struct {
    float x, y;
} FloatPoint;

typedef struct {
    Animator animator;
    Tags tags;
    char label[PARTICLE_LABEL_SIZE]; /* text that shows instead */
    int32_t coins;                   /* that the label counts, if any */
    Sprite sprite;                   /* or a still picture, if it has a width */
    Draw look;                       /* all but its place */
    FloatPoint place, velocity;
    float gravity, drag; /* added to the fall, and the part of the speed lost, each tick */
    float spin;          /* degrees a tick */
    float sway;          /* how far it swings from side to side */
    int age, life;       /* it is gone once they are equal */
    int fade_ticks;      /* at the end of its life */
    bool bright;         /* a spark or a burst, which counts as a flash */
} Particle;

typedef struct {
    Particle items[MAX_PARTICLES];
    int next;
    uint32_t random;
} Particles;

/* A zeroed pool is empty. */
void particles_clear(Particles *particles);

/* Adds a particle that stays in place and lives for one pass of its animation. The caller may
 * change that. */
Particle *particles_add(Particles *particles, const Animation *animation, Point place);

/* Sends it in an arc that ends at `to` after this many ticks, where it is gone. */
void particle_throw(Particle *particle, Point to, int ticks, float gravity);

/* Returns a random number from -`spread` to `spread`. */
float particles_random(Particles *particles, float spread);

void particles_tick(Particles *particles);
void particles_draw(const Particles *particles, const Canvas *canvas);

FloatPoint float_point_of(Point point);
Point float_point_rounded(FloatPoint point);
