#include "canvas.h"

#include <kodama/sim/geometry.h>

#include <math.h>

void track_move(Track *track, Point to, bool jumps)
{
    *track = (Track){jumps ? to : track->to, to};
}

static int part_of(int step, float alpha)
{
    return (int)lroundf((float)step * alpha);
}

/* Of the camera and the hero, the faster sets the pace, and the slower steps only when the faster
 * does. */
static float shared_alpha(int step, int other_step, float alpha)
{
    int pace = int_max(int_abs(step), int_abs(other_step));
    return pace > 0 ? (float)part_of(pace, alpha) / (float)pace : alpha;
}

static Point step_of(Track track)
{
    return (Point){track.to.x - track.from.x, track.to.y - track.from.y};
}

void canvas_aim(Canvas *canvas, Track camera, Track hero)
{
    Point pan = step_of(camera);
    Point step = step_of(hero);
    float alpha_x = shared_alpha(pan.x, step.x, canvas->alpha);
    float alpha_y = shared_alpha(pan.y, step.y, canvas->alpha);
    canvas->camera =
        (Point){camera.from.x + part_of(pan.x, alpha_x), camera.from.y + part_of(pan.y, alpha_y)};
    canvas->hero_step = step;
    canvas->hero_part = (Point){part_of(step.x, alpha_x), part_of(step.y, alpha_y)};
}

Point canvas_between(const Canvas *canvas, Track track)
{
    /* What moves as the hero does, such as its mount, keeps step with it. */
    Point step = step_of(track);
    int x = step.x == canvas->hero_step.x ? canvas->hero_part.x : part_of(step.x, canvas->alpha);
    int y = step.y == canvas->hero_step.y ? canvas->hero_part.y : part_of(step.y, canvas->alpha);
    return (Point){track.from.x + x, track.from.y + y};
}

Draw canvas_draw_at(const Canvas *canvas, Point place, int z)
{
    return draw_at(place.x - canvas->camera.x, place.y - canvas->camera.y, z);
}

Draw canvas_soften(const Canvas *canvas, Draw draw)
{
    if (canvas->no_flashes) {
        Color tint = draw.tint;
        draw.tint = (Color){(uint8_t)(tint.r * 5 / 8), (uint8_t)(tint.g * 5 / 8),
                            (uint8_t)(tint.b * 3 / 4), (uint8_t)(tint.a / 2)};
    }
    return draw;
}

void canvas_glow(const Canvas *canvas, Point place, Color color)
{
    Draw draw = canvas_draw_at(canvas, place, Z_BEHIND_TERRAIN + 1);
    draw.tint = color;
    draw.additive = true;
    animation_draw(art_animation(canvas->art, "fx.glow"), canvas->no_flashes ? 0 : canvas->clock,
                   canvas->list, draw);
}
