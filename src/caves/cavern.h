/* A cave in the making: one draft of it. It owns no memory, so a copy is a point to go back to.
 *
 * Each room and corridor is a piece, and every cell that is not plain rock belongs to one. Only the
 * newest piece is ever dug, and it cannot change a cell of another. */
#pragma once

#include "chance.h"

#include <kodama/caves/caves.h>
#include <kodama/sim/stage.h>

enum {
    CAVERN_COLUMNS = 288,
    CAVERN_ROWS = 320,
    CAVERN_MARGIN = 5, /* of rock, round all that is dug */
    MAX_PIECES = 64,
    MAX_THINGS = 1024,
    MAX_MARKS = 512,
    NO_PIECE = 0,
    HEADROOM = 4, /* the least that a way has: enough for a rider on any mount */
    MAX_LEVEL = 12,
};

typedef struct Theme Theme;

/* Both corners are inside it. */
typedef struct {
    int32_t left, top, right, bottom;
} CaveArea;

typedef struct {
    const Theme *theme; /* NULL for a corridor */
    bool is_aside;      /* off the way to the goal */
    CaveArea area;
    Cell entry, exit; /* where the hero stands on coming in and on going out */
    int32_t heading;  /* -1 or 1 */
} Piece;

typedef struct {
    Kind kind;
    Cell cell;
    int32_t facing;
    int32_t parent; /* an index of Cavern.things, or NO_PARENT */
    int32_t options[MAX_OPTIONS];
    const char *text;
} Thing;

/* What one step leaves for a later one. */
typedef enum {
    MARK_GROUND, /* an enemy could stand here, */
    MARK_AIR,    /* fly here, */
    MARK_WATER,  /* or float here */
    MARK_RIDE,   /* a mount that is always to be had here takes the hero to `to` */
    MARK_BRANCH, /* a side corridor could start here, toward `to` */
} MarkType;

typedef struct {
    MarkType type;
    Cell cell, to;
    int32_t piece;
} Mark;

typedef struct {
    CaveOrder order;
    int32_t level;  /* 0 on the first floor, up to MAX_LEVEL: how hard each room is built */
    int32_t danger; /* spent so far */
    bool spoilt;    /* something ran over an edge or a limit */
    uint8_t tiles[CAVERN_ROWS][CAVERN_COLUMNS];
    uint8_t owners[CAVERN_ROWS][CAVERN_COLUMNS];
    uint8_t decorations[CAVERN_ROWS][CAVERN_COLUMNS];
    Piece pieces[MAX_PIECES]; /* from 1 to `newest` */
    int32_t newest;
    Thing things[MAX_THINGS];
    int32_t thing_count;
    Mark marks[MAX_MARKS];
    int32_t mark_count;
} Cavern;

void cavern_init(Cavern *cavern, const CaveOrder *order); /* all rock */

Piece *cavern_begin_piece(Cavern *cavern, const Theme *theme, Cell entry, int32_t heading);

Tile cavern_tile(const Cavern *cavern, Cell cell); /* solid outside the grid */
int32_t cavern_owner(const Cavern *cavern, Cell cell);
void cavern_set(Cavern *cavern, Cell cell, Tile tile);

/* Whether a cell of another piece is within so many cells of this one, across and up or down. */
bool cavern_is_near_other(const Cavern *cavern, Cell cell, int32_t distance, int32_t but_for);

/* Never NULL: with no room left the cavern is spoilt. */
Thing *cavern_put(Cavern *cavern, Kind kind, Cell cell, int32_t facing);
void thing_set(Thing *thing, const char *option, int32_t value);
void cavern_mark(Cavern *cavern, MarkType type, Cell cell, Cell to);

/* The first one of the kind within so many cells, or NULL. */
const Thing *cavern_find_near(const Cavern *cavern, Kind kind, Cell cell, int32_t distance);

CaveArea cavern_area(const Cavern *cavern); /* all that is dug, with its margin */

static inline Cell cell_moved(Cell cell, int32_t x, int32_t y)
{
    return (Cell){cell.x + x, cell.y + y};
}

static inline int32_t cell_distance(Cell a, Cell b)
{
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}
