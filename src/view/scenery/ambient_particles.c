#include "ambient_particles.h"

#include <math.h>

enum { ANIMATION, SPACING, PARALLAX, SPEED_X, SPEED_Y, SWAY, COLUMN_COUNT };
enum { MIN_SPACING = 16, MAX_SPACING = 1024, MAX_PARALLAX = 4, MAX_SPEED = 8, MAX_SWAY = 64 };
enum { MAX_OVERLAP = 4, PARTICLE_SIZE = 8, PHASES = 1000, Z_AMBIENT = Z_BEHIND_TERRAIN + 2 };

/* These are in radians a tick. They differ, so that a particle wanders and does not circle. */
static const double SWAY_RATE_X = 0.019;
static const double SWAY_RATE_Y = 0.012;

/* Particles that lie many deep would make every frame slow. */
static bool is_crowded(const ParticleField *field)
{
    AnimationSize size = animation_size(field->animation);
    int64_t side = (int64_t)MAX_OVERLAP * field->spacing;
    return size.side > side || size.area > side * side;
}

static void read_field(void *into, const Art *art, Csv *csv, const int *columns)
{
    AmbientParticles *ambient = into;
    ParticleField *field = &ambient->fields[ambient->count++];
    const char *name = csv_cell(csv, columns[ANIMATION]);
    field->animation = art_animation(art, name);
    if (!field->animation) {
        csv_error(csv, columns[ANIMATION], "the theme has no animation \"%s\"", name);
    } else {
        Rect first = field->animation->frames[0].layers[0].sprite.source;
        field->reach = int_max(PARTICLE_SIZE, int_max(first.width, first.height));
    }
    if (csv_int(csv, columns[SPACING], MIN_SPACING, MAX_SPACING, &field->spacing) &&
        field->animation && is_crowded(field)) {
        csv_error(csv, columns[SPACING], "\"%s\" is too large to be this close together", name);
    }
    csv_number(csv, columns[PARALLAX], 0, MAX_PARALLAX, &field->parallax);
    csv_number(csv, columns[SPEED_X], -MAX_SPEED, MAX_SPEED, &field->speed_x);
    csv_number(csv, columns[SPEED_Y], -MAX_SPEED, MAX_SPEED, &field->speed_y);
    csv_int(csv, columns[SWAY], 0, MAX_SWAY, &field->sway);
}

bool ambient_particles_load(AmbientParticles *ambient, const Theme *theme, const char *table,
                            Problems *problems)
{
    static const char *const NAMES[COLUMN_COUNT] = {"animation", "spacing", "parallax",
                                                    "speed_x",   "speed_y", "sway"};
    ThemeTable fields = {table, NAMES, COLUMN_COUNT, MAX_FIELDS, read_field, false};
    return theme_read_table(theme, &fields, ambient, problems);
}

/* A bank of mist is too wide to vanish at a doorway, so it passes behind the back walls. */
static bool is_bank(const ParticleField *field)
{
    return field->reach > CELL_ART_PX;
}

static void draw_field(const ParticleField *field, int seed, int z, const Shelter *shelter,
                       const SceneryFrame *frame)
{
    int side = field->spacing;
    int margin = field->sway + field->reach;
    double left = frame->camera.x * field->parallax - frame->time * field->speed_x;
    double top = frame->camera.y * field->parallax - frame->time * field->speed_y;
    Point first = {(int)floor((left - margin) / side), (int)floor((top - margin) / side)};
    Point last = {(int)floor((left + draw_list_width(frame->list) + margin) / side),
                  (int)floor((top + TARGET_HEIGHT + margin) / side)};
    for (int row = first.y; row <= last.y; row++) {
        for (int column = first.x; column <= last.x; column++) {
            double time = frame->time + hash_place(column, row, seed, PHASES);
            double x = (double)column * side + hash_place(column, row, seed + MAX_FIELDS, side) +
                       sin(time * SWAY_RATE_X) * field->sway;
            double y = (double)row * side + hash_place(column, row, seed - MAX_FIELDS, side) +
                       sin(time * SWAY_RATE_Y) * field->sway / 2;
            Draw draw = draw_at((int)floor(x - left), (int)floor(y - top), z);
            Cell cell = {floor_div(draw.at.x + frame->camera.x, CELL_ART_PX),
                         floor_div(draw.at.y + frame->camera.y, CELL_ART_PX)};
            if (is_bank(field) || !shelter_covers(shelter, cell)) {
                animation_draw(field->animation, time, frame->list, draw);
            }
        }
    }
}

static int z_of(const AmbientParticles *ambient, const ParticleField *field, const BackWalls *walls)
{
    if (is_bank(field) && walls->cells) {
        return walls->z - 1;
    }
    return ambient->passes_in_front && field->parallax > 1 ? Z_WEATHER : Z_AMBIENT;
}

void ambient_particles_draw(const AmbientParticles *ambient, const Shelter *shelter,
                            const SceneryFrame *frame)
{
    for (int i = 0; i < ambient->count; i++) {
        const ParticleField *field = &ambient->fields[i];
        draw_field(field, i, z_of(ambient, field, shelter->walls), shelter, frame);
    }
}
