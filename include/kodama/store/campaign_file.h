/* A pack's places in their order, and the top-down map that they may lie on, in layers of 16-pixel
 * cells. docs/makers/map-file.md describes the file.
 *
 * Nothing lists which path a stage opens. The way is open as far as one can walk without passing a
 * stage that has yet to be cleared. */
#pragma once

#include <kodama/csv/problems.h>
#include <kodama/csv/word_map.h>
#include <kodama/csv/words.h>
#include <kodama/sim/world.h>

enum {
    CAMPAIGN_FORMAT_VERSION = 2,
    MAP_MAX_SIDE = 256,
    MAP_MAX_LAYERS = 8,
    MAP_MAX_TILES = 512,
    MAP_MAX_PLACES = 100,
    MAP_MAX_BELLS = 9999,
    MAP_MAX_SKIES = 16,
    SKY_TONES = 4,
    FASTEST_SPEED = 6,
    NOT_ON_MAP = -1, /* in place of the index of a cell, a tile or a place */
};

typedef enum {
    SHAPE_GROUND, /* joins the cells round it that hold it too */
    SHAPE_PATH,   /* joins the paths beside it, and shows once the way is open */
    SHAPE_THING,  /* stands on its cell */
    SHAPE_CLOUD,  /* a thing that sways, in the sky's colours */
} MapShape;

/* It is night on a map until its `dawn` stage is cleared. What is not marked is the same by day. */
typedef enum { MAP_NIGHT, MAP_DAY, MAP_TIMES, MAP_ALWAYS = MAP_TIMES } MapTime;

typedef struct {
    char code[WORD_SIZE], art[WORD_SIZE];
    MapShape shape;
    int under;           /* the ground that it lies on: an earlier tile, or NOT_ON_MAP */
    int speed;           /* 1 to FASTEST_SPEED; 0 bars the way; -1 leaves it to what is below */
    MapTime when;        /* it is drawn */
    uint32_t night_tint; /* 0xRRGGBB */
    int line;
} MapTile;

/* Only a stage bars the way. */
typedef enum { PLACE_SITE, PLACE_STAGE, PLACE_CAVES, PLACE_VILLAGE, PLACE_TIMED_RUNS } PlaceKind;

typedef struct {
    char id[WORD_SIZE];   /* what saves call it */
    char file[WORD_SIZE]; /* of a stage or the village: its id, unless the file has been renamed */
    PlaceKind kind;
    Cell cell;
    char art[WORD_SIZE];
    char name[WORD_SIZE]; /* of a site; a stage has its own */
    int after;            /* the stage that must be cleared first, or NOT_ON_MAP */
    Exit exit;            /* with EXIT_SECRET, that stage must have been left by its secret exit */
    int bells;            /* how many the save must have before it can be entered */
    int line;
} MapPlace;

/* The clouds' colours at one row, dark to light, as 0xRRGGBB. */
typedef struct {
    int row;
    uint32_t tones[SKY_TONES];
} MapSky;

typedef struct {
    MapSky items[MAP_MAX_SKIES]; /* by rising row */
    int count;
} MapSkies;

typedef struct {
    char *path;
    int columns, rows;
    bool wraps_x, wraps_y;
    int companion; /* the stage after which the kodama follows, or NOT_ON_MAP */
    int dawn;      /* the stage after which it is day */
    MapTile tiles[MAP_MAX_TILES];
    WordMap tile_codes;              /* to their indexes */
    MapPlace *places;                /* the way is open from the first */
    MapSkies skies[MAP_TIMES];       /* both have rows, or neither has */
    int16_t *layers[MAP_MAX_LAYERS]; /* a tile's index for each cell, row by row */
    int8_t *place_cells;             /* likewise a place's */
    int tile_count, place_count, place_capacity, layer_count;
} Campaign;

/* NULL, with all of the file's problems, if any is an error. */
Campaign *campaign_load(const char *path, Problems *problems);

/* With no map and no place yet. */
Campaign *campaign_create(const char *path);
void campaign_add_place(Campaign *campaign, const MapPlace *place);

static inline bool campaign_has_map(const Campaign *campaign)
{
    return campaign->layer_count > 0;
}

void campaign_destroy(Campaign *campaign); /* NULL is fine */

/* Each is an index, or NOT_ON_MAP. Any cell may be asked for: it is wrapped if the map wraps. */
int campaign_cell(const Campaign *campaign, Cell cell);
int campaign_tile(const Campaign *campaign, int layer, Cell cell);
int campaign_place_at(const Campaign *campaign, Cell cell);
int campaign_find(const Campaign *campaign, const char *id);
int campaign_village(const Campaign *campaign);
int campaign_last_stage(const Campaign *campaign); /* of those that need no bells */

/* How long a step onto the cell takes: 64, 32, 16, 8, 4 or 2. 0 if it cannot be walked on. */
int campaign_step_ticks(const Campaign *campaign, Cell cell);

/* For each cell, the steps to it from the first place or the nearest cleared stage, or NOT_ON_MAP
 * if the way there is shut. On the heap. Both lists have an entry for each place: whether it is
 * cleared, and whether it has been left by its secret exit. */
int *campaign_open_ways(const Campaign *campaign, const bool *cleared, const bool *left_secretly);
