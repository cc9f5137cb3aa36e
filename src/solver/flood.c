#include "flood.h"

#include "haunts.h"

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

/* Each is the least y that the feet can reach from here. */
typedef struct {
    Fixed by_height, by_length;
} Bounds;

static const Bounds NO_LEAP = {UNREACHED, UNREACHED};

/* The leap that can still get highest is kept apart from the rest. Merged with them, it would be
 * lengthened by every low foothold that it passed over, and never come down. */
typedef struct {
    Bounds highest, others;
    Bounds given; /* by a character that helps here, or UNREACHED */
    bool made, queued;
} Spot;

struct Flood {
    const Task *task;
    Chart grid;
    int32_t width, count;
    Spot *spots;
    int32_t *queue;
    int32_t head, waiting, visits;
    bool *haunted; /* NULL to leave gravity out */
    Reach reach;
    Fixed glide, sink; /* how far `by_length` starts above a foothold, and falls with each spot */
    Traits removable;  /* a tile with one of these may be gone */
    bool has_wanderers;
};

typedef struct {
    int32_t x, y; /* in spots, and in cells */
} Point;

/* Each is made when it is first asked for: most floods stop early. */
static Spot *spot_at(const Flood *flood, Point point)
{
    Spot *spot = &flood->spots[(point.y + 1) * flood->width + point.x];
    if (!spot->made) {
        *spot = (Spot){NO_LEAP, NO_LEAP, NO_LEAP, .made = true};
    }
    return spot;
}

static Point point_of(const Flood *flood, Vec feet)
{
    return (Point){int_clamp(floor_div(feet.x, SPOT), 0, flood->width - 1),
                   int_clamp(cell_of_feet(feet).y, -1, flood->grid.stage->rows)};
}

/* The lowest and the highest feet in the row. The outer rows have no end. */
static Fixed floor_of(const Flood *flood, Point point)
{
    return (point.y + (point.y == flood->grid.stage->rows ? 3 : 1)) * CELL;
}

static Fixed roof_of(Point point)
{
    return point.y < 0 ? UNBOUNDED : point.y * CELL;
}

/* All that the hero can cover from the spot, with its feet no higher than `highest`. */
static Box cover_of(const Flood *flood, Point point, Fixed highest)
{
    Vec size = world_hero(flood->task->origin)->size;
    return (Box){point.x * SPOT - size.x / 2, int_max(highest, roof_of(point)) - size.y,
                 (point.x + 1) * SPOT + size.x / 2, floor_of(flood, point)};
}

static Tile tile_under(const Flood *flood, Point point, int32_t side, int32_t down)
{
    return stage_tile(flood->grid.stage,
                      (Cell){floor_div(point.x + side, SPOTS_A_CELL), point.y + down});
}

/* Whether the tile has one of the traits for good, whatever the hero does. */
static bool always_has(const Flood *flood, Tile tile, Traits traits)
{
    return tile_has(tile, traits) && !tile_has(tile, flood->removable);
}

static bool is_open(const Flood *flood, Point point)
{
    if (point.x < 1 || point.x > flood->width - 2 || point.y < -1 ||
        point.y > flood->grid.stage->rows) {
        return false;
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        if (always_has(flood, tile_under(flood, point, side, 0), TRAIT_BLOCK) ||
            always_has(flood, tile_under(flood, point, side, -1), TRAIT_BLOCK | TRAITS_SLOPE)) {
            return false;
        }
    }
    return true;
}

/* The highest foothold that the tiles give in the spot, or UNREACHED. */
static Fixed foothold_in(const Flood *flood, Point point)
{
    Fixed foothold = UNREACHED;
    bool in_thorns = always_has(flood, tile_under(flood, point, -1, 0), TRAIT_HURTS) &&
                     always_has(flood, tile_under(flood, point, 1, 0), TRAIT_HURTS);
    for (int32_t side = -1; side <= 1; side += 2) {
        if (tile_has(tile_under(flood, point, side, 0), TRAIT_LIQUID | TRAITS_SLOPE) ||
            tile_has(tile_under(flood, point, side, -1), TRAIT_LIQUID)) {
            return point.y * CELL;
        }
        if (!in_thorns && tile_is_floor(tile_under(flood, point, side, 1))) {
            foothold = (point.y + 1) * CELL;
        }
    }
    return foothold;
}

static Bounds leap_from(const Flood *flood, Fixed foothold)
{
    if (foothold == UNREACHED || foothold == UNBOUNDED) {
        return (Bounds){foothold, foothold};
    }
    return (Bounds){foothold - flood->reach.rise, foothold - flood->glide};
}

static Bounds higher_of(Bounds a, Bounds b)
{
    return (Bounds){int_min(a.by_height, b.by_height), int_min(a.by_length, b.by_length)};
}

static bool covers(Bounds a, Bounds b)
{
    return a.by_height <= b.by_height && a.by_length <= b.by_length;
}

/* False if the spot allows as much already. */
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

static void reach_spot(Flood *flood, Point point, Bounds bounds)
{
    Spot *spot = spot_at(flood, point);
    if (!is_reached(spot)) {
        widen(spot, leap_from(flood, foothold_in(flood, point)));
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

static void move_to(Flood *flood, Point point, Bounds bounds)
{
    if (is_open(flood, point) &&
        int_max(bounds.by_height, bounds.by_length) <= floor_of(flood, point)) {
        reach_spot(flood, point, bounds);
    }
}

bool flood_start_at(Flood *flood, Vec feet)
{
    Point point = point_of(flood, feet);
    point.x = int_clamp(point.x, 1, flood->width - 2);
    /* Feet on the line between two spots have the box of the one that is clear of the wall. */
    point.x -= feet.x % CELL == 2 * SPOT && point.x % SPOTS_A_CELL == 2;
    reach_spot(flood, point, leap_from(flood, flood->haunted ? feet.y : UNBOUNDED));
    return flood->waiting > 0;
}

static void leap_on(Flood *flood, Point point, Bounds bounds)
{
    if (bounds.by_height == UNREACHED) {
        return;
    }
    Bounds across = {bounds.by_height,
                     bounds.by_length == UNBOUNDED ? UNBOUNDED : bounds.by_length + flood->sink};
    move_to(flood, (Point){point.x - 1, point.y}, across);
    move_to(flood, (Point){point.x + 1, point.y}, across);
    move_to(flood, (Point){point.x, point.y - 1}, bounds);
    if (flood->haunted) {
        /* A hero that falls has no more left than a whole leap. */
        Bounds most = leap_from(flood, floor_of(flood, point));
        bounds = (Bounds){int_max(bounds.by_height, most.by_height),
                          int_max(bounds.by_length, most.by_length)};
    }
    move_to(flood, (Point){point.x, point.y + 1}, bounds);
}

/* The spots from which the hero may touch the box, as a patch of points. */
static Patch spots_near(const Flood *flood, Box box)
{
    Vec size = world_hero(flood->task->origin)->size;
    Point first = point_of(flood, vec(box.left - size.x / 2 - 1, box.top));
    Point last = point_of(flood, vec(box.right + size.x / 2, box.bottom + size.y + 1));
    return (Patch){{first.x, first.y}, {last.x, last.y}};
}

static void give_help(Flood *flood, Box box, Bounds bounds)
{
    Patch patch = spots_near(flood, box);
    for (int32_t y = patch.first.y; y <= patch.last.y; y++) {
        for (int32_t x = patch.first.x; x <= patch.last.x; x++) {
            Spot *spot = spot_at(flood, (Point){x, y});
            spot->given = higher_of(spot->given, bounds);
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
    Patch patch = spots_near(flood, box);
    for (int32_t y = patch.first.y; y <= patch.last.y; y++) {
        for (int32_t x = patch.first.x; x <= patch.last.x; x++) {
            const Spot *spot = spot_at(flood, (Point){x, y});
            if (is_reached(spot) &&
                box_overlaps(cover_of(flood, (Point){x, y}, spot->highest.by_height), box)) {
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
        Point point = {index % flood->width, index / flood->width - 1};
        Box near = box_grown(cover_of(flood, point, point.y * CELL), MEETING_DISTANCE.x, 0);
        near.bottom += MEETING_DISTANCE.y;
        if (++flood->visits > MAX_VISITS ||
            (flood->haunted && flood->has_wanderers &&
             haunts_touch(flood->haunted, &flood->grid, near)) ||
            (flood->visits % CLOCK_VISITS == 0 && task_interruption(flood->task) != REASON_NONE)) {
            return false;
        }
        leap_on(flood, point, flood->spots[index].highest);
        leap_on(flood, point, flood->spots[index].others);
    }
    return true;
}

Flood *flood_create(const Task *task, int32_t abilities, bool with_gravity)
{
    Flood *flood = memory_alloc(sizeof *flood);
    Reach reach = hero_reach(abilities);
    *flood = (Flood){
        .task = task,
        .grid = chart_grid(task->stage),
        .width = task->stage->columns * SPOTS_A_CELL,
        .haunted = with_gravity ? haunts_find(task) : NULL,
        .reach = reach,
        /* It may leave one spot at its far side, and enter the last at its near side. */
        .glide = (Fixed)((int64_t)(reach.range + SPOT) * reach.fall / reach.speed),
        .sink = (Fixed)((int64_t)SPOT * reach.fall / reach.speed),
        .has_wanderers = stage_has_wanderers(task->stage),
    };
    bool can_break = (abilities & ABILITY_SLASH) || flood->has_wanderers;
    flood->removable = can_break ? TRAITS_REMOVABLE : TRAIT_CRUMBLES;
    flood->count = flood->width * flood->grid.rows;
    flood->spots = memory_array((size_t)flood->count, sizeof *flood->spots);
    flood->queue = memory_array((size_t)flood->count, sizeof *flood->queue);
    return flood;
}

void flood_destroy(Flood *flood)
{
    if (flood) {
        free(flood->spots);
        free(flood->queue);
        free(flood->haunted);
        free(flood);
    }
}
