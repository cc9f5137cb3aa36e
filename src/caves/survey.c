#include "survey.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

/* A move goes straight up, then across, then down. These are the cells across for each height, well
 * within what a jump and the stump give. */
static const int32_t LEAP_REACH[] = {1, 3, 8, 8, 3, 3};
static const int32_t SWIM_REACH[] = {1, 2, 2};

enum { FROM_START = 1, TO_GOAL = 2 };

typedef struct {
    Cell from, to;
} Move;

typedef struct {
    const Cavern *cavern;
    Move *moves;
    int count, capacity;
    bool failed;
    uint8_t reached[CAVERN_ROWS][CAVERN_COLUMNS];
} Surveyor;

/* The hero always has the slash. */
static bool is_passable(Tile tile)
{
    return tile == TILE_AIR || tile == TILE_WATER || tile == TILE_PLANK || tile == TILE_BREAKABLE;
}

static bool hero_fits(const Cavern *cavern, Cell feet)
{
    Tile tile = cavern_tile(cavern, feet);
    return (is_passable(tile) || tile_is_slope(tile)) &&
           is_passable(cavern_tile(cavern, cell_moved(feet, 0, -1)));
}

/* Water, or ground that thorns would put the hero back on. */
static bool could_strand(const Cavern *cavern, Cell feet)
{
    Tile tile = cavern_tile(cavern, feet);
    Tile below = cavern_tile(cavern, cell_moved(feet, 0, 1));
    return hero_fits(cavern, feet) && !tile_is_slope(tile) &&
           (tile == TILE_WATER || below == TILE_SOLID || below == TILE_PLANK || below == TILE_ICE);
}

static bool is_foothold(const Cavern *cavern, Cell feet)
{
    return could_strand(cavern, feet) ||
           (hero_fits(cavern, feet) &&
            (tile_is_slope(cavern_tile(cavern, feet)) ||
             cavern_tile(cavern, cell_moved(feet, 0, 1)) == TILE_CRUMBLING));
}

static void add_fall(Surveyor *surveyor, Cell from, Cell to)
{
    while (hero_fits(surveyor->cavern, to) && !is_foothold(surveyor->cavern, to)) {
        to.y++;
    }
    if (!is_foothold(surveyor->cavern, to)) {
        return;
    }
    Move *moves =
        array_reserve(surveyor->moves, &surveyor->capacity, surveyor->count + 1, sizeof *moves);
    surveyor->failed |= !moves;
    if (moves) {
        surveyor->moves = moves;
        moves[surveyor->count++] = (Move){from, to};
    }
}

static void add_moves(Surveyor *surveyor, Cell from)
{
    const Cavern *cavern = surveyor->cavern;
    bool swims = cavern_tile(cavern, from) == TILE_WATER;
    const int32_t *reach = swims ? SWIM_REACH : LEAP_REACH;
    size_t heights = (swims ? sizeof SWIM_REACH : sizeof LEAP_REACH) / sizeof *reach;
    add_fall(surveyor, from, cell_moved(from, 0, 1));
    Cell top = from;
    for (size_t up = 0; up < heights && hero_fits(cavern, top); up++, top.y--) {
        add_fall(surveyor, from, top);
        for (int32_t side = -1; side <= 1; side += 2) {
            for (int32_t x = 1; x <= reach[up] && hero_fits(cavern, cell_moved(top, side * x, 0));
                 x++) {
                add_fall(surveyor, from, cell_moved(top, side * x, 0));
            }
        }
    }
}

static uint8_t *reached(Surveyor *surveyor, Cell cell)
{
    return &surveyor->reached[cell.y][cell.x];
}

static bool pass_on(Surveyor *surveyor, Cell from, Cell to, uint8_t flag)
{
    bool is_news = *reached(surveyor, from) & ~*reached(surveyor, to) & flag;
    *reached(surveyor, to) |= is_news ? flag : 0;
    return is_news;
}

static void spread(Surveyor *surveyor)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 2 * surveyor->count; i++) {
            /* There and back, because the way runs in both directions. */
            Move move = surveyor->moves[int_min(i, 2 * surveyor->count - 1 - i)];
            changed |= pass_on(surveyor, move.from, move.to, FROM_START);
            changed |= pass_on(surveyor, move.to, move.from, TO_GOAL);
        }
    }
}

static bool is_prize(Kind kind)
{
    return kind == KIND_BELL || kind == KIND_STRAW_CAPE || kind == KIND_LONG_BLADE ||
           kind == KIND_PIERCING_CHARM || kind == KIND_LANTERN;
}

static Survey judge(Surveyor *surveyor)
{
    const Cavern *cavern = surveyor->cavern;
    for (int32_t y = 0; y < CAVERN_ROWS; y++) {
        for (int32_t x = 0; x < CAVERN_COLUMNS; x++) {
            if (could_strand(cavern, (Cell){x, y}) && !(surveyor->reached[y][x] & TO_GOAL)) {
                return SURVEY_TRAP;
            }
        }
    }
    for (int32_t i = 0; i < cavern->thing_count; i++) {
        const Thing *thing = &cavern->things[i];
        if (is_prize(thing->kind) && !(*reached(surveyor, thing->cell) & FROM_START)) {
            return SURVEY_LOST_PRIZE;
        }
    }
    return SURVEY_SOUND;
}

Survey survey_cave(const Cavern *cavern)
{
    Surveyor *surveyor = calloc(1, sizeof *surveyor);
    if (!surveyor) {
        return SURVEY_NO_MEMORY;
    }
    surveyor->cavern = cavern;
    for (int32_t x = 0; x < CAVERN_COLUMNS; x++) {
        for (int32_t y = 0; y < CAVERN_ROWS; y++) {
            if (is_foothold(cavern, (Cell){x, y})) {
                add_moves(surveyor, (Cell){x, y});
            }
        }
    }
    for (int32_t i = 0; i < cavern->mark_count; i++) {
        if (cavern->marks[i].type == MARK_RIDE) {
            add_fall(surveyor, cavern->marks[i].cell, cavern->marks[i].to);
        }
    }
    for (int32_t i = 0; i < cavern->thing_count; i++) {
        const Thing *thing = &cavern->things[i];
        if (thing->kind == KIND_PLAYER || thing->kind == KIND_GOAL) {
            *reached(surveyor, thing->cell) = thing->kind == KIND_GOAL ? TO_GOAL : FROM_START;
        }
    }
    spread(surveyor);
    Survey survey = surveyor->failed ? SURVEY_NO_MEMORY : judge(surveyor);
    free(surveyor->moves);
    free(surveyor);
    return survey;
}
