#include "air.h"

#include <math.h>

enum { ANIMATION, SPACING, PARALLAX, SPEED_X, SPEED_Y, SWAY, COLUMN_COUNT };
enum { MIN_SPACING = 16, MAX_SPACING = 1024, MAX_PARALLAX = 4, MAX_SPEED = 8, MAX_SWAY = 64 };
enum { MOTE_SIZE = 8, PHASES = 1000, Z_AIR = Z_BEHIND_TERRAIN + 2 };

/* Radians a tick. They differ, so that a mote wanders and does not circle. */
static const double SWAY_RATE_X = 0.019;
static const double SWAY_RATE_Y = 0.012;

static void read_swarm(void *into, const Art *art, Csv *csv, const int *columns)
{
    Air *air = into;
    Swarm *swarm = &air->swarms[air->count++];
    const char *name = csv_cell(csv, columns[ANIMATION]);
    swarm->animation = art_animation(art, name);
    if (!swarm->animation) {
        csv_error(csv, columns[ANIMATION], "the theme has no animation \"%s\"", name);
    }
    csv_int(csv, columns[SPACING], MIN_SPACING, MAX_SPACING, &swarm->spacing);
    csv_number(csv, columns[PARALLAX], 0, MAX_PARALLAX, &swarm->parallax);
    csv_number(csv, columns[SPEED_X], -MAX_SPEED, MAX_SPEED, &swarm->speed_x);
    csv_number(csv, columns[SPEED_Y], -MAX_SPEED, MAX_SPEED, &swarm->speed_y);
    csv_int(csv, columns[SWAY], 0, MAX_SWAY, &swarm->sway);
}

bool air_load(Air *air, const Theme *theme, Problems *problems)
{
    static const char *const NAMES[COLUMN_COUNT] = {"animation", "spacing", "parallax",
                                                    "speed_x",   "speed_y", "sway"};
    static const ThemeTable TABLE = {"air.csv", NAMES, COLUMN_COUNT, MAX_SWARMS, read_swarm};
    return theme_read_table(theme, &TABLE, air, problems);
}

static void draw_swarm(const Swarm *swarm, int seed, const Scene *scene)
{
    int side = swarm->spacing;
    int margin = swarm->sway + MOTE_SIZE;
    double left = scene->camera.x * swarm->parallax - scene->time * swarm->speed_x;
    double top = scene->camera.y * swarm->parallax - scene->time * swarm->speed_y;
    Point first = {(int)floor((left - margin) / side), (int)floor((top - margin) / side)};
    Point last = {(int)floor((left + draw_list_width(scene->list) + margin) / side),
                  (int)floor((top + TARGET_HEIGHT + margin) / side)};
    for (int row = first.y; row <= last.y; row++) {
        for (int column = first.x; column <= last.x; column++) {
            double time = scene->time + scatter(column, row, seed, PHASES);
            double x = (double)column * side + scatter(column, row, seed + MAX_SWARMS, side) +
                       sin(time * SWAY_RATE_X) * swarm->sway;
            double y = (double)row * side + scatter(column, row, seed - MAX_SWARMS, side) +
                       sin(time * SWAY_RATE_Y) * swarm->sway / 2;
            animation_draw(swarm->animation, time, scene->list,
                           draw_at((int)floor(x - left), (int)floor(y - top), Z_AIR));
        }
    }
}

void air_draw(const Air *air, const Scene *scene)
{
    for (int i = 0; i < air->count; i++) {
        draw_swarm(&air->swarms[i], i, scene);
    }
}
