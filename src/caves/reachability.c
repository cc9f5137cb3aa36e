#include "reachability.h"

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
    const Generator *generator;
    Bounds dug;
    Move *moves;
    int count, capacity;
    uint8_t reached[GRID_ROWS][GRID_COLUMNS]; /* FROM_START and TO_GOAL bits */
} MoveGraph;

/* The hero always has the slash, so a block that breaks is no obstacle. */
static bool is_passable(Tile tile)
{
    return tile_has(tile, TRAIT_BREAKS) ||
           !tile_has(tile, TRAIT_BLOCK | TRAITS_SLOPE | TRAIT_HURTS);
}

static bool hero_fits(const Generator *generator, Cell feet)
{
    Tile tile = generator_tile(generator, feet);
    return (is_passable(tile) || tile_is_slope(tile)) &&
           is_passable(generator_tile(generator, cell_moved(feet, 0, -1)));
}

/* Where the hero could be stuck for good: in water, or on ground that thorns put it back on. */
static bool is_resting_place(const Generator *generator, Cell feet)
{
    Tile tile = generator_tile(generator, feet);
    Tile below = generator_tile(generator, cell_moved(feet, 0, 1));
    return hero_fits(generator, feet) && !tile_is_slope(tile) &&
           (tile_has(tile, TRAIT_LIQUID) || tile_is_firm_floor(below));
}

static bool is_foothold(const Generator *generator, Cell feet)
{
    return is_resting_place(generator, feet) ||
           (hero_fits(generator, feet) &&
            (tile_is_slope(generator_tile(generator, feet)) ||
             tile_has(generator_tile(generator, cell_moved(feet, 0, 1)), TRAIT_CRUMBLES)));
}

/* Adds a move from `from` to the foothold under `to`, if there is one. */
static void add_fall(MoveGraph *graph, Cell from, Cell to)
{
    while (hero_fits(graph->generator, to) && !is_foothold(graph->generator, to)) {
        to.y++;
    }
    if (!is_foothold(graph->generator, to)) {
        return;
    }
    graph->moves = array_reserve(graph->moves, &graph->capacity, graph->count + 1, sizeof(Move));
    graph->moves[graph->count++] = (Move){from, to};
}

static void add_moves(MoveGraph *graph, Cell from)
{
    const Generator *generator = graph->generator;
    bool swims = tile_has(generator_tile(generator, from), TRAIT_LIQUID);
    const int32_t *reach = swims ? SWIM_REACH : LEAP_REACH;
    size_t heights = (swims ? sizeof SWIM_REACH : sizeof LEAP_REACH) / sizeof *reach;
    add_fall(graph, from, cell_moved(from, 0, 1));
    Cell top = from;
    for (size_t up = 0; up < heights && hero_fits(generator, top); up++, top.y--) {
        add_fall(graph, from, top);
        for (int32_t side = -1; side <= 1; side += 2) {
            for (int32_t x = 1;
                 x <= reach[up] && hero_fits(generator, cell_moved(top, side * x, 0)); x++) {
                add_fall(graph, from, cell_moved(top, side * x, 0));
            }
        }
    }
}

static uint8_t *reached(MoveGraph *graph, Cell cell)
{
    return &graph->reached[cell.y][cell.x];
}

static bool pass_on(MoveGraph *graph, Cell from, Cell to, uint8_t flag)
{
    bool is_new = *reached(graph, from) & ~*reached(graph, to) & flag;
    *reached(graph, to) |= is_new ? flag : 0;
    return is_new;
}

static void spread(MoveGraph *graph)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 2 * graph->count; i++) {
            /* The list is read forward and then backward, because paths run both left and right. */
            Move move = graph->moves[int_min(i, 2 * graph->count - 1 - i)];
            changed |= pass_on(graph, move.from, move.to, FROM_START);
            changed |= pass_on(graph, move.to, move.from, TO_GOAL);
        }
    }
}

static bool is_prize(Kind kind)
{
    return kind == KIND_BELL || kind == KIND_STRAW_CAPE || kind == KIND_LONG_BLADE ||
           kind == KIND_PIERCING_CHARM || kind == KIND_LANTERN;
}

static Reachability find_fault(MoveGraph *graph)
{
    const Generator *generator = graph->generator;
    for (int32_t y = graph->dug.top; y <= graph->dug.bottom; y++) {
        for (int32_t x = graph->dug.left; x <= graph->dug.right; x++) {
            if (is_resting_place(generator, (Cell){x, y}) && !(graph->reached[y][x] & TO_GOAL)) {
                return REACHABILITY_TRAP;
            }
        }
    }
    for (int32_t i = 0; i < generator->design.head.placement_count; i++) {
        const DesignPlacement *placement = &generator->design.placements[i];
        if (is_prize((Kind)placement->kind) && !(*reached(graph, placement->cell) & FROM_START)) {
            return REACHABILITY_LOST_PRIZE;
        }
    }
    return REACHABILITY_OK;
}

Reachability reachability_check(const Generator *generator)
{
    MoveGraph *graph = memory_alloc(sizeof *graph);
    graph->generator = generator;
    graph->dug = generator_dug_bounds(generator);
    for (int32_t x = graph->dug.left; x <= graph->dug.right; x++) {
        for (int32_t y = graph->dug.top; y <= graph->dug.bottom; y++) {
            if (is_foothold(generator, (Cell){x, y})) {
                add_moves(graph, (Cell){x, y});
            }
        }
    }
    for (int32_t i = 0; i < generator->spot_count; i++) {
        if (generator->spots[i].type == SPOT_RIDE) {
            add_fall(graph, generator->spots[i].cell, generator->spots[i].to);
        }
    }
    for (int32_t i = 0; i < generator->design.head.placement_count; i++) {
        const DesignPlacement *placement = &generator->design.placements[i];
        if (placement->kind == KIND_PLAYER || placement->kind == KIND_GOAL) {
            *reached(graph, placement->cell) = placement->kind == KIND_GOAL ? TO_GOAL : FROM_START;
        }
    }
    spread(graph);
    Reachability result = find_fault(graph);
    free(graph->moves);
    free(graph);
    return result;
}
