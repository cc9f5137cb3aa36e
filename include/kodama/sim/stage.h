/* A stage as the rules see it: tiles, and where characters start. It never changes during play.
 *
 * To build one: stage_init, then stage_set_tile and stage_place (the player first), then
 * stage_finish. A placement's index is the slot that its character starts in. */
#pragma once

#include <kodama/sim/character.h>
#include <kodama/sim/gear.h>
#include <kodama/sim/tile.h>

#include <stddef.h>

enum {
    STAGE_MAX_SIDE = 4096,
    STAGE_MAX_CELLS = 1048576,
    STAGE_MAX_PLACED = 4000, /* besides the hero */
    WAKE_DEFAULT = 20,
    WAKE_ALL = STAGE_MAX_SIDE * 2,
    NO_PARENT = -1,
};

/* A list of other characters that a placement names, as a number for stage_links. 0 is empty. */
typedef int32_t LinkList;

typedef struct {
    const int32_t *slots;
    int32_t count;
} Links;

/* In `on` or `off`, this stands for a sender that is not in the stage. Its signal never holds. */
enum { NO_SENDER = HERO_SLOT };

typedef enum { NEEDS_ALL, NEEDS_ANY } Needs;

typedef struct {
    Kind kind;
    Cell cell;
    int32_t facing;               /* -1 or 1; starts as the kind's usual way */
    int32_t parent;               /* a placement's index, or NO_PARENT; the player has none */
    int32_t options[MAX_OPTIONS]; /* in the order of KindInfo.options; start as the fallbacks */
    LinkList on, off;             /* the senders that switch it: see signals.h */
    Needs needs;
    char *text; /* UTF-8 on the heap, or NULL; stage_free frees it */
} Placement;

/* Linked lists of placements: each one's children, the stage's bosses, and those that signals
 * switch, bring in or wait to see beaten. The links are slots. A list ends with 0, since the player
 * is in none. */
typedef struct {
    int32_t first_child, next_sibling;
    int32_t next_boss;  /* the list of bosses starts at the player */
    int32_t next_wired; /* likewise */
    int32_t next_flood; /* this one starts at the stage's first_flood */
} PlacementLists;

typedef struct {
    int32_t columns, rows;
    uint8_t *tiles; /* Tile, row by row */
    Placement *placements;
    int32_t placement_count, placement_capacity;
    int32_t *links; /* for each LinkList, how many slots it has, and then those slots */
    int32_t link_count, link_capacity;
    char **labels; /* the texts of OPTION_LABEL, which the rules never read */
    int32_t label_count, label_capacity;
    int32_t abilities;  /* ABILITY_ bits */
    int32_t wake_cells; /* characters act within this many cells of the hero */
    /* Worked out by stage_finish. */
    Character *start;               /* one for each placement */
    PlacementLists *lists;          /* likewise */
    uint64_t solid[SLOT_WORDS];     /* the slots that start with a solid body */
    uint64_t appearing[SLOT_WORDS]; /* those that are kept empty until a signal fills them */
    uint64_t heard[SLOT_WORDS];     /* those that an `on` or an `off` names */
    Traits traits;                  /* of all its tiles together */
    uint64_t hash;                  /* of all that the rules read, which leaves out texts */
    int32_t *secrets;               /* see secrets.h; NULL if no tile hides anything */
    int32_t first_flood;
    bool has_flows; /* a character moves air or water */
    bool has_secret_exit;
    bool edge_clears; /* there is no goal: touching the right edge clears the stage */
    bool keeps_beat;  /* one of its characters reads Run.beat_ticks */
} Stage;

/* Makes an empty stage with the default abilities. False if the size is past the limits; stage_free
 * is safe either way. */
bool stage_init(Stage *stage, int32_t columns, int32_t rows);
void stage_free(Stage *stage);

void stage_set_tile(Stage *stage, Cell cell, Tile tile);

/* A placement with the kind's defaults, not yet part of any stage. */
Placement placement_make(Kind kind, Cell cell);

/* Appends a placement with the kind's defaults. NULL if the stage is full. The pointer lasts until
 * the next call. */
Placement *stage_place(Stage *stage, Kind kind, Cell cell);

/* Keeps a list of slots, for one `on`, `off` or OPTION_IDS of one placement. */
LinkList stage_add_links(Stage *stage, const int32_t *slots, int32_t count);

static inline Links stage_links(const Stage *stage, LinkList list)
{
    return list == 0 ? (Links){0} : (Links){&stage->links[list], stage->links[list - 1]};
}

/* Keeps a copy of the text, and returns the value of the option that has it. */
int32_t stage_add_label(Stage *stage, const char *text);

/* NULL if the option was not given. */
static inline const char *stage_label(const Stage *stage, int32_t option)
{
    return option > 0 && option <= stage->label_count ? stage->labels[option - 1] : NULL;
}

/* What a character with ROLE_AREA covers as the stage starts. */
Box placement_area(const Placement *placement);

/* False if the character would start inside a wall. One that is wider than its cell is moved aside
 * to fit, where that is enough. */
bool stage_fits(const Stage *stage, const Placement *placement);

/* The leftmost place where the hero can stand; on top of the grid (y = -1) if there is none. */
Cell stage_default_start(const Stage *stage);

/* The slot of the lantern in the cell, or 0. */
int32_t stage_checkpoint_at(const Stage *stage, Cell cell);

bool stage_is_secret_exit(const Stage *stage, int32_t slot);

/* A finished stage that the rules play alike. It has no texts. */
Stage stage_copy(const Stage *stage);

/* Works out the starting characters and the hash. Call it again after any change. */
void stage_finish(Stage *stage);

/* Whether reaching or beating the character in this slot clears the stage. */
bool stage_ends_at(const Stage *stage, int32_t slot);

/* Whether any cell has any of the traits. */
static inline bool stage_has(const Stage *stage, Traits traits)
{
    return (stage->traits & traits) != 0;
}

static inline bool stage_contains(const Stage *stage, Cell cell)
{
    return (uint32_t)cell.x < (uint32_t)stage->columns && (uint32_t)cell.y < (uint32_t)stage->rows;
}

/* The tile as the stage starts; air outside the grid. */
static inline Tile stage_tile(const Stage *stage, Cell cell)
{
    return stage_contains(stage, cell) ? (Tile)stage->tiles[cell.y * stage->columns + cell.x]
                                       : TILE_AIR;
}

/* Whether a ladder in this cell is a floor: at its top, and where it passes through one. */
bool stage_has_landing(const Stage *stage, Cell cell);

/* Whether the cell holds a ladder or a rope with water beside it, which makes it water too. */
bool stage_is_wet_climb(const Stage *stage, Cell cell);

/* The coins that lie about in the stage, and those in its containers. */
int32_t stage_coin_count(const Stage *stage);
