#include "corridor.h"

enum {
    CORRIDOR_GAP = 2,
    WIDEN_PERCENT = 45,
    MAX_WIDENING = 2,
    LEDGE_STEP = 3, /* a plain jump */
    MAX_SPRING_RISE = 11,
    POOL_DEPTH = 2,
};

typedef struct {
    Cavern *cavern;
    Chance *chance;
    int32_t widening;
} Digger;

Cell corridor_step(Cell from, Cell to, Cell at)
{
    int32_t across = (2 * int_abs(at.x - from.x) + 1) * int_abs(to.y - from.y);
    int32_t down = (2 * int_abs(at.y - from.y) + 1) * int_abs(to.x - from.x);
    return across < down ? cell_moved(at, int_sign(to.x - from.x), 0)
                         : cell_moved(at, 0, int_sign(to.y - from.y));
}

static void vary_width(Digger *digger)
{
    if (chance_of(digger->chance, WIDEN_PERCENT)) {
        int32_t change = chance_of(digger->chance, 50) ? 1 : -1;
        digger->widening = int_clamp(digger->widening + change, 0, MAX_WIDENING);
    }
}

/* The line is where the hero's feet go. */
static void dig_line(Digger *digger, Cell from, Cell to)
{
    for (Cell at = from;; at = corridor_step(from, to, at)) {
        vary_width(digger);
        for (int32_t h = 0; h < HEADROOM + digger->widening; h++) {
            cavern_set(digger->cavern, cell_moved(at, 0, -h), TILE_AIR);
        }
        if (at.x == to.x && at.y == to.y) {
            return;
        }
    }
}

static bool is_rock(const Cavern *cavern, Cell cell, int32_t x, int32_t y)
{
    return cavern_tile(cavern, cell_moved(cell, x, y)) == TILE_SOLID;
}

static void smooth_steps(Cavern *cavern)
{
    CaveArea area = cavern->pieces[cavern->newest].area;
    for (int32_t y = area.top; y <= area.bottom; y++) {
        for (int32_t x = area.left; x <= area.right; x++) {
            Cell cell = {x, y};
            for (int32_t side = -1; side <= 1; side += 2) {
                if (cavern_tile(cavern, cell) == TILE_AIR && is_rock(cavern, cell, 0, 1) &&
                    is_rock(cavern, cell, side, 0) && !is_rock(cavern, cell, side, -1) &&
                    !is_rock(cavern, cell, -side, 0)) {
                    cavern_set(cavern, cell, side > 0 ? TILE_SLOPE_UP : TILE_SLOPE_DOWN);
                }
            }
        }
    }
}

static void dig_slopes(Digger *digger, const Corridor *corridor)
{
    int32_t heading = corridor->heading;
    Cell waypoint = corridor->waypoint;
    Cell bends[] = {corridor->from,
                    cell_moved(corridor->from, heading, 0),
                    cell_moved(waypoint, -heading, 0),
                    cell_moved(waypoint, heading, 0),
                    cell_moved(corridor->to, -heading, 0),
                    corridor->to};
    for (int i = 1; i < COUNT_OF(bends); i++) {
        dig_line(digger, bends[i - 1], bends[i]);
    }
    smooth_steps(digger->cavern);
    cavern_mark(digger->cavern, MARK_GROUND, waypoint, corridor->from);
    for (int32_t x = -1; x <= 1 && int_abs(corridor->to.x - corridor->from.x) > 9; x++) {
        cavern_put(digger->cavern, KIND_COIN, cell_moved(waypoint, x, x == 0 ? -2 : -1), 0);
    }
}

typedef struct {
    int32_t left, right;
    int32_t top, bottom; /* the rows in which the hero stands at its two ends */
    int32_t top_side;    /* where the upper way leaves it: -1 or 1 */
} Shaft;

static int32_t shaft_edge(const Shaft *shaft, int32_t side)
{
    return side < 0 ? shaft->left : shaft->right;
}

static void dig_shaft(Digger *digger, const Shaft *shaft)
{
    for (int32_t x = shaft->left; x <= shaft->right; x++) {
        int32_t dome = int_min(int_min(x - shaft->left, shaft->right - x), MAX_WIDENING);
        for (int32_t y = shaft->top - HEADROOM + 1 - dome; y <= shaft->bottom; y++) {
            cavern_set(digger->cavern, (Cell){x, y}, TILE_AIR);
        }
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        for (int32_t y = shaft->top + 3; y < shaft->bottom - 2; y += 2) {
            if (chance_of(digger->chance, WIDEN_PERCENT)) {
                cavern_set(digger->cavern, (Cell){shaft_edge(shaft, side) + side, y}, TILE_AIR);
                cavern_set(digger->cavern, (Cell){shaft_edge(shaft, side) + side, y + 1}, TILE_AIR);
            }
        }
    }
}

/* Planks from one wall, for the hero to stand on in row `y`. */
static void lay_ledge(Cavern *cavern, const Shaft *shaft, int32_t side, int32_t y, int32_t width)
{
    Cell wall = {shaft_edge(shaft, side) + side, y + 1};
    for (int32_t in = 0; in <= width; in++) {
        Cell cell = cell_moved(wall, -side * in, 0);
        if (cavern_tile(cavern, cell) == TILE_AIR) {
            cavern_set(cavern, cell, TILE_PLANK);
        }
    }
}

/* From side to side, all the way: whoever has come down can go back up. */
static void lay_ledges(Cavern *cavern, const Shaft *shaft, int32_t width, bool with_coins)
{
    int32_t side = shaft->top_side;
    for (int32_t y = shaft->top; y < shaft->bottom - 1; y += LEDGE_STEP, side = -side) {
        Cell end = {shaft_edge(shaft, side), y};
        lay_ledge(cavern, shaft, side, y, width);
        cavern_mark(cavern, MARK_BRANCH, cell_moved(end, side, 0), cell_moved(end, 2 * side, 0));
        if (with_coins) {
            cavern_put(cavern, KIND_COIN, cell_moved(end, -side * (width - 1), 0), 0);
        }
    }
}

static void lay_coins(Cavern *cavern, int32_t x, const Shaft *shaft)
{
    for (int32_t y = shaft->top + 1; y < shaft->bottom - 1; y += 2) {
        cavern_put(cavern, KIND_COIN, (Cell){x, y}, 0);
    }
}

/* Coins show that the middle is clear, down to a pool. */
static void furnish_descent(Digger *digger, const Shaft *shaft)
{
    Cavern *cavern = digger->cavern;
    lay_ledges(cavern, shaft, 2, false);
    lay_coins(cavern, shaft_edge(shaft, shaft->top_side) - 3 * shaft->top_side, shaft);
    if (chance_of(digger->chance, 60)) {
        for (int32_t x = shaft->left + 1; x < shaft->right; x++) {
            for (int32_t y = 1; y <= POOL_DEPTH; y++) {
                cavern_set(cavern, (Cell){x, shaft->bottom + y}, TILE_WATER);
            }
        }
    }
}

static void furnish_climb(Digger *digger, const Shaft *shaft)
{
    Cavern *cavern = digger->cavern;
    int32_t rise = shaft->bottom - shaft->top;
    if (rise > MAX_SPRING_RISE || chance_of(digger->chance, 35)) {
        lay_ledges(cavern, shaft, SHAFT_WIDTH / 2 + 1, true);
        return;
    }
    Cell foot = {shaft_edge(shaft, shaft->top_side) - shaft->top_side, shaft->bottom};
    lay_ledge(cavern, shaft, shaft->top_side, shaft->top, SHAFT_WIDTH / 2);
    lay_coins(cavern, foot.x, shaft);
    thing_set(cavern_put(cavern, KIND_SPRING, foot, 0), "height", rise + 1);
    cavern_mark(cavern, MARK_RIDE, foot, (Cell){foot.x, shaft->top});
}

static void dig_with_shaft(Digger *digger, const Corridor *corridor)
{
    Cell from = corridor->from;
    Cell to = corridor->to;
    int32_t near = corridor->waypoint.x;
    int32_t far = near + corridor->heading * (SHAFT_WIDTH - 1);
    bool descends = to.y > from.y;
    Shaft shaft = {int_min(near, far), int_max(near, far), int_min(from.y, to.y),
                   int_max(from.y, to.y), int_sign((descends ? from.x : to.x) - near)};
    dig_line(digger, from, corridor->waypoint);
    dig_line(digger, (Cell){near, to.y}, to);
    dig_shaft(digger, &shaft);
    if (descends) {
        furnish_descent(digger, &shaft);
    } else {
        furnish_climb(digger, &shaft);
    }
}

/* Only by its two ends may it come near anything, and then only what it joins there. */
static bool keeps_distance(const Cavern *cavern, const Corridor *corridor)
{
    CaveArea area = cavern->pieces[cavern->newest].area;
    for (int32_t y = area.top; y <= area.bottom; y++) {
        for (int32_t x = area.left; x <= area.right; x++) {
            Cell cell = {x, y};
            int32_t end = cell_distance(cell, corridor->to) < cell_distance(cell, corridor->from);
            bool at_door = int_abs(x - (end ? corridor->to : corridor->from).x) <= CORRIDOR_GAP;
            if (cavern->owners[y][x] == cavern->newest &&
                cavern_is_near_other(cavern, cell, CORRIDOR_GAP,
                                     at_door ? corridor->joins[end] : NO_PIECE)) {
                return false;
            }
        }
    }
    return true;
}

bool corridor_dig(Cavern *cavern, Chance *chance, const Corridor *corridor)
{
    Digger digger = {cavern, chance, 0};
    cavern_begin_piece(cavern, NULL, corridor->from, corridor->heading)->exit = corridor->to;
    if (corridor->has_shaft) {
        dig_with_shaft(&digger, corridor);
    } else {
        dig_slopes(&digger, corridor);
    }
    return !cavern->spoilt && keeps_distance(cavern, corridor);
}
