/* What the parts of the map's picture share. */
#pragma once

#include <kodama/view/mountain.h>

enum { MAX_VARIANTS = 32 };

/* What stands on the ground is drawn from Z_STANDING on, by how far down the view its foot is. */
enum { Z_SEA, Z_GROUND, Z_STANDING = 1000, Z_MIST = 3000 };

typedef struct {
    const Animation *variants[MAX_VARIANTS];
    int count;
} Look;

typedef enum { PLACE_SHUT, PLACE_OPEN, PLACE_CLEARED, PLACE_STATES } PlaceState;

struct Mountain {
    const Campaign *campaign;
    Art *art;
    ImageId charset;
    Look tiles[MAP_MAX_TILES];
    const Animation *places[MAP_MAX_PLACES][PLACE_STATES];
    Look sea, mist, shadow, spark, burst, lantern;
};

/* One frame in the making. */
typedef struct {
    const Mountain *mountain;
    const MountainMoment *moment;
    Rect view; /* in the map's pixels */
    DrawList *list;
} Painting;

static inline int modulo(int value, int divisor)
{
    return (value % divisor + divisor) % divisor;
}

/* A number that looks random, for varying one thing from the next. */
static inline int scatter(int seed)
{
    uint32_t mixed = (uint32_t)seed * 2654435761U;
    return (int)(((mixed ^ (mixed >> 15)) * 2246822519U) >> 17);
}

static inline const Animation *look_pick(const Look *look, int seed)
{
    return look->variants[scatter(seed) % look->count];
}

static inline const Frame *frame_at(const Animation *animation, int clock)
{
    Animator animator = animator_start(animation);
    animator_advance(&animator, clock);
    return &animation->frames[animator_frame(&animator)];
}

/* Ticks since the way to the cell opened; negative while it is shut. */
int painting_open_ticks(const Painting *painting, Cell cell);

void paint_sea(const Painting *painting);
void paint_mist(const Painting *painting);
void paint_ground(const Painting *painting, int layer);
void paint_paths(const Painting *painting, int layer);

/* A frame's layers are masks, one for each tone of the sky at the map's pixel row `y`. */
void paint_cloud(const Painting *painting, const Animation *cloud, int y, Draw draw);
