#include "particles.h"

#include <kodama/view/text.h>

#include <math.h>
#include <string.h>

static const float SWAY_RADIANS_PER_TICK = 0.13F;

FloatPoint float_point_of(Point point)
{
    return (FloatPoint){(float)point.x, (float)point.y};
}

Point float_point_rounded(FloatPoint point)
{
    return (Point){(int)lroundf(point.x), (int)lroundf(point.y)};
}

void particles_clear(Particles *particles)
{
    memset(particles, 0, sizeof *particles);
}

Particle *particles_add(Particles *particles, const Animation *animation, Point place)
{
    Particle *particle = &particles->items[particles->next];
    particles->next = (particles->next + 1) % MAX_PARTICLES;
    Animator animator = animator_start(animation);
    *particle = (Particle){
        .animator = animator,
        .look = draw_at(0, 0, Z_EFFECTS),
        .place = float_point_of(place),
        .life = (int)ceil(animator_total_time(&animator)),
    };
    return particle;
}

void particle_throw(Particle *particle, Point to, int ticks, float gravity)
{
    float time = (float)ticks;
    particle->velocity =
        (FloatPoint){((float)to.x - particle->place.x) / time,
                     ((float)to.y - particle->place.y) / time - gravity * time / 2};
    particle->gravity = gravity;
    particle->life = ticks;
}

float particles_random(Particles *particles, float spread)
{
    /* A linear congruential generator, of which only the high bits are any good. */
    particles->random = particles->random * 1664525U + 1013904223U;
    return ((float)(particles->random >> 16) / UINT16_MAX * 2 - 1) * spread;
}

void particles_tick(Particles *particles)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        Particle *particle = &particles->items[i];
        if (particle->age >= particle->life) {
            continue;
        }
        particle->age++;
        particle->velocity.x *= 1 - particle->drag;
        particle->velocity.y = particle->velocity.y * (1 - particle->drag) + particle->gravity;
        particle->place.x += particle->velocity.x;
        particle->place.y += particle->velocity.y;
        animator_advance(&particle->animator, 1);
    }
}

static void draw_label(const Particle *particle, const Canvas *canvas, Draw draw)
{
    TextStyle style = text_style(draw.tint, draw.z);
    style.align = ALIGN_CENTRE;
    style.edge = EDGE_OUTLINE;
    style.scale = (int)draw.scale_x;
    Point top = {draw.at.x, draw.at.y - TEXT_CAP_HEIGHT * style.scale};
    text_draw(canvas->art, canvas->list, particle->label, top, style);
}

static void draw_particle(const Particle *particle, const Canvas *canvas, int index)
{
    float behind = particle->age > 0 ? 1 - canvas->alpha : 0;
    float age = (float)particle->age - behind;
    float swing = particle->sway * sinf(age * SWAY_RADIANS_PER_TICK + (float)index);
    FloatPoint place = {particle->place.x - particle->velocity.x * behind + swing,
                        particle->place.y - particle->velocity.y * behind};
    Draw draw = particle->look;
    draw.at = canvas_draw_at(canvas, float_point_rounded(place), 0).at;
    draw.rotation += particle->spin * age;
    if (particle->fade_ticks > 0) {
        float left = ((float)particle->life - age) / (float)particle->fade_ticks;
        draw.tint = color_faded(draw.tint, left);
    }
    draw = particle->bright ? canvas_soften(canvas, draw) : draw;
    if (particle->label[0]) {
        draw_label(particle, canvas, draw);
    } else if (particle->sprite.source.width > 0) {
        draw_list_add(canvas->list, particle->sprite, draw);
    } else {
        animator_draw(&particle->animator, canvas->list, draw, particle->tags);
    }
}

void particles_draw(const Particles *particles, const Canvas *canvas)
{
    for (int i = 0; i < MAX_PARTICLES; i++) {
        int index = (particles->next + i) % MAX_PARTICLES; /* the oldest first */
        if (particles->items[index].age < particles->items[index].life) {
            draw_particle(&particles->items[index], canvas, index);
        }
    }
}
