#include "flood_fill.h"

#include "enemy_reach.h"

#include <kodama/os/memory.h>

#include <stdlib.h>

enum {
    SPOTS_A_CELL = 3,
    SPOT = CELL / SPOTS_A_CELL,
    MAX_VISITS = 8 << 20,
    CLOCK_VISITS = 1 << 16,
    UNREACHED = INT32_MAX,
    UNBOUNDED = NO_CEILING,
};

/* How near a wanderer has to be for a pogo, a stump or its own height to reach the hero. */
static const Vec MEETING_DISTANCE = {CELL / 2, 3 * CELL};

/* Two bounds on how high the feet can still get, each as the least y. */
typedef struct {
    Fixed by_height, by_length;
} Bounds;

static const Bounds NO_LEAP = {UNREACHED, UNREACHED};

/* The leap that can still get highest is kept apart from the others. If they were merged, every low
 * foothold that it passed over would lengthen it, and it would never come down. */
typedef struct {
    Bounds highest, others;
    Bounds given; /* the leap that a character gives here, or NO_LEAP */
    bool made, queued;
} Spot;

struct Flood {
    const Task *task;
    NavGrid grid;
    int32_t width, count;
    Spot *spots;
    int32_t *queue;
    int32_t head, waiting, visits;
    bool *enemy_cells;  /* from enemy_reach_find; NULL in a flood without gravity */
    bool *walled_cells; /* from flood_add_wall */
    Reach reach;
    Fixed glide, sink; /* how far `by_length` starts above a foothold, and falls with each spot */
    Traits removable;  /* a tile with one of these may be gone */
    bool ends_at_wanderers, is_any_length;
};

typedef struct {
    int32_t x, y; /* x counts spots, and y counts cells */
} SpotAt;

/* A spot is set up when it is first asked for, because most floods stop early. */
static Spot *spot_at(const Flood *flood, SpotAt at)
{
    Spot *spot = &flood->spots[(at.y + 1) * flood->width + at.x];
    if (!spot->made) {
        *spot = (Spot){NO_LEAP, NO_LEAP, NO_LEAP, .made = true};
    }
    return spot;
}

static SpotAt spot_of_feet(const Flood *flood, Vec feet)
{
    return (SpotAt){int_clamp(floor_div(feet.x, SPOT), 0, flood->width - 1),
                    int_clamp(cell_of_feet(feet).y, -1, flood->grid.stage->rows)};
}

/* These two give the lowest and the highest feet in the spot's row. The rows above and below the
 * stage reach farther. */
static Fixed floor_of(const Flood *flood, SpotAt at)
{
    return (at.y + (at.y == flood->grid.stage->rows ? 3 : 1)) * CELL;
}

static Fixed roof_of(SpotAt at)
{
    return at.y < 0 ? UNBOUNDED : at.y * CELL;
}

/* Returns all that the hero's box can cover from the spot, with its feet no higher than
 * `highest`. */
static Box cover_of(const Flood *flood, SpotAt at, Fixed highest)
{
    Vec size = world_hero(flood->task->origin)->size;
    return (Box){at.x * SPOT - size.x / 2, int_max(highest, roof_of(at)) - size.y,
                 (at.x + 1) * SPOT + size.x / 2, floor_of(flood, at)};
}

static Tile tile_under(const Flood *flood, SpotAt at, int32_t side, int32_t down)
{
    return stage_tile(flood->grid.stage, (Cell){floor_div(at.x + side, SPOTS_A_CELL), at.y + down});
}

/* Whether the tile has one of the traits for good, whatever the hero does. */
static bool always_has(const Flood *flood, Tile tile, Traits traits)
{
    return tile_has(tile, traits) && !tile_has(tile, flood->removable);
}

static bool is_walled(const Flood *flood, SpotAt at, int32_t side, int32_t down)
{
    Cell cell = {floor_div(at.x + side, SPOTS_A_CELL), at.y + down};
    return stage_contains(flood->grid.stage, cell) &&
           flood->walled_cells[nav_grid_index(&flood->grid, cell)];
}

static bool is_open(const Flood *flood, SpotAt at)
{
    if (at.x < 1 || at.x > flood->width - 2 || at.y < -1 || at.y > flood->grid.stage->rows) {
        return false;
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        if (always_has(flood, tile_under(flood, at, side, 0), TRAIT_BLOCK) ||
            always_has(flood, tile_under(flood, at, side, -1), TRAIT_BLOCK | TRAITS_SLOPE) ||
            is_walled(flood, at, side, 0) || is_walled(flood, at, side, -1)) {
            return false;
        }
    }
    return true;
}

/* The highest foothold that the tiles give in the spot, or UNREACHED. */
static Fixed foothold_in(const Flood *flood, SpotAt at)
{
    Fixed foothold = UNREACHED;
    bool in_thorns = always_has(flood, tile_under(flood, at, -1, 0), TRAIT_HURTS) &&
                     always_has(flood, tile_under(flood, at, 1, 0), TRAIT_HURTS);
    for (int32_t side = -1; side <= 1; side += 2) {
        /* The hero's hands may be two rows above its feet. */
        if (tile_has(tile_under(flood, at, side, 0),
                     TRAIT_LIQUID | TRAITS_SLOPE | TRAIT_CLIMBABLE) ||
            tile_has(tile_under(flood, at, side, -1), TRAIT_LIQUID | TRAIT_CLIMBABLE) ||
            tile_has(tile_under(flood, at, side, -2), TRAIT_CLIMBABLE)) {
            return at.y * CELL;
        }
        if (!in_thorns && tile_is_floor(tile_under(flood, at, side, 1))) {
            foothold = (at.y + 1) * CELL;
        }
    }
    return foothold;
}

static Bounds leap_from(const Flood *flood, Fixed foothold)
{
    if (foothold == UNREACHED || foothold == UNBOUNDED) {
        return (Bounds){foothold, foothold};
    }
    return (Bounds){foothold - flood->reach.rise,
                    flood->is_any_length ? UNBOUNDED : foothold - flood->glide};
}

static Bounds higher_of(Bounds a, Bounds b)
{
    return (Bounds){int_min(a.by_height, b.by_height), int_min(a.by_length, b.by_length)};
}

static bool covers(Bounds a, Bounds b)
{
    return a.by_height <= b.by_height && a.by_length <= b.by_length;
}

/* Adds the leap to what the spot allows. False if the spot allowed as much already. */
static bool widen(Spot *spot, Bounds bounds)
{
    bounds.by_height = int_max(bounds.by_height, bounds.by_length);
    if (covers(spot->highest, bounds) || covers(spot->others, bounds)) {
        return false;
    }
    if (bounds.by_height <= spot->highest.by_height) {
        Bounds displaced = spot->highest;
        spot->highest = bounds;
        bounds = displaced;
    }
    if (!covers(spot->highest, bounds)) {
        spot->others = higher_of(spot->others, bounds);
    }
    return true;
}

static bool is_reached(const Spot *spot)
{
    return spot->highest.by_height != UNREACHED;
}

static void reach_spot(Flood *flood, SpotAt at, Bounds bounds)
{
    Spot *spot = spot_at(flood, at);
    if (!is_reached(spot)) {
        widen(spot, leap_from(flood, foothold_in(flood, at)));
        widen(spot, spot->given);
    } else if (!widen(spot, bounds)) {
        return;
    }
    widen(spot, bounds);
    if (!spot->queued) {
        spot->queued = true;
        flood->queue[(flood->head + flood->waiting++) % flood->count] =
            (int32_t)(spot - flood->spots);
    }
}

static void move_to(Flood *flood, SpotAt at, Bounds bounds)
{
    if (is_open(flood, at) && int_max(bounds.by_height, bounds.by_length) <= floor_of(flood, at)) {
        reach_spot(flood, at, bounds);
    }
}

bool flood_start_at(Flood *flood, Vec feet)
{
    SpotAt at = spot_of_feet(flood, feet);
    at.x = int_clamp(at.x, 1, flood->width - 2);
    /* Feet on the line between two spots have the box of the one that is clear of the wall. */
    at.x -= feet.x % CELL == 2 * SPOT && at.x % SPOTS_A_CELL == 2;
    reach_spot(flood, at, leap_from(flood, flood->enemy_cells ? feet.y : UNBOUNDED));
    return flood->waiting > 0;
}

static void leap_on(Flood *flood, SpotAt at, Bounds bounds)
{
    if (bounds.by_height == UNREACHED) {
        return;
    }
    Bounds across = {bounds.by_height,
                     bounds.by_length == UNBOUNDED ? UNBOUNDED : bounds.by_length + flood->sink};
    move_to(flood, (SpotAt){at.x - 1, at.y}, across);
    move_to(flood, (SpotAt){at.x + 1, at.y}, across);
    move_to(flood, (SpotAt){at.x, at.y - 1}, bounds);
    if (flood->enemy_cells) {
        /* A hero that has fallen can get no higher than a whole leap from where it is now. */
        Bounds most = leap_from(flood, floor_of(flood, at));
        bounds = (Bounds){int_max(bounds.by_height, most.by_height),
                          int_max(bounds.by_length, most.by_length)};
    }
    move_to(flood, (SpotAt){at.x, at.y + 1}, bounds);
}

/* Returns the spots from which the hero may touch the box. The range's x counts spots. */
static CellRange spots_near(const Flood *flood, Box box)
{
    Vec size = world_hero(flood->task->origin)->size;
    SpotAt first = spot_of_feet(flood, vec(box.left - size.x / 2 - 1, box.top));
    SpotAt last = spot_of_feet(flood, vec(box.right + size.x / 2, box.bottom + size.y + 1));
    return (CellRange){{first.x, first.y}, {last.x, last.y}};
}

static void give_help(Flood *flood, Box box, Bounds bounds)
{
    CellRange range = spots_near(flood, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            Spot *spot = spot_at(flood, (SpotAt){x, y});
            spot->given = higher_of(spot->given, bounds);
        }
    }
}

void flood_add_wall(Flood *flood, Box box)
{
    for (int32_t y = fixed_to_cell(box.top + CELL - 1); y < fixed_to_cell(box.bottom); y++) {
        for (int32_t x = fixed_to_cell(box.left + CELL - 1); x < fixed_to_cell(box.right); x++) {
            flood->walled_cells[nav_grid_index(&flood->grid, (Cell){x, y})] = true;
        }
    }
}

void flood_add_foothold(Flood *flood, Box area)
{
    give_help(flood, area, leap_from(flood, area.top));
}

/* The launch takes the place of a jump; only the stump adds to it. */
void flood_add_launch(Flood *flood, Box from, Fixed top)
{
    Fixed added = top == NO_CEILING ? 0 : flood->reach.rise - hero_reach(0).rise;
    give_help(flood, from, (Bounds){top - added, UNBOUNDED});
}

bool flood_touches(const Flood *flood, Box box)
{
    CellRange range = spots_near(flood, box);
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x; x <= range.last.x; x++) {
            const Spot *spot = spot_at(flood, (SpotAt){x, y});
            if (is_reached(spot) &&
                box_overlaps(cover_of(flood, (SpotAt){x, y}, spot->highest.by_height), box)) {
                return true;
            }
        }
    }
    return false;
}

bool flood_spread(Flood *flood)
{
    while (flood->waiting > 0) {
        int32_t index = flood->queue[flood->head];
        flood->head = (flood->head + 1) % flood->count;
        flood->waiting--;
        flood->spots[index].queued = false;
        SpotAt at = {index % flood->width, index / flood->width - 1};
        Box near = box_grown(cover_of(flood, at, at.y * CELL), MEETING_DISTANCE.x, 0);
        near.bottom += MEETING_DISTANCE.y;
        if (++flood->visits > MAX_VISITS ||
            (flood->ends_at_wanderers &&
             enemy_reach_touches(flood->enemy_cells, &flood->grid, near)) ||
            (flood->visits % CLOCK_VISITS == 0 && task_interruption(flood->task) != REASON_NONE)) {
            return false;
        }
        leap_on(flood, at, flood->spots[index].highest);
        leap_on(flood, at, flood->spots[index].others);
    }
    return true;
}

Flood *flood_create(const Task *task, FloodRules rules)
{
    Flood *flood = memory_alloc(sizeof *flood);
    Reach reach = hero_reach(rules.abilities);
    reach.rise += rules.enemy_lift;
    bool has_wanderers = stage_has_wanderers(task->stage);
    *flood = (Flood){
        .task = task,
        .grid = nav_grid_bare(task->stage),
        .width = task->stage->columns * SPOTS_A_CELL,
        .enemy_cells = rules.with_gravity ? enemy_reach_find(task) : NULL,
        .reach = reach,
        /* The hero may leave the first spot at its far side, and enter the last at its near
         * side. */
        .glide = (Fixed)((int64_t)(reach.range + SPOT) * reach.fall / reach.speed),
        .sink = (Fixed)((int64_t)SPOT * reach.fall / reach.speed),
        .ends_at_wanderers = rules.with_gravity && has_wanderers && rules.enemy_lift == 0,
        .is_any_length = rules.enemy_lift != 0,
    };
    bool can_break = (rules.abilities & ABILITY_SLASH) || has_wanderers;
    flood->removable = can_break ? TRAITS_REMOVABLE : TRAIT_CRUMBLES | TRAIT_BURNS;
    flood->count = flood->width * flood->grid.rows;
    flood->walled_cells = memory_array(nav_grid_size(&flood->grid), sizeof(bool));
    flood->spots = memory_array((size_t)flood->count, sizeof *flood->spots);
    flood->queue = memory_array((size_t)flood->count, sizeof *flood->queue);
    return flood;
}

void flood_destroy(Flood *flood)
{
    if (flood) {
        free(flood->spots);
        free(flood->queue);
        free(flood->enemy_cells);
        free(flood->walled_cells);
        free(flood);
    }
}
