/* One attempt at a cave: the Design that is being dug, and the generator's notes about it.
 *
 * The design starts as a large grid of rock. Each room and corridor is a region, and every cell
 * that is not plain rock belongs to one. Only the newest region is ever dug, and it cannot change a
 * cell of another. */
#pragma once

#include "cave_rng.h"

#include <kodama/caves/caves.h>
#include <kodama/stage/design.h>

enum {
    GRID_COLUMNS = 288,
    GRID_ROWS = 320,
    ROCK_MARGIN = 5, /* cells of rock round all that is dug */
    PLANE_DECORATIONS = PLANE_FIRST_LAYER,
    MAX_REGIONS = 64,
    MAX_PLACED = 1024,
    MAX_SPOTS = 512,
    NO_REGION = 0,
    HEADROOM = 4, /* the height of the lowest passage, which a rider on any mount fits through */
    MAX_DIFFICULTY = 12,
};

typedef struct RoomType RoomType;

/* A rectangle of cells. Both corners are inside it. */
typedef struct {
    int32_t left, top, right, bottom;
} Bounds;

typedef struct {
    const RoomType *type; /* NULL for a corridor */
    bool is_optional;     /* it is off the path to the goal */
    Bounds bounds;
    Cell entry, exit; /* where the hero stands on coming in and on going out */
    int32_t heading;  /* -1 if it runs to the left, or 1 */
} Region;

/* A place that one step of the generator notes for a later one. */
typedef enum {
    SPOT_GROUND, /* an enemy could stand here, facing `to` */
    SPOT_AIR,    /* an enemy could fly here */
    SPOT_WATER,  /* an enemy could float here */
    SPOT_RIDE,   /* a mount or a spring that is always here takes the hero to `to` */
    SPOT_BRANCH, /* a side corridor could start here, toward `to` */
} SpotType;

typedef struct {
    SpotType type;
    Cell cell, to;
    int32_t region;
} CaveSpot;

typedef struct {
    Design design;
    CaveRequest request;
    int32_t difficulty;                      /* how hard each room is built: 0 on the first floor */
    int32_t danger;                          /* how much of the floor's budget has been spent */
    bool overflowed;                         /* something ran over an edge or a limit */
    uint8_t owners[GRID_ROWS][GRID_COLUMNS]; /* each cell's region */
    Region regions[MAX_REGIONS];             /* from 1 to `newest` */
    int32_t newest;
    CaveSpot spots[MAX_SPOTS];
    int32_t spot_count;
} Generator;

Generator *generator_create(const CaveRequest *request);
void generator_destroy(Generator *generator);

/* A generator as it was, for undoing a room that did not fit. */
typedef struct {
    Generator generator;
    int32_t cells[PLANE_DECORATIONS + 1][GRID_ROWS * GRID_COLUMNS];
} Checkpoint;

void generator_save(const Generator *generator, Checkpoint *checkpoint);
void generator_roll_back(Generator *generator, const Checkpoint *checkpoint);

Region *generator_begin_region(Generator *generator, const RoomType *type, Cell entry,
                               int32_t heading);

/* Outside the grid all is rock that belongs to no region. */
Tile generator_tile(const Generator *generator, Cell cell);
int32_t generator_owner(const Generator *generator, Cell cell);

/* Digs for the newest region. A cell that is filled with rock again leaves it. */
void generator_set_tile(Generator *generator, Cell cell, Tile tile);

/* Whether a cell of a region other than the newest and `except` is within so many cells. */
bool generator_is_near_other(const Generator *generator, Cell cell, int32_t distance,
                             int32_t except);

/* `facing` is 0 for the kind's usual way. The pointer lasts until the next character is placed. */
DesignPlacement *generator_place(Generator *generator, Kind kind, Cell cell, int32_t facing);
void placement_set_option(DesignPlacement *placement, const char *key, int32_t value);
void generator_link(Generator *generator, int32_t child_key, int32_t parent_key);

/* The first character of the kind that is placed within so many cells, or NULL. */
const DesignPlacement *generator_find_near(const Generator *generator, Kind kind, Cell cell,
                                           int32_t distance);

void generator_add_spot(Generator *generator, SpotType type, Cell cell, Cell to);

/* All that has been dug, with its margin of rock. */
Bounds generator_dug_bounds(const Generator *generator);

static inline bool generator_is_rock(const Generator *generator, Cell cell)
{
    return generator_tile(generator, cell) == TILE_SOLID;
}

static inline Cell cell_moved(Cell cell, int32_t x, int32_t y)
{
    return (Cell){cell.x + x, cell.y + y};
}

/* The larger of the distances across and up or down. */
static inline int32_t cell_distance(Cell a, Cell b)
{
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}
