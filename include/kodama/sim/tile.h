/* What a cell of the stage can be. Each tile is one row of TILE_LIST, and all other code asks for a
 * tile's traits or its look, not for its name. docs/programmers/adding-a-tile.md adds one. */
#pragma once

#include <kodama/sim/geometry.h>

/* What a tile does, as a set of TRAIT_ bits. */
typedef uint32_t Traits;

enum {
    /* Its shape. With none of these, bodies pass through it. */
    TRAIT_BLOCK = 1 << 0,      /* it fills its cell */
    TRAIT_ONE_WAY = 1 << 1,    /* it holds up what comes from above, and blocks nothing else */
    TRAIT_SLOPE_UP = 1 << 2,   /* it fills the half under a diagonal that rises to the right */
    TRAIT_SLOPE_DOWN = 1 << 3, /* likewise, but the diagonal falls to the right */
    /* Its behaviour. */
    TRAIT_EMPTY = 1 << 4,    /* it does nothing at all */
    TRAIT_BREAKS = 1 << 5,   /* a slash or a charge removes it */
    TRAIT_CRUMBLES = 1 << 6, /* it gives way under the hero, and comes back later */
    TRAIT_SLIPPERY = 1 << 7, /* what walks on it slides */
    TRAIT_HURTS = 1 << 8,    /* its lower half wounds the hero, who returns to firm ground */
    TRAIT_LIQUID = 1 << 9,   /* the hero swims in it, and some characters float */
    TRAIT_HARD = 1 << 10,    /* with TRAIT_BREAKS: only a ridden oni removes it */
    /* Thorns that point another way. Each hurts likewise, in the half that it grows from. */
    TRAIT_HURTS_LEFTWARD = 1 << 11,
    TRAIT_HURTS_RIGHTWARD = 1 << 12,
    TRAIT_HURTS_DOWNWARD = 1 << 13,
    /* No row has this. A stage has it if one of its tiles has no traits. */
    TRAIT_UNDECLARED = 1 << 14,
    /* The hero climbs it. With TRAIT_ONE_WAY it is a floor only where stage_has_landing says so. */
    TRAIT_CLIMBABLE = 1 << 15,
    TRAIT_HIDES = 1 << 16, /* in play it is drawn as rock, until the hero is behind it */
    TRAIT_BURNS = 1 << 17, /* fire creeps along it, and removes it until a retry */

    TRAITS_SLOPE = TRAIT_SLOPE_UP | TRAIT_SLOPE_DOWN,
    TRAITS_SHAPE = TRAIT_BLOCK | TRAIT_ONE_WAY | TRAITS_SLOPE,
    TRAITS_TURNED_THORNS = TRAIT_HURTS_LEFTWARD | TRAIT_HURTS_RIGHTWARD | TRAIT_HURTS_DOWNWARD,
    TRAITS_THORNS = TRAIT_HURTS | TRAITS_TURNED_THORNS,
    TRAITS_REMOVABLE = TRAIT_BREAKS | TRAIT_CRUMBLES | TRAIT_BURNS,
};

/* How the view draws a tile. The rules never read this. */
typedef enum {
    LOOK_NONE,
    LOOK_SPRITE, /* one of the theme's sprites `NAME.0` to `NAME.3` */
    LOOK_JOINED, /* one of `NAME.0` to `NAME.63`, chosen to join the cells round it */
    LOOK_ROCK,   /* part of the painted terrain */
    LOOK_PLANK,  /* a deck, with posts or ropes */
    LOOK_WATER,
    LOOK_COLUMN, /* `NAME.0` to `NAME.3`, and `NAME.top` and `NAME.bottom` at a column's ends */
} TileLook;

/* The order of the rows is part of every stage's hash, so add new ones at the end. */
/* clang-format off */
#define TILE_LIST(X) \
/*    constant    name          code look         traits */ \
    X(AIR,        "air",        ".", LOOK_NONE,   TRAIT_EMPTY) \
    X(SOLID,      "solid",      "X", LOOK_ROCK,   TRAIT_BLOCK) \
    X(PLANK,      "plank",      "T", LOOK_PLANK,  TRAIT_ONE_WAY) \
    X(THORNS,     "thorns",     "^", LOOK_SPRITE, TRAIT_HURTS) \
    X(SLOPE_UP,   "slope_up",   "(", LOOK_ROCK,   TRAIT_SLOPE_UP) \
    X(SLOPE_DOWN, "slope_down", ")", LOOK_ROCK,   TRAIT_SLOPE_DOWN) \
    X(BREAKABLE,  "breakable",  "B", LOOK_SPRITE, TRAIT_BLOCK | TRAIT_BREAKS) \
    X(CRUMBLING,  "crumbling",  "C", LOOK_SPRITE, TRAIT_BLOCK | TRAIT_CRUMBLES) \
    X(ICE,        "ice",        "I", LOOK_JOINED, TRAIT_BLOCK | TRAIT_SLIPPERY) \
    X(WATER,      "water",      "~", LOOK_WATER,  TRAIT_LIQUID) \
    X(LADDER,     "ladder",     "$", LOOK_COLUMN, TRAIT_CLIMBABLE | TRAIT_ONE_WAY) \
    X(ROPE,       "rope",       ":", LOOK_COLUMN, TRAIT_CLIMBABLE) \
    X(SECRET,     "secret",     "Z", LOOK_SPRITE, TRAIT_EMPTY | TRAIT_HIDES) \
    X(SLAB,       "slab",       "]", LOOK_SPRITE, TRAIT_BLOCK | TRAIT_BREAKS | TRAIT_HARD) \
    X(THORNS_LEFT,  "thorns_left",  "{", LOOK_SPRITE, TRAIT_HURTS_LEFTWARD) \
    X(THORNS_RIGHT, "thorns_right", "}", LOOK_SPRITE, TRAIT_HURTS_RIGHTWARD) \
    X(THORNS_DOWN,  "thorns_down",  "_", LOOK_SPRITE, TRAIT_HURTS_DOWNWARD) \
    X(PAPER,      "paper",      "PP", LOOK_SPRITE, TRAIT_BLOCK | TRAIT_BURNS)
/* clang-format on */

typedef enum {
#define X(id, name, code, look, traits) TILE_##id,
    TILE_LIST(X)
#undef X
        TILE_COUNT
} Tile;

/* A stage keeps each tile in one byte, and these tables have an entry for every byte. */
enum { MAX_TILES = 256 };
extern const Traits TILE_TRAITS[MAX_TILES];
extern const TileLook TILE_LOOKS[MAX_TILES];

const char *tile_name(Tile tile);
const char *tile_code(Tile tile);

/* Returns the same slope or thorns facing the other way. Any other tile is its own mirror image. */
Tile tile_mirrored(Tile tile);

/* The way that thorns point, as a step of one cell. It is no step for any other tile. */
Cell tile_pointing(Tile tile);

/* The same thorns, pointing that way. Any other tile stays as it is. */
Tile tile_pointed(Tile tile, Cell way);

/* The half of the cell in which thorns hurt. */
Box tile_thorns_box(Tile tile, Cell cell);

static inline Traits tile_traits(Tile tile)
{
    return TILE_TRAITS[tile];
}

static inline TileLook tile_look(Tile tile)
{
    return TILE_LOOKS[tile];
}

/* Whether the tile has any of the traits. */
static inline bool tile_has(Tile tile, Traits traits)
{
    return (tile_traits(tile) & traits) != 0;
}

static inline bool tile_is_block(Tile tile)
{
    return tile_has(tile, TRAIT_BLOCK);
}

static inline bool tile_is_slope(Tile tile)
{
    return tile_has(tile, TRAITS_SLOPE);
}

/* Whether something can stand on it. */
static inline bool tile_is_floor(Tile tile)
{
    return tile_has(tile, TRAITS_SHAPE);
}

static inline bool tile_is_level_floor(Tile tile)
{
    return tile_has(tile, TRAIT_BLOCK | TRAIT_ONE_WAY);
}

/* Whether it is a level floor that never breaks or crumbles. */
static inline bool tile_is_firm_floor(Tile tile)
{
    return tile_is_level_floor(tile) && !tile_has(tile, TRAITS_REMOVABLE);
}

/* Whether it is a block that never breaks or crumbles. */
static inline bool tile_is_wall(Tile tile)
{
    return tile_is_block(tile) && !tile_has(tile, TRAITS_REMOVABLE);
}

/* Whether its whole cell is drawn as rock. */
static inline bool tile_is_rock(Tile tile)
{
    return tile_look(tile) == LOOK_ROCK && tile_is_block(tile);
}
