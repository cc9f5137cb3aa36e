/* What the parts of the map's picture share. */
#pragma once

#include <kodama/view/world_map.h>

enum { MAX_VARIANTS = 32, DAWN_TICKS = 2 * TICKS_PER_SECOND };

/* What stands on the ground is drawn from Z_STANDING on, by how far down the view its foot is. */
enum { Z_SEA, Z_GROUND, Z_STANDING = 1000, Z_MIST = 3000 };

typedef struct {
    const Animation *items[MAX_VARIANTS];
    int count;
} Variants;

typedef enum { PLACE_SHUT, PLACE_OPEN, PLACE_CLEARED, PLACE_STATES } PlaceState;

struct WorldMap {
    const Campaign *campaign;
    Art *art;
    const Art *pack_art;
    ImageId charset;
    Variants tiles[MAP_MAX_TILES];
    const Animation *places[MAP_MAX_PLACES][PLACE_STATES];
    Variants sea, mist, shadow, spark, burst, lantern;
};

/* What is needed to draw one frame of the map. */
typedef struct {
    const WorldMap *world_map;
    const WorldMapState *state;
    Rect view; /* in the map's pixels */
    DrawList *list;
    int dawn; /* from 0, night, to DAWN_TICKS, day */
} MapFrame;

static inline int modulo(int value, int divisor)
{
    return (value % divisor + divisor) % divisor;
}

/* Returns a number that looks random, but is always the same for one seed. */
static inline int hash_seed(int seed)
{
    uint32_t mixed = (uint32_t)seed * 2654435761U;
    return (int)(((mixed ^ (mixed >> 15)) * 2246822519U) >> 17);
}

static inline const Animation *pick_variant(const Variants *variants, int seed)
{
    return variants->items[hash_seed(seed) % variants->count];
}

static inline const Frame *frame_at(const Animation *animation, int clock)
{
    Animator animator = animator_start(animation);
    animator_advance(&animator, clock);
    return &animation->frames[animator_frame(&animator)];
}

/* Returns the ticks since the way to the cell opened, or a negative number while it is shut. */
int ticks_since_opened(const MapFrame *map_frame, Cell cell);

/* What the time of day does to a tile's art: it tints it, and fades it in or out. */
Color tile_tint(const MapFrame *map_frame, int tile);

void paint_sea(const MapFrame *map_frame);
void paint_mist(const MapFrame *map_frame);
void paint_ground(const MapFrame *map_frame, int layer);
void paint_paths(const MapFrame *map_frame, int layer);

/* A frame's layers are masks, one for each tone of the sky at the map's pixel row `y`. */
void paint_cloud(const MapFrame *map_frame, const Animation *cloud, int y, Draw draw);
