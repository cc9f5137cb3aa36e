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
    Generator *generator;
    CaveRng *rng;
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
    if (cave_rng_percent(digger->rng, WIDEN_PERCENT)) {
        int32_t change = cave_rng_percent(digger->rng, 50) ? 1 : -1;
        digger->widening = int_clamp(digger->widening + change, 0, MAX_WIDENING);
    }
}

/* Digs a passage whose floor follows the line. */
static void dig_line(Digger *digger, Cell from, Cell to)
{
    for (Cell at = from;; at = corridor_step(from, to, at)) {
        vary_width(digger);
        for (int32_t h = 0; h < HEADROOM + digger->widening; h++) {
            generator_set_tile(digger->generator, cell_moved(at, 0, -h), TILE_AIR);
        }
        if (at.x == to.x && at.y == to.y) {
            return;
        }
    }
}

static bool is_rock(const Generator *generator, Cell cell, int32_t x, int32_t y)
{
    return generator_is_rock(generator, cell_moved(cell, x, y));
}

static void smooth_steps(Generator *generator)
{
    Bounds bounds = generator->regions[generator->newest].bounds;
    for (int32_t y = bounds.top; y <= bounds.bottom; y++) {
        for (int32_t x = bounds.left; x <= bounds.right; x++) {
            Cell cell = {x, y};
            for (int32_t side = -1; side <= 1; side += 2) {
                if (generator_tile(generator, cell) == TILE_AIR && is_rock(generator, cell, 0, 1) &&
                    is_rock(generator, cell, side, 0) && !is_rock(generator, cell, side, -1) &&
                    !is_rock(generator, cell, -side, 0)) {
                    generator_set_tile(generator, cell, side > 0 ? TILE_SLOPE_UP : TILE_SLOPE_DOWN);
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
    smooth_steps(digger->generator);
    generator_add_spot(digger->generator, SPOT_GROUND, waypoint, corridor->from);
    for (int32_t x = -1; x <= 1 && int_abs(corridor->to.x - corridor->from.x) > 9; x++) {
        generator_place(digger->generator, KIND_COIN, cell_moved(waypoint, x, x == 0 ? -2 : -1), 0);
    }
}

typedef struct {
    int32_t left, right;
    int32_t top, bottom; /* the rows in which the hero stands at its two ends */
    int32_t top_side;    /* where the upper passage leaves it: -1 or 1 */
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
            generator_set_tile(digger->generator, (Cell){x, y}, TILE_AIR);
        }
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        for (int32_t y = shaft->top + 3; y < shaft->bottom - 2; y += 2) {
            if (cave_rng_percent(digger->rng, WIDEN_PERCENT)) {
                generator_set_tile(digger->generator, (Cell){shaft_edge(shaft, side) + side, y},
                                   TILE_AIR);
                generator_set_tile(digger->generator, (Cell){shaft_edge(shaft, side) + side, y + 1},
                                   TILE_AIR);
            }
        }
    }
}

/* Lays planks from one wall, for the hero to stand on in row `y`. */
static void lay_ledge(Generator *generator, const Shaft *shaft, int32_t side, int32_t y,
                      int32_t width)
{
    Cell wall = {shaft_edge(shaft, side) + side, y + 1};
    for (int32_t in = 0; in <= width; in++) {
        Cell cell = cell_moved(wall, -side * in, 0);
        if (generator_tile(generator, cell) == TILE_AIR) {
            generator_set_tile(generator, cell, TILE_PLANK);
        }
    }
}

/* Ledges alternate between the walls all the way down, so that the hero can climb back up. */
static void lay_ledges(Generator *generator, const Shaft *shaft, int32_t width, bool with_coins)
{
    int32_t side = shaft->top_side;
    for (int32_t y = shaft->top; y < shaft->bottom - 1; y += LEDGE_STEP, side = -side) {
        Cell end = {shaft_edge(shaft, side), y};
        lay_ledge(generator, shaft, side, y, width);
        generator_add_spot(generator, SPOT_BRANCH, cell_moved(end, side, 0),
                           cell_moved(end, 2 * side, 0));
        if (with_coins) {
            generator_place(generator, KIND_COIN, cell_moved(end, -side * (width - 1), 0), 0);
        }
    }
}

static void lay_coins(Generator *generator, int32_t x, const Shaft *shaft)
{
    for (int32_t y = shaft->top + 1; y < shaft->bottom - 1; y += 2) {
        generator_place(generator, KIND_COIN, (Cell){x, y}, 0);
    }
}

/* A line of coins shows where it is safe to drop. There may be a pool at the bottom. */
static void furnish_descent(Digger *digger, const Shaft *shaft)
{
    Generator *generator = digger->generator;
    lay_ledges(generator, shaft, 2, false);
    lay_coins(generator, shaft_edge(shaft, shaft->top_side) - 3 * shaft->top_side, shaft);
    if (cave_rng_percent(digger->rng, 60)) {
        for (int32_t x = shaft->left + 1; x < shaft->right; x++) {
            for (int32_t y = 1; y <= POOL_DEPTH; y++) {
                generator_set_tile(generator, (Cell){x, shaft->bottom + y}, TILE_WATER);
            }
        }
    }
}

static void furnish_climb(Digger *digger, const Shaft *shaft)
{
    Generator *generator = digger->generator;
    int32_t rise = shaft->bottom - shaft->top;
    if (rise > MAX_SPRING_RISE || cave_rng_percent(digger->rng, 35)) {
        lay_ledges(generator, shaft, SHAFT_WIDTH / 2 + 1, true);
        return;
    }
    Cell foot = {shaft_edge(shaft, shaft->top_side) - shaft->top_side, shaft->bottom};
    lay_ledge(generator, shaft, shaft->top_side, shaft->top, SHAFT_WIDTH / 2);
    lay_coins(generator, foot.x, shaft);
    placement_set_option(generator_place(generator, KIND_SPRING, foot, 0), "height", rise + 1);
    generator_add_spot(generator, SPOT_RIDE, foot, (Cell){foot.x, shaft->top});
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

/* A corridor may come near another region only at its ends, and only near the one that it joins. */
static bool keeps_distance(const Generator *generator, const Corridor *corridor)
{
    Bounds bounds = generator->regions[generator->newest].bounds;
    for (int32_t y = bounds.top; y <= bounds.bottom; y++) {
        for (int32_t x = bounds.left; x <= bounds.right; x++) {
            Cell cell = {x, y};
            int32_t end = cell_distance(cell, corridor->to) < cell_distance(cell, corridor->from);
            bool at_door = int_abs(x - (end ? corridor->to : corridor->from).x) <= CORRIDOR_GAP;
            if (generator->owners[y][x] == generator->newest &&
                generator_is_near_other(generator, cell, CORRIDOR_GAP,
                                        at_door ? corridor->joins[end] : NO_REGION)) {
                return false;
            }
        }
    }
    return true;
}

bool corridor_dig(Generator *generator, CaveRng *rng, const Corridor *corridor)
{
    Digger digger = {generator, rng, 0};
    generator_begin_region(generator, NULL, corridor->from, corridor->heading)->exit = corridor->to;
    if (corridor->has_shaft) {
        dig_with_shaft(&digger, corridor);
    } else {
        dig_slopes(&digger, corridor);
    }
    return !generator->overflowed && keeps_distance(generator, corridor);
}
